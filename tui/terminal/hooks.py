"""The app's hooks into Textual's private parts. `tests/tui/terminal/test_hooks.py` guards them."""

import os
import re
import sys
from collections.abc import Iterator
from typing import Any

from rich.console import RenderableType
from textual import constants
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from tui.terminal.abilities import Abilities
from tui.terminal.painter import Link, Painter, move_to

_KITTY_KEYS_ON_OR_OFF = re.compile(r"\x1b\[[<>]\d*u")


def _lay_out_for_the_real_size(screen: Screen[Any], size: Size) -> None:
    """A layout sends its screen a Resize, so two sizes in one queue would take turns for ever."""
    _lay_out(screen, screen.app.size)


_lay_out = Screen._screen_resized
Screen._screen_resized = _lay_out_for_the_real_size  # type: ignore[assignment, method-assign]


def _without_kitty_keys(driver: Any) -> type[Driver]:
    """Textual asks for that protocol, and then misreads input methods and other alphabets."""

    class PlainKeys(driver):  # type: ignore[misc]
        def write(self, data: str) -> None:
            if not _KITTY_KEYS_ON_OR_OFF.fullmatch(data):
                super().write(data)

    return PlainKeys


class HookedApp(App[None]):
    """An app that paints only what changed, can paint at once, and crashes without a traceback."""

    def __init__(self, abilities: Abilities) -> None:
        if not constants.DRIVER:  # a browser's driver learns its first size from them
            for name in ("COLUMNS", "LINES"):  # they would pin the size through every resize
                os.environ.pop(name, None)
        super().__init__(ansi_color=True)
        self.painter = Painter(abilities)
        self.crash: BaseException | None = None
        self._painted_cursor = ""
        self._unsent: dict[tuple[int, int, int], Strip] = {}  # by x, y and length

    def get_driver_class(self) -> type[Driver]:
        """Ours for a Unix terminal. Elsewhere, or if TEXTUAL_DRIVER names one, Textual's choice."""
        if sys.platform != "win32" and not constants.DRIVER:
            from tui.terminal.unix import UnixDriver

            return _without_kitty_keys(UnixDriver)
        return _without_kitty_keys(super().get_driver_class())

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
        if not (self._running and driver):
            return
        link = driver if isinstance(driver, Link) else Link()
        link.when_caught_up = self._send_frame
        if link.is_behind:
            return
        link.when_caught_up = None
        changes = self.painter.paint((x, y, strip) for (x, y, _), strip in self._unsent.items())
        self._unsent.clear()
        cursor = move_to(*self.size.clamp_offset(self.cursor_position))
        if changes or cursor != self._painted_cursor:
            if self._sync_available and len(changes) > 1_000:  # it may arrive in parts
                changes = f"\x1b[?2026h{changes}\x1b[?2026l"
            self._painted_cursor, link.is_behind = cursor, True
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
