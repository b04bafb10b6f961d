import os
import signal
import subprocess
import time

import pytest

from tests.installed import HOTBAG


@pytest.mark.parametrize("flag", ["-h", "--help"])
def test_help_lists_the_playgrounds_options_and_every_command(hotbag, flag):
    assert all(word in hotbag(flag).stdout for word in ("--fresh", "classify", "tour"))
    assert "Usage: hotbag vocab" in hotbag("vocab", flag).stdout


def test_a_misspelt_command_gets_a_suggestion_unless_it_is_a_file(hotbag, write):
    result = hotbag("clasify", "x")
    assert (result.returncode, "Did you mean classify?" in result.stderr) == (2, True)
    write("clasify", "a cat")
    assert "terminal" in hotbag("clasify").stderr


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("cla", "plain,classify"),
        ("--fre", "plain,--fresh"),
        ("notes", "file,notes"),
        ("encode --min", "plain,--min-docs"),
        ("encode x --format np", "plain,npz"),
    ],
)
def test_the_shell_completes_commands_options_and_files(typed, offered):
    asked = {"COMP_WORDS": f"hotbag {typed}", "COMP_CWORD": str(len(typed.split()))}
    environment = {**os.environ, **asked, "_HOTBAG_COMPLETE": "bash_complete"}
    result = subprocess.run([HOTBAG], env=environment, capture_output=True, text=True)
    assert result.stdout.split() == [offered]


@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGINT"])
def test_a_signal_leaves_no_half_written_file(write, tmp_path, name):
    number = getattr(signal, name)
    command = [HOTBAG, "encode", "-", "--vocab", write("v.txt", "a"), "-o", "out.csv"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)
    ) as process:
        while process.poll() is None and not list(tmp_path.glob(".*.part")):
            time.sleep(0.01)
        time.sleep(0.1)
        process.send_signal(number)
        assert process.wait(30) == 128 + number
    assert [path.name for path in tmp_path.iterdir()] == ["v.txt"]
