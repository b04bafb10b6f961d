"""Word boundaries on a second core.

ICU's dictionary is most of the work on Chinese or Japanese, and it holds the interpreter, so a
thread is no help. `multiprocessing` would run the user's own script again, and icu4py does not load
in a subinterpreter. That leaves a plain process.
"""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

import icu4py

from encoders.text import boundaries


def spaced_elsewhere(lines: str) -> Callable[[], str]:
    """Start a process for `boundaries.spaced(lines)`. Call the result to wait for its answer."""
    return partial(_ask, _start(), lines.encode())


def _start() -> Popen[bytes] | None:
    if not Path(sys.executable or "").name.startswith("python"):  # a server or app that embeds it
        return None
    command = [sys.executable, "-S", "-P", boundaries.__file__]  # no start-up files, no other paths
    our_icu = {"PYTHONPATH": str(Path(icu4py.__file__).parents[1])}
    with suppress(OSError):
        return Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=os.environ | our_icu)
    return None


def _ask(process: Popen[bytes] | None, question: bytes) -> str:
    """Not `communicate`, which waits for the busy interpreter after every few kilobytes."""
    if process and process.stdin and process.stdout:
        with suppress(OSError), process:
            process.stdin.write(question)
            process.stdin.close()
            answer = process.stdout.read()
            if answer and process.wait() == 0:
                return answer.decode()
    return boundaries.spaced(question.decode())
