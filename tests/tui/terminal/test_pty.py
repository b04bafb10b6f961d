import base64
import os
import re
import signal
import sys
import termios
import time
from pathlib import Path

import pytest

from tests.installed import HOTBAG
from tui.views import VIEW_NAMES

QUIT = "\x11"


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


def test_keys_that_arrive_together_keep_their_order(start):
    terminal = start()
    terminal.send("cay\x7ft sat\x1b[Hox \x1b[Zox\t\x1b[F\x06dog\r\x10next view\r\x1bOP\x1bhen")
    terminal.wait_for("2▸The hen sat on the rug")
    terminal.wait_for("ox cat sat 0 1 1 0 0 0 1")


@pytest.mark.parametrize("ending", [QUIT, "\x03\x03", signal.SIGHUP, signal.SIGTERM])
def test_an_ending_loses_nothing_and_restores_the_terminal(start, ending):
    terminal = start()
    terminal.send("my last words")
    terminal.wait_for("my last words")
    terminal.send(ending) if isinstance(ending, str) else terminal.process.send_signal(ending)
    assert terminal.wait_for_exit() == (0 if isinstance(ending, str) else 128 + ending)
    assert termios.tcgetattr(terminal.slave) == terminal.modes
    assert b"\x1b[?1049l\x1b[?25h" in terminal.output
    start(shows="my last words")


@pytest.mark.parametrize("controlling", [True, False], ids=["with SIGHUP", "without"])
def test_a_closed_pty_ends_it_and_loses_nothing(start, controlling):
    terminal = start(controlling=controlling)
    terminal.send("my last words")
    terminal.wait_for("my last words")
    os.close(terminal.master)
    terminal.master = None
    assert terminal.process.wait(10) == 128 + signal.SIGHUP
    start(shows="my last words")


def test_work_is_saved_while_typing_never_pauses_and_nobody_reads_the_screen(start, state):
    terminal = start(size=(200, 60))
    for _ in range(400):
        terminal.send("\x0c")
        time.sleep(0.002)
    terminal.send("early ")
    for _ in range(500):
        terminal.send("x")
        time.sleep(0.02)
        if any("early" in path.read_text() for path in state.glob("*.hotbag")):
            break
    terminal.process.kill()
    start(shows="early")


def test_a_crash_saves_and_says_little(start):
    bug = "import tui.cli, tui.model.growing as g; g.append_entries = lambda w, e, n: int(e[0])"
    terminal = start(command=(sys.executable, "-c", f"{bug}; tui.cli.main()"))
    terminal.send("private\x0e")
    assert terminal.wait_for_exit() == 1
    last_words = terminal.output.rpartition(b"\x1b[?1049l")[2]
    assert b"ValueError" in last_words and b"Your work is saved" in last_words
    assert b"private" not in last_words
    start(shows="private")


def test_a_key_is_drawn_even_while_textual_holds_its_updates(start):
    hold = "import tui.cli, tui.app as a; a.HotbagApp.on_ready = lambda app: app._begin_batch()"
    terminal = start(command=(sys.executable, "-c", f"{hold}; tui.cli.main()"), shows="Sentences")
    terminal.send("cat")
    terminal.wait_for("sum = bag of words 0 1 0")


@pytest.mark.parametrize(
    ("env", "arguments", "has_colour", "is_ascii"),
    [
        ({"TERM": "xterm-256color"}, [], True, False),
        ({"TERM": "tmux-256color"}, [], True, False),
        ({"TERM": "screen"}, [], True, False),
        ({"TERM": "linux"}, [], True, True),
        ({"TERM": "vt100"}, [], False, True),
        ({"NO_COLOR": "1"}, [], False, False),
        ({"LANG": "C", "LC_ALL": "", "LC_CTYPE": ""}, [], True, True),
        ({}, ["--ascii"], True, True),
    ],
)
def test_it_is_right_in_any_terminal(start, env, arguments, has_colour, is_ascii):
    terminal = start(*arguments, env=env)
    terminal.wait_for("sum = bag of words 2 0 1 1 0 1")
    assert terminal.screen.buffer[2][terminal.text.split("\n")[2].index("rug")].underscore
    for keys in ["\x0c"] * 6 + ["\x10", "\x1b", "\x1bOP", "\x1b", "\x1b[20~", "\x1b", "\x0f"]:
        terminal.send(keys)
        terminal.drain(0.15)
    codes = set(b";".join(re.findall(rb"\x1b\[([\d;]*)m", terminal.output)).split(b";"))
    assert not codes & {b"38", b"48"}
    assert (b"32" in codes, terminal.output.isascii()) == (has_colour, is_ascii)


