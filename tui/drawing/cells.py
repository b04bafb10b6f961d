"""Draw one line of a matrix: its label, and a cell under each column."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from encoders.display.visible import figure
from tui.drawing.columns import Column
from tui.drawing.rows import Row, Span, heading, left, right
from tui.drawing.sheet import Line

NOTE_WIDTH = 10


@dataclass(frozen=True)
class Layout:
    width: int
    label_width: int
    columns: list[Column]
    size: int  # of the whole vocabulary
    lit: int | None  # the slot to mark

    def header(self, corner: str) -> Row:
        more_left = "◂" if self.columns[0].start else " "
        spans = [Span(" " + left(corner, self.label_width - 2), "heading"), Span(more_left, "dim")]
        for column in self.columns:
            style = (
                "dim" if column.is_fold else "lit-column" if column.start == self.lit else "heading"
            )
            title = right(column.title, column.width)
            gap = len(title) - len(title.lstrip(" "))
            spans += [Span(title[:gap]), Span(title[gap:], style)]
        if self.columns[-1].stop < self.size:
            spans.append(Span(" ▸", "dim"))
        return tuple(spans)

    def row(self, line: Line, selected: int | None) -> Row:
        if line.address is None:
            return heading(line.label, self.width)
        if line.style == "heading":
            label = line.label if len(line.label) < self.label_width else line.label[:9]
            spans = [Span(" " + left(label, self.label_width - 1), "heading")]
        else:
            label = left(line.label, self.label_width - 3)
            text = label.rstrip()
            style = f"{line.style} lit" if line.is_current else line.style
            marker = Span(" ▸ " if line.is_current else "   ", "lit")
            spans = [marker, Span(text, style), Span(label[len(text) :])]

        note, hidden = self._note(line), self._hidden(line.values)
        room = self.width - self.label_width - (len(note) + 2) * bool(note)
        opening = " "
        for number, column in enumerate(self.columns):
            is_selected = selected is not None and column.start <= selected < column.stop
            value = hidden.get(number, 0) if column.is_fold else line.values.get(column.start, 0)
            room -= column.width
            if room < 0 and not value and selected is None:
                break  # zeros make way for the note
            is_lit = column.start == self.lit
            spans += _cell(
                value, column.width, column.is_fold, line.address.kind, is_lit, is_selected, opening
            )
            opening = "]" if is_selected else " "
        spans.append(Span(opening, "selected" if opening == "]" else ""))
        if note:
            spans.append(Span(f" {note}", "flagged" if line.style == "unknown" else "dim"))
        return tuple(spans)

    def _note(self, line: Line) -> str:
        if line.address and line.address.kind == "word":
            for slot in line.values:
                if not self.columns[0].start <= slot < self.columns[-1].stop:
                    return f"{'◂' if slot < self.columns[0].start else '▸'} slot {slot + 1}"
        return line.note

    def _hidden(self, values: Mapping[int, float]) -> dict[int, float]:
        """The sum of what each fold hides."""
        hidden: dict[int, float] = {}
        if any(column.is_fold for column in self.columns):
            starts = [column.start for column in self.columns]
            for slot, value in values.items():
                if starts[0] <= slot < self.columns[-1].stop:
                    number = bisect_right(starts, slot) - 1
                    hidden[number] = hidden.get(number, 0) + value
        return hidden


@lru_cache(maxsize=4096, typed=True)
def _cell(
    value: float,
    width: int,
    is_fold: bool,
    kind: str,
    is_lit: bool,
    is_selected: bool,
    opening: str,
) -> Row:
    """`opening` fills the first cell of the screen: a space, or the neighbour's closing bracket."""
    text = (f"+{value}" if value else "·") if is_fold else figure(value)
    if is_selected:
        return (Span(f"[{text}".rjust(width), "selected"),)
    lead = Span(opening, "selected" if opening == "]" else "")
    if is_fold or not value:
        return lead, Span(text.rjust(width - 1), "" if value or is_lit else "dim")
    if kind in ("word", "total"):
        return lead, Span(text.rjust(width - 1), "lit" if is_lit else "on")
    # A bar grows behind the number: a cell for each count, or the weight's share of the column.
    length = min(width - 1, value if isinstance(value, int) else round(value * (width - 1)))
    text, cut = text.rjust(width - 1), width - 1 - length
    return lead, Span(text[:cut], "on"), Span(text[cut:], "lit-bar" if is_lit else "bar")
