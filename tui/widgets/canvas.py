"""A widget that shows rows through Textual's Line API, and redraws only those that changed."""

from itertools import zip_longest

from rich.segment import Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from encoders.display.width import measurable
from tui.drawing.rows import Row
from tui.widgets.styles import look


def segments(row: Row) -> list[Segment]:
    return [Segment(measurable(text), look(style)) for text, style, _ in row if text]


class Canvas(Widget):
    ALLOW_SELECT = False

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.rows: list[Row] = []

    def show(self, rows: list[Row]) -> bool:
        """Returns whether anything changed."""
        width, height = self.size
        pairs = zip_longest(self.rows[:height], rows[:height], fillvalue=())
        changed = [Region(0, y, width, 1) for y, (old, new) in enumerate(pairs) if old != new]
        self.rows = rows
        if changed:
            self.refresh(*changed)
        return bool(changed)

    def render_line(self, y: int) -> Strip:
        return Strip(segments(self.rows[y] if y < len(self.rows) else ()))
