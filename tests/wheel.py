"""python -m tests.wheel VENV: use a hotbag that was installed there, away from the checkout."""

import contextlib
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.tui.terminal.terminal import Terminal


def check(venv):
    assert len(list(venv.glob("lib/*/site-packages/encoders/py.typed"))) == 1
    hotbag = venv / "bin" / "hotbag"
    subprocess.run([hotbag, "encode", "-", "-o", "out.npz"], input=b"the cat", check=True)
    assert Path("out.vocab.txt").read_text() == "cat\nthe\n"
    with contextlib.closing(Terminal([hotbag, "--no-save"])) as terminal:
        terminal.wait_for("sum = bag of words 2 0 1 1 0 1")
        terminal.send("cat cat")
        terminal.wait_for("sum = bag of words 0 2 0 0 0 0")
        terminal.send("\t7")
        terminal.wait_for("big large 0.00")
        terminal.send("\x11\x11")
        assert terminal.wait_for_exit() == 0


if __name__ == "__main__":
    venv = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        check(venv)
