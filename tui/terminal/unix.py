"""The driver for Unix terminals. It leans on private parts of Textual's own."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from textual.drivers.linux_driver import LinuxDriver

from tui.terminal.keyboard import Keyboard
from tui.terminal.painter import Link

assert sys.platform != "win32"


def _hang_up() -> None:
    os.kill(os.getpid(), signal.SIGHUP)


class _Output:
    """Standard output, where a terminal that has gone away counts as a hang-up."""

    def __init__(self, drained: Callable[[], object]) -> None:
        self.flush = drained  # Textual's writer flushes when it has nothing left to write
        self._is_gone = False

    def write(self, text: str) -> None:
        data = text.encode(errors="replace")
        try:
            while data and not self._is_gone:
                data = data[os.write(1, data) :]
        except OSError:
            self._is_gone = True
            _hang_up()


class UnixDriver(LinuxDriver, Link):
    """Reads on the event loop: no polling, any byte is fine, and the end of input is noticed."""

    def start_application_mode(self) -> None:
        output: Any = _Output(self._drained)
        self._file = output
        self._keyboard = Keyboard(self.process_message)
        super().start_application_mode()  # type: ignore[no-untyped-call]
        self._loop.add_reader(self.fileno, self._read)

    def run_input_thread(self) -> None:
        pass

    def disable_input(self) -> None:
        self._loop.remove_reader(self.fileno)
        super().disable_input()

    def stop_application_mode(self) -> None:
        self.write("\x1b[m\x1b[2J\x1b[H")  # some terminals have no second screen to leave
        super().stop_application_mode()

    def send_message(self, message: Any) -> None:
        self._app.post_message(message)

    def _drained(self) -> None:
        self.is_behind = False
        if self.when_caught_up:
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(self.when_caught_up)

    def _read(self) -> None:
        data = b""
        with suppress(OSError):
            data = os.read(self.fileno, 1 << 16)
        if data:
            self._keyboard.feed(data)
        else:
            self._loop.remove_reader(self.fileno)
            _hang_up()
