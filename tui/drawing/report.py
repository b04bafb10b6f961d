"""A view that is a page of rows: it scrolls, and its targets can be selected."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from encoders.display.width import width_of
from tui.drawing import markdown
from tui.drawing.box import type_in_box
from tui.drawing.rows import Row, Span, Target, as_text, caption, paragraph
from tui.model.scene import Scene

_DOWN = {"up": -1, "down": 1, "ctrl+home": -(10**9), "ctrl+end": 10**9}


@dataclass(frozen=True)
class LongList:
    """Rows that are made only when they are on screen."""

    count: int
    row: Callable[[int], Row]

    def __len__(self) -> int:
        return self.count

    def __getitem__(self, number: int) -> Row:
        return self.row(number)


class Report(NamedTuple):
    caption: str
    rows: Sequence[Row] | LongList
    head: Sequence[Row] = ()  # stays above the rows as they scroll
    part: Hashable = None  # a list that a page opens has its own scroll and selection
    tables: Callable[[], list[markdown.Table]] | None = None  # to export, if the rows won't do


def advice(title: str, text: str, width: int) -> Report:
    return Report(title, [(), *paragraph(text, width)])


def pending(width: int) -> list[Row]:
    return paragraph("pending…", width, "dim", 3)


class ReportView:
    """Rows are numbered through the head, and then on through the rest."""

    def __init__(self, report: Callable[[Scene, int, int], Report]) -> None:
        self._report = report
        self._page = Report("", [()])
        self._selected: tuple[int, int] | None = None  # a row, and an x in it
        self._places: dict[Hashable, tuple[tuple[int, int] | None, int]] = {}  # in other parts
        self._top = 0  # rows scrolled away under the head
        self._height = 1  # of the part that scrolls
        self._above = 0  # rows of the screen above the head

    def deselect(self) -> None:
        """A place on a page is worth keeping through an edit. It ends when the focus leaves."""

    def draw(self, scene: Scene, width: int, height: int) -> list[Row]:
        has_focus = scene.workspace.focus == "numbers"
        self._above = int(height >= 6)
        self._selected = self._selected if has_focus else None
        for _ in range(2):  # again, if the page was told of another selection than it now has
            key = self._key()
            page = self._report(replace(scene, selected=key), width, max(1, height - self._above))
            if page.part != self._page.part:
                self._places[self._page.part] = self._selected, self._top
                self._selected, self._top = self._places.pop(page.part, (None, 0))
            self._page = page._replace(rows=page.rows or [()])
            self._height = max(1, height - self._above - len(page.head))
            self._scroll(has_focus)
            if self._key() == key:
                break
        shown = [self._marked(number) for number in self._on_screen()]
        if self._height > 2 and (more := len(page.rows) - self._top - self._height) > 0:
            keys = "Down scrolls" if has_focus else "click here"
            shown[-1] = (Span(f" ▾ {more + 1:,} more rows: {keys}", "dim"),)
        return [caption(page.caption, width)] * self._above + shown

    def press(self, scene: Scene, key: str) -> None:
        row, x = self._selected or (0, 0)
        if step := (_DOWN | {"pageup": -self._height, "pagedown": self._height}).get(key):
            self._selected = (max(0, min(row + step, self._count - 1)), x)
        elif starts := list(self._targets(row)):
            at = starts.index(self._nearest(row, x))
            which = {"left": at - 1, "right": at + 1, "home": 0, "end": len(starts)}.get(key, at)
            self._selected = (row, starts[max(0, min(which, len(starts) - 1))])

    def type(self, scene: Scene, key: str, typed: str | None) -> bool:
        """Give a key to the box, if it is meant for it. A letter goes there from anywhere."""
        target = self.target(scene)
        if typed and typed.isprintable() and not (typed.isdigit() or (target and target.box)):
            self._selected = self._box() or self._selected
            target = self.target(scene)
        if not (target and target.box) or key in (*_DOWN, "pageup", "pagedown"):
            return False
        if key in ("enter", "ctrl+j", "shift+enter"):
            self._selected = self._first_target(after=self._selected) or self._selected
        else:
            type_in_box(scene.workspace, target.box, key, typed)
            self._top = 0
        return True

    def click(self, x: int, y: int) -> bool:
        """Select what is nearest, and say whether the click was right on it."""
        rows = self._on_screen()
        row = rows[max(0, min(y - self._above, len(rows) - 1))]
        if row == rows[-1] < self._count - 1 and self._height > 2:  # on the word of more rows
            self._selected = (min(row + self._height - 2, self._count - 1), x)
            return False
        self._selected = (row, x)
        is_shown = 0 <= y - self._above < len(rows)
        return is_shown and any(x in cells for cells, _ in self._targets(row).values())

    def target(self, scene: Scene | None = None) -> Target | None:
        at = self._chosen()
        return self._row(self._selected[0])[at].target if self._selected and at >= 0 else None

    def legend(self) -> str:
        return ""

    def select_slot(self, slot: int) -> bool:
        return False

    def row_text(self, scene: Scene) -> str:
        return as_text([self._row(self._selected[0])]).strip() if self._selected else ""

    def markdown(self, scene: Scene) -> list[str]:
        """The whole page, but of a long list only what is on screen."""
        if self._page.tables:
            return list(map(markdown.table, self._page.tables()))
        numbers = self._on_screen() if isinstance(self._page.rows, LongList) else range(self._count)
        return list(markdown.blocks([self._row(number) for number in numbers]))

    @property
    def _count(self) -> int:
        return len(self._page.head) + len(self._page.rows)

    def _row(self, number: int) -> Row:
        rows, head = self._page.rows, self._page.head
        return head[number] if number < len(head) else rows[number - len(head)]

    def _on_screen(self) -> list[int]:
        head = len(self._page.head)
        first = head + self._top
        return [*range(head), *range(first, min(self._count, first + self._height))]

    def _scroll(self, has_focus: bool) -> None:
        head, last_top = len(self._page.head), max(0, len(self._page.rows) - self._height)
        self._top = min(self._top, last_top)
        if not has_focus:
            self._selected = None
        else:
            row, x = self._selected or self._box() or self._first_target() or (self._top + head, 0)
            self._selected = row, x = min(row, self._count - 1), x
            if row >= head:
                lowest = row - head - self._height + 1 + (self._height > 2)
                self._top = min(last_top, max(min(self._top, row - head), lowest))

    def _box(self) -> tuple[int, int] | None:
        boxes = (n for n in self._on_screen() if any(t and t.box for *_, t in self._row(n)))
        return next(((row, 0) for row in boxes), None)

    def _first_target(self, after: tuple[int, int] | None = None) -> tuple[int, int] | None:
        """On screen, and below the head if there is one there."""
        rows = [n for n in self._on_screen() if self._targets(n) and not (after and n <= after[0])]
        rows.sort(key=lambda row: row < len(self._page.head))
        return (rows[0], 0) if rows else None

    def _key(self) -> Hashable:
        return target.key if (target := self.target()) else None

    def _targets(self, row: int) -> dict[int, tuple[range, int]]:
        """By the x at which each starts: its cells, and its place among the row's spans."""
        spans = self._row(row)
        edges = [0, *accumulate(width_of(span.text) for span in spans)]
        return {
            edges[at]: (range(edges[at], edges[at + 1]), at)
            for at, span in enumerate(spans)
            if span.target
        }

    def _nearest(self, row: int, x: int) -> int:
        targets = self._targets(row)
        return min(targets, key=lambda start: max(start - x, x + 1 - targets[start][0].stop))

    def _chosen(self) -> int:
        """The selected span's place in its row, or -1."""
        targets = self._targets(self._selected[0]) if self._selected else {}
        return targets[self._nearest(*self._selected)][1] if self._selected and targets else -1

    def _marked(self, row: int) -> Row:
        spans = list(self._row(row)) or [Span(" ")]
        if self._selected and row == self._selected[0]:
            if (at := self._chosen()) >= 0 and spans[at].style != "cursor":
                spans[at] = spans[at]._replace(style="selected box")
            if spans[0].text.startswith(" "):
                spans[:1] = [Span("▸", "lit"), spans[0]._replace(text=spans[0].text[1:])]
        return tuple(spans)
