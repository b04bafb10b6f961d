"""A view that is a short page of rows: it scrolls, and its targets can be selected."""

from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from encoders.display.width import width_of
from tui.drawing.rows import Row, Span, Target, as_text, caption, paragraph
from tui.model.scene import Scene


class Report(NamedTuple):
    caption: str
    rows: list[Row]


def advice(title: str, text: str, width: int) -> Report:
    return Report(title, [(), *paragraph(text, width)])


def pending(width: int) -> list[Row]:
    return paragraph("pending…", width, "dim", 3)


class ReportView:
    def __init__(self, report: Callable[[Scene, int, int], Report]) -> None:
        self._report = report
        self._rows: list[Row] = []
        self._selected: tuple[int, int] | None = None  # a row, and which of its targets
        self._top = 0
        self._height = 1
        self._above = 0  # rows of the screen above the first row of the page

    def deselect(self) -> None:
        self._selected = None

    def draw(self, scene: Scene, width: int, height: int) -> list[Row]:
        self._above = int(height >= 6)
        self._height = height = max(1, height - self._above)
        title, rows = self._report(scene, width, height)
        self._rows = rows = rows or [()]
        if scene.workspace.focus == "numbers":
            first = next((n for n in range(self._top, len(rows)) if self._targets(n)), self._top)
            row, which = self._selected or (first if first < self._top + height else self._top, 0)
            row = min(row, len(rows) - 1)
            self._selected = (row, which)
            self._top = max(min(self._top, row), row - height + 1 + (height > 2))
        self._top = max(0, min(self._top, len(rows) - height))
        shown = [self._marked(n) for n in range(self._top, min(len(rows), self._top + height))]
        if height > 2 and (more := len(rows) - self._top - height) > 0:
            keys = "Down scrolls" if self._selected else "Tab, then Down"
            shown[-1] = (Span(f" ▾ {more + 1} more rows: {keys}", "dim"),)
        return [caption(title, width)] * self._above + shown

    def press(self, scene: Scene, key: str) -> None:
        row, which = self._selected or (0, 0)
        far = len(self._rows)
        rows = {"up": -1, "down": 1, "pageup": -self._height, "pagedown": self._height}
        step = (rows | {"ctrl+home": -far, "ctrl+end": far}).get(key, 0)
        last = max(0, len(self._targets(row)) - 1)
        moves = {"left": min(which, last) - 1, "right": which + 1, "home": 0, "end": last}
        which = max(0, min(moves[key], last)) if key in moves else which
        self._selected = (max(0, min(row + step, far - 1)), which)

    def click(self, x: int, y: int) -> None:
        row = max(0, min(self._top + y - self._above, len(self._rows) - 1))
        ends = list(accumulate(width_of(span.text) for span in self._rows[row]))
        self._selected = (row, sum(ends[at] <= x for at in self._targets(row)))

    def target(self, scene: Scene) -> Target | None:
        at = self._chosen()
        return (
            None if at is None or not self._selected else self._rows[self._selected[0]][at].target
        )

    def select_slot(self, slot: int) -> bool:
        return False

    def row_text(self, scene: Scene) -> str:
        return as_text([self._rows[self._selected[0]]]).strip() if self._selected else ""

    def _targets(self, row: int) -> list[int]:
        return [at for at, span in enumerate(self._rows[row]) if span.target]

    def _chosen(self) -> int | None:
        targets = self._targets(self._selected[0]) if self._selected else []
        return (
            targets[min(self._selected[1], len(targets) - 1)]
            if self._selected and targets
            else None
        )

    def _marked(self, row: int) -> Row:
        spans = list(self._rows[row]) or [Span(" ")]
        if self._selected and row == self._selected[0]:
            if (at := self._chosen()) is not None:
                spans[at] = spans[at]._replace(style="selected")
            spans[:1] = [Span("▸", "lit"), spans[0]._replace(text=spans[0].text[1:])]
        return tuple(spans)
