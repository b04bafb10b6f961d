"""The editor and the grid: canvases that tell the app what the mouse did."""

from dataclasses import dataclass
from typing import Literal

from textual import events
from textual.message import Message

from tui.drawing.rows import Target, target_at
from tui.model.workspace import Pane
from tui.widgets.canvas import Canvas


@dataclass
class Pointed(Message):
    pane: Pane
    what: Literal["press", "drag", "double", "wheel"]
    x: int
    y: int  # for the wheel, the rows to scroll


@dataclass
class Chosen(Message):
    target: Target


class Bar(Canvas):
    """Rows whose targets are buttons: tabs, pages, and the names of keys."""

    def on_mouse_down(self, event: events.MouseDown) -> None:
        x, y = event.screen_offset - self.content_region.offset
        if 0 <= y < len(self.rows) and (target := target_at(self.rows[y], x)):
            self.post_message(Chosen(target))


class Grid(Canvas):
    def __init__(self, pane: Pane) -> None:
        super().__init__(id=pane)
        self.pane = pane

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._point("drag" if event.shift else "press", event)

    def on_click(self, event: events.Click) -> None:
        if event.chain == 2:
            self._point("double", event)

    def on_mouse_scroll_down(self) -> None:
        self.post_message(Pointed(self.pane, "wheel", 0, 3))

    def on_mouse_scroll_up(self) -> None:
        self.post_message(Pointed(self.pane, "wheel", 0, -3))

    def _point(self, what: Literal["press", "drag", "double"], event: events.MouseEvent) -> None:
        self.post_message(
            Pointed(self.pane, what, *event.screen_offset - self.content_region.offset)
        )


class Editor(Grid):
    """Also follows a drag, which selects text."""

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.capture_mouse()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self.app.mouse_captured is self:
            self._point("drag", event)

    def on_mouse_up(self) -> None:
        self.release_mouse()
