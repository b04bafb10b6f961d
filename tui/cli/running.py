"""Run the app, and end well however it ends: save first, then leave within a second."""

import asyncio
import os
import signal
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path

from encoders.display.visible import visible
from encoders.files.atomic import remove_unfinished
from tui.app import HotbagApp
from tui.terminal import pauses

_ENDINGS = ("SIGHUP", "SIGTERM", "SIGINT", "SIGQUIT", "SIGBREAK")  # no system has them all
_GRACE = 1.0  # seconds to restore the terminal, which may never answer again


def run(app: HotbagApp) -> int:
    """Returns the exit status."""
    pauses.keep_short()
    loop = asyncio.new_event_loop()
    signals: list[int] = []

    def close() -> None:
        app.desk.close()
        remove_unfinished()

    def end(number: int, frame: object) -> None:
        if not signals:
            signals.append(number)
            threading.Thread(target=save_and_leave, args=(128 + number,), daemon=True).start()

    def save_and_leave(status: int) -> None:
        app.desk.save_now()
        with suppress(RuntimeError):  # the loop has closed already
            loop.call_soon_threadsafe(app.call_later, app.exit)
        threading.Event().wait(_GRACE)
        close()
        os._exit(status)

    for number in signal.Signals:
        if number.name in _ENDINGS:
            signal.signal(number, end)
    try:
        app.run(loop=loop)
    except Exception as error:
        app.crash = error
    close()
    autosaves = [session.autosave for session in app.desk.sessions if session.autosave]
    problem = next((autosave.problem for autosave in autosaves if autosave.problem), None)
    with suppress(OSError):
        if app.crash:
            kept = " Your work is saved." if autosaves and not problem else ""
            print(f"hotbag: stopped by a bug: {_where(app.crash)}.{kept}", file=sys.stderr)
        if problem:
            print(f"hotbag: your work is not saved: {visible(problem)}", file=sys.stderr)
    return 1 if app.crash else 128 + signals[0] if signals else 0


def _where(error: BaseException) -> str:
    """The kind of error and its place. Its message might quote the user's text."""
    frames = traceback.extract_tb(error.__traceback__)
    place = f" at {Path(frames[-1].filename).name}:{frames[-1].lineno}" if frames else ""
    return type(error).__name__ + place