def test_under_the_c_locale_text_is_still_counted_and_shown(start):
    terminal = start(env={"LC_ALL": "C"})
    terminal.send("café\x0e")
    terminal.wait_for("7>café")


def test_without_a_terminal_it_names_the_cure(hotbag, start):
    result = hotbag()
    assert (result.returncode, "ssh -t" in result.stderr) == (2, True)
    assert start(env={"TERM": "dumb"}, shows="set TERM").wait_for_exit() == 2


def test_any_resize_is_survived(start):
    terminal = start(env={"COLUMNS": "50", "LINES": "15"})
    for size in [(1, 1), (3, 200), (300, 2), (40, 12), (1, 1), (100, 30)]:
        terminal.resize(*size)
        terminal.send("\x0c" * len(VIEW_NAMES))
        terminal.drain(0.15)
    terminal.wait_for("sum = bag of words 2 0 1 1 0 1")
    assert terminal.text.split("\n")[0].endswith("┓")


def test_a_dragged_window_ends_up_as_a_fresh_one_would(start):
    dragged, fresh = start("--no-save", size=(120, 40)), start("--no-save")
    for step in range(1, 9):
        dragged.resize(120 - 5 * step, 40 - 2 * step)
        dragged.send("\t\t\t")
        dragged.show(dragged.receive(0.01))
    for terminal in (dragged, fresh):
        terminal.wait_for("Quit")
        terminal.drain(1.5)
    assert dragged.text == fresh.text


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("keys", ["cat", "\x10", "\x06"])
def test_an_idle_app_sends_nothing_and_never_wakes(start, keys):
    def wakings():
        threads = Path(f"/proc/{terminal.process.pid}/task").glob("*/status")
        return sum(
            int(re.search(r"\nvoluntary_ctxt\w+:\s*(\d+)", t.read_text())[1]) for t in threads
        )

    terminal = start()
    terminal.send(keys)
    terminal.drain(1.5)
    before = wakings()
    assert (terminal.drain(1), wakings() - before) == (b"", 0)


def test_a_copied_row_goes_out_as_osc_52(start):
    terminal = start()
    terminal.send("\t\x03")
    terminal.wait_for("clipboard")
    assert b"\x1b]52;c;" + base64.b64encode(b"0\t0\t0\t0\t0\t0") in terminal.output


def test_control_codes_are_kept_but_never_reach_the_terminal(start, write):
    nasty = "\x1b]0;pwned\x07 \x1b[31mcat\x1b[0m \x9b\u202e\x00"
    path = write("t.txt", "")
    terminal = start(path, "--vocab", write("v.txt", "cat"), shows="Type a sentence")
    terminal.send(pasted(nasty).encode() + b"\xff\x13")
    terminal.wait_for("Saved t.txt")
    terminal.wait_for("sum = bag of words 1")
    assert Path(path).read_text("utf-8") == nasty + "\ufffd"
    assert not re.search("\x1b]0|\x9b|\u202e|\x00", terminal.output.decode())
    assert "␛]0;pwned" in start("encode", path, "--format", "csv", shows="pwned").text


def test_a_megabyte_can_be_pasted_and_undone(start):
    terminal = start()
    terminal.send(pasted("the cat sat on it\r" * 60_000 + "dog dog dog"))
    terminal.wait_for("sum = bag of words 0 0 0 0 0 3")
    terminal.send("\x1a")
    terminal.wait_for("Sentences 2 ")


def test_a_table_with_several_columns_asks_which(start, write):
    terminal = start(write("t.csv", "stars,review\n5,good\n"), shows="Which column")
    terminal.send("\x1b[B\r\r")
    terminal.wait_for("good: slot 1")


def test_the_tour_has_a_command_of_its_own(start):
    terminal = start(command=(HOTBAG, "tour"), shows="The tour 1/6")
    terminal.send("cat dog apple")
    terminal.wait_for("apple is now 3 times cat")
