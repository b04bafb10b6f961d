import re

import pytest

from tui.terminal.keyboard import Splitter

STOCK = {"TEXTUAL_DRIVER": "textual.drivers.linux_driver:LinuxDriver"}
either_driver = pytest.mark.parametrize("env", [{}, STOCK], ids=["ours", "Textual's"])


def test_a_paste_survives_being_cut_anywhere():
    data = "\x1b[200~é\x1b[1m\x1b[201~".encode()
    for cut in range(len(data)):
        splitter = Splitter()
        assert [*splitter.feed(data[:cut]), *splitter.feed(data[cut:])] == [("paste", "é\x1b[1m")]


def test_a_letter_that_comes_later_than_escape_is_no_alt():
    splitter = Splitter()
    assert [*splitter.feed(b"\x1b"), *splitter.feed(b"d")] == [("escape", ""), ("keys", "d")]


@either_driver
def test_the_kitty_keyboard_protocol_is_never_asked_for(start, env):
    terminal = start(env=env)
    terminal.send("ありがとう\x11")
    assert terminal.wait_for_exit() == 0
    assert not re.search(rb"\x1b\[[<>=][\d;]*u", terminal.output)
    assert "ありがとう" in start().text


@either_driver
def test_alt_with_a_letter_types_nothing(start, env):
    terminal = start(env=env)
    for keys in ["c", "\x1bd", "a", "\x1bD", "t "]:
        terminal.send(keys)
        terminal.drain(0.25)
    terminal.wait_for("3▸cat ")


def test_alt_types_nothing_in_a_burst_or_in_a_dialog(start):
    terminal = start()
    terminal.send("c\x1bdat\x1b. \x06")
    terminal.wait_for("Esc cancels")
    for keys in ["ru", "\x1bd", "g\rmat"]:
        terminal.send(keys)
        terminal.drain(0.25)
    terminal.wait_for("2▸The dog sat on the mat.")
    assert "3 cat " in terminal.text


def test_on_textuals_own_driver_keys_keep_their_order_and_cost_little(start):
    terminal = start(env=STOCK)
    terminal.send("cay\x7ft sat zeb")
    terminal.wait_for("3▸cat sat zeb")
    terminal.drain(1)
    terminal.send("r")
    terminal.wait_for("3▸cat sat zebr")
    before = len(terminal.output)
    terminal.send("a")
    terminal.wait_for("3▸cat sat zebra")
    terminal.drain()
    assert len(terminal.output) - before <= 300
