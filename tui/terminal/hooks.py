"""Every use of Textual's private parts is here. `tests/tui/terminal/test_hooks.py` guards them."""

import asyncio
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

from rich.console import RenderableType
from textual import events
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver
from textual.geometry import Size
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from tui.terminal.abilities import Abilities
from tui.terminal.keyboard import Piece, Splitter
from tui.terminal.painter import Painter, move_to

_ESCAPE_WAIT = 0.11  # a little more than Textual's parser waits for the rest of a key's code


def _lay_out_for_the_real_size(screen: Screen[Any], size: Size) -> None:
    """A layout sends its screen a Resize, so two sizes in one queue would take turns for ever."""
    _lay_out(screen, screen.app.size)


_lay_out = Screen._screen_resized
Screen._screen_resized = _lay_out_for_the_real_size  # type: ignore[assignment, method-assign]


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


class Driver(LinuxDriver):
    """Reads on the event loop: no polling, any byte is fine, and the end of input is noticed."""

    is_behind = False  # the last frame has not been taken by the terminal yet
    when_caught_up: Callable[[], object] | None = None

    def start_application_mode(self) -> None:
        output: Any = _Output(self._drained)
        self._file = output
        self._splitter, self._parser = Splitter(), XTermParser()
        self._waiting: asyncio.TimerHandle | None = None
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

    def _drained(self) -> None:
        self.is_behind = False
        if self.when_caught_up:
            with suppress(RuntimeError):  # the loop has closed
                self._loop.call_soon_threadsafe(self.when_caught_up)

    def _read(self) -> None:
        data = b""
        with suppress(OSError):
            data = os.read(self.fileno, 1 << 16)
        if not data:
            self._loop.remove_reader(self.fileno)
            _hang_up()
            return
        self._pass_on(self._splitter.feed(data))
        if self._waiting:
            self._waiting.cancel()
        self._waiting = self._loop.call_later(_ESCAPE_WAIT, self._stop_waiting)

    def _stop_waiting(self) -> None:
        self._pass_on(self._splitter.give_up_waiting())
        for message in self._parser.tick():
            self.process_message(message)

    def _pass_on(self, pieces: Iterable[Piece]) -> None:
        for kind, text in pieces:
            if kind == "keys":
                for message in self._parser.feed(text):
                    self.process_message(message)
            else:
                event = events.Paste(text) if kind == "paste" else events.Key("escape", "\x1b")
                self.process_message(event)

    def send_message(self, message: Any) -> None:
        self._app.post_message(message)


class HookedApp(App[None]):
    """An app that paints only what changed, can paint at once, and crashes without a traceback."""

    def __init__(self, abilities: Abilities) -> None:
        for name in ("COLUMNS", "LINES"):  # they would pin the size through every resize
            os.environ.pop(name, None)
        super().__init__(driver_class=Driver, ansi_color=True)
        self.painter = Painter(abilities)
        self.crash: BaseException | None = None
        self._painted_cursor = ""
        self._unsent: dict[tuple[int, int, int], Strip] = {}  # by x, y and length

    def paint_now(self, widgets: set[Widget]) -> None:
        """Show these widgets in one frame, without waiting for Textual's next tick."""
        screen = self.screen
        screen._compositor.update_widgets(widgets)
        screen._compositor_refresh()

    def paint_afresh(self) -> None:
        self.painter.forget()
        self._unsent.clear()
        self.screen.refresh()

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        # Also inside one of Textual's batches: a frame dropped there may never be drawn again.
        is_outdated = screen._compositor.size != self.size  # a layout for the new size will follow
        if not (self.is_headless or is_outdated):
            for x, y, strip in _pieces(renderable):
                self._unsent.pop((x, y, strip.cell_length), None)
                self._unsent[x, y, strip.cell_length] = strip
            self._send_frame()

    def _send_frame(self) -> None:
        """On a stalled link, frames merge instead of queueing, and keys go on being taken."""
        driver = self._driver
        if not (self._running and isinstance(driver, Driver)):
            return
        driver.when_caught_up = self._send_frame
        if driver.is_behind:
            return
        driver.when_caught_up = None
        changes = self.painter.paint((x, y, strip) for (x, y, _), strip in self._unsent.items())
        self._unsent.clear()
        cursor = move_to(*self.size.clamp_offset(self.cursor_position))
        if changes or cursor != self._painted_cursor:
            if self._sync_available and len(changes) > 1_000:  # it may arrive in parts
                changes = f"\x1b[?2026h{changes}\x1b[?2026l"
            self._painted_cursor, driver.is_behind = cursor, True
            driver.write(changes + cursor)

    def _handle_exception(self, error: Exception) -> None:
        # Textual would print every local variable, and with them the user's text.
        self.crash = self.crash or getattr(error, "error", error)
        self._return_code = 1
        self._exception = self._exception or error
        self._exception_event.set()
        self._close_messages_no_wait()


def _pieces(update: object) -> Iterator[tuple[int, int, Strip]]:
    if isinstance(update, LayoutUpdate):
        for y, strips in enumerate(update.strips, update.region.y):
            yield update.region.x, y, Strip.join(strips)
    elif isinstance(update, ChopsUpdate):
        for y, start, stop in update.spans:
            for end, (x, strip) in zip(update.chop_ends[y], update.chops[y].items(), strict=False):
                if strip is not None and x < stop and end > start:
                    yield x, y, strip
