"""Draw one line of a matrix: its label, and a cell under each column."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property, lru_cache

from encoders.display.visible import figure
from tui.drawing.columns import Column
from tui.drawing.marks import count_share, heat_style, tile
from tui.drawing.rows import Row, Span, centred, heading, left
from tui.drawing.sheet import Line

NOTE_WIDTH = 10


@dataclass(frozen=True)
class Layout:
    width: int
    label_width: int
    columns: list[Column]
    size: int  # of the whole vocabulary
    lit: int | None  # the slot to mark
    heaviest: float  # of the weights on screen

    def header(self, corner: str) -> Row:
        more_left = "◂" if self.columns[0].start else " "
        spans = [Span(" " + left(corner, self.label_width - 2), "heading"), Span(more_left, "dim")]
        for column in self.columns:
            style = "lit-column" if column.start == self.lit else "heading"
            title = centred(column.title, column.width - 1)
            spans += [Span(" "), Span(title, "dim" if column.is_fold else style)]
        if self.columns[-1].stop < self.size:
            spans.append(Span(" ▸", "dim"))
        return tuple(spans)

    def row(self, line: Line, selected: int | None) -> Row:
        if line.address is None:
            return heading(line.label, self.width)
        spans, note, hidden = self._label(line), self._note(line), self.hidden(line)
        room = self.width - self.label_width - (len(note) + 2) * bool(note)
        is_gap_taken = False  # by the closing bracket of the selection
        for number, column in enumerate(self.columns):
            value = hidden.get(number, 0) if column.is_fold else line.values.get(column.start, 0)
            room -= column.width
            if room < 0 and not value and selected is None:
                break  # zeros make way for the note
            text = _fold_text(value, column) if column.is_fold else figure(value)
            is_selected = selected is not None and column.start <= selected < column.stop
            if is_selected and len(text) + 2 >= column.width:
                spans.append(Span(f"[{text}]".rjust(column.width + 1), "selected"))
                is_gap_taken = True
                continue
            style = "selected" if is_selected else self._style(line, column, value)
            text = f"[{text}]" if is_selected else text
            spans += _cell(text, style, column.width, line.address.kind == "word", is_gap_taken)
            is_gap_taken = False
        if note:
            spans.append(Span(f"  {note}", "flagged" if line.style == "unknown" else "dim"))
        return tuple(spans)

    def hidden(self, line: Line) -> dict[int, float]:
        """By the number of each fold: the sum of what it hides in this line."""
        hidden: dict[int, float] = {}
        if self._starts and line.address and line.address.kind != "total":
            for slot, value in line.values.items():
                if self._starts[0] <= slot < self.columns[-1].stop:
                    number = bisect_right(self._starts, slot) - 1
                    hidden[number] = hidden.get(number, 0) + value
        return hidden

    @cached_property
    def _starts(self) -> list[int]:
        has_folds = any(column.is_fold for column in self.columns)
        return [column.start for column in self.columns] if has_folds else []

    def _label(self, line: Line) -> list[Span]:
        if line.style == "heading":
            label = line.label if len(line.label) < self.label_width else line.label[:9]
            return [Span(" " + left(label, self.label_width - 1), "heading")]
        label = left(line.label, self.label_width - 3)
        text = label.rstrip()
        style = f"{line.style} lit" if line.is_current else line.style
        marker = Span(" ▸ " if line.is_current else "   ", "lit")
        return [marker, Span(text, style), Span(label[len(text) :])]

    def _style(self, line: Line, column: Column, value: float) -> str:
        kind = line.address.kind if line.address else ""
        if column.is_fold or not value:
            return "dim"
        if kind == "total":
            return "heading"
        if kind == "word" and line.is_current:
            return "lit-column"
        return heat_style(count_share(value) if isinstance(value, int) else value / self.heaviest)

    def _note(self, line: Line) -> str:
        if line.address and line.address.kind == "word":
            for slot in line.values:
                if not self.columns[0].start <= slot < self.columns[-1].stop:
                    return f"{'◂' if slot < self.columns[0].start else '▸'} slot {slot + 1}"
        return line.note


def _fold_text(hidden: float, fold: Column) -> str:
    text = f"+{hidden}" if isinstance(hidden, int) else f"+{hidden:.1f}"
    return "·" if not hidden else text if len(text) < fold.width else "+"


@lru_cache(maxsize=4096)
def _cell(text: str, style: str, width: int, is_switch: bool, is_gap_taken: bool) -> Row:
    """A gap, and then the number on its fill. A switch is as small as a lamp."""
    before, *rest = tile(Span(text, style), width - 1, 3 if is_switch else 5)
    return Span(" " * (not is_gap_taken) + before.text), *rest
