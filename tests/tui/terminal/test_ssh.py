import subprocess

import pytest

from tests.installed import HOTBAG, IN_CI
from tests.tui.terminal.sshd import SSHD, ssh_server

pytestmark = pytest.mark.skipif(not (SSHD or IN_CI), reason="needs OpenSSH's sshd")


@pytest.fixture
def ssh(tmp_path):
    with ssh_server(tmp_path) as (_, ssh):
        yield ssh()


def test_text_outlives_a_dropped_connection(ssh, start, state):
    login = [*ssh, "-tt", f"LANG=C XDG_STATE_HOME='{state.parent}' '{HOTBAG}'"]
    terminal = start(command=login)
    terminal.send("the cat and the dog")
    terminal.wait_for("sum = bag of words 2 1 0 0 0 1")
    terminal.resize(120, 40)
    terminal.wait_for("3 the cat and the dog 2 1 0 0 0 1")
    while not terminal.text.split("\n")[39].strip():
        assert terminal.drain(1), "the app never grew into the new size"
    terminal.process.kill()
    for _ in range(100):
        if list(state.glob("*.hotbag")):
            break
        terminal.drain(0.1)
    start(command=login, shows="3>the cat and the dog")


def test_a_login_without_a_terminal_names_the_cure(ssh):
    result = subprocess.run([*ssh, HOTBAG], input="", capture_output=True, text=True, timeout=60)
    assert (result.returncode, "ssh -t" in result.stderr) == (2, True)
