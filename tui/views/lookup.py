"""Lookup: a switch row times the table is one of its rows, and a bag times it is their sum."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from encoders.display.visible import figure, plural
from encoders.tf_idf import weigh
from tui.drawing.marks import bar, heat
from tui.drawing.report import Report, pending
from tui.drawing.rows import Row, Span, Target, centred, left, paragraph, quoted, right
from tui.drawing.scores import doubt_of, marked_pending, offer_example, two_places
from tui.model.learned import latest_vectors, marked_text, marked_word
from tui.model.scene import Scene

if TYPE_CHECKING:
    from encoders.matrix.word_vectors import WordVectors

CAPTION = "A switch row times the table picks one row."
_NAME = 11
_LEAD = _NAME + 9  # cells before the first number
_CELL = 6


@dataclass(frozen=True)
class Lines:
    """Draws rows of the table, all on one scale."""

    scene: Scene
    vectors: WordVectors
    columns: int

    def titles(self, name: str, factor: str) -> Row:
        numbers = "".join(centred(str(column + 1), _CELL) for column in range(self.columns))
        lead = f" {left(name, _NAME - 2)} {right(factor, 6)} × "
        return Span(lead, "heading"), Span(numbers, "dim")

    def entry(self, slot: int, factor: float, is_lit: bool) -> Row:
        scene, name = self.scene, self.scene.spelling(slot)
        key = scene.entries.key_at(scene.entries.line_of(slot))
        values = self.vectors.times({key: 1} if key else {}).tolist()
        said = f"Slot {slot + 1}: {quoted(name)}." + " It has no vector." * (not any(values))
        target = Target(said, scene.entry_place(slot), slot)
        style = "lit" if is_lit else "" if factor else "dim"
        return (
            Span(" "),
            Span(left(name, _NAME - 1), style, target),
            Span(right(figure(factor), 6), "on" if factor else "dim"),
            Span(" × ", "dim"),
            *self.numbers(values, quoted(name), is_lit),
        )

    def numbers(self, values: Sequence[float], name: str, is_lit: bool, first: int = 0) -> Row:
        most, spans = max(map(abs, values), default=0) or 1, []
        for at, value in enumerate(values[first : first + self.columns], first):
            target = Target(f"Number {at + 1} of {name} is {value:z.5f}.")
            text = f"{value:z.0f}" if abs(value) >= 9.995 else two_places(value)
            share = value / most if is_lit and abs(value) > most / 20 else 0
            spans += [heat(text.rjust(5), share, _CELL - 1, target), Span(" ")]
        return *spans, Span("…" * (first + self.columns < len(values) and not first), "dim")


def report(scene: Scene, width: int, height: int) -> Report:
    vectors, is_pending = latest_vectors(scene)
    if vectors is None:
        return Report(CAPTION, pending(width))
    caption, dimensions = marked_pending(CAPTION, is_pending), vectors.table.shape[1]
    if not vectors.table.any():
        empty = paragraph("There is too little text yet to learn a table from.", width)
        return Report(caption, [(), *empty, offer_example()])

    lines = Lines(scene, vectors, max(1, min(dimensions, (width - _LEAD - 1) // _CELL)))
    gap: list[Row] = [()] * (height > 15)
    sizes = _sizes(len(scene.entries), dimensions, width)
    word = _word(lines, 1 if height < 11 else 3 if height < 20 else 5, width)
    sizes += [offer_example()] * vectors.is_thin
    room = height - len(sizes) - len(word) - 2 * len(gap) - 2
    rows = [*word, *gap, *_bag(lines, max(1, min(room, 12))), *gap, *sizes]
    return Report(caption, rows + _whole_row(lines, height - len(rows) - len(gap), gap))


def _word(lines: Lines, count: int, width: int) -> list[Row]:
    scene, word = lines.scene, marked_text(lines.scene)
    if (slot := _slot(scene)) is None:
        if not word:
            return paragraph("Put the cursor on a word to see its row.", width)
        unknown = f"{quoted(word)} has no switch, so it picks no row. Ctrl+N adds it."
        return paragraph(unknown, width, "flagged")
    first = max(0, min(slot - count // 2, len(scene.entries) - count))
    slots = range(first, min(first + count, len(scene.entries)))
    rows = [lines.titles("word", "switch")]
    rows += [lines.entry(each, int(each == slot), each == slot) for each in slots]
    if doubt := lines.vectors.doubt(word):
        rows += paragraph(doubt_of(word, doubt), width, "flagged")
    return rows


def _slot(scene: Scene) -> int | None:
    if scene.workspace.focus == "vocabulary" and scene.slot is not None:
        return scene.slot
    sentence, word = scene.sentence, marked_word(scene)
    return scene.entries.slot_of(sentence.terms[word]) if sentence and word is not None else None


def _bag(lines: Lines, room: int) -> list[Row]:
    scene = lines.scene
    sentence, corpus = scene.sentence, scene.corpus
    if sentence is None or corpus is None or not sentence.counts:
        return []
    bag = weigh(sentence.counts, corpus, scene.workspace.settings)
    shown = list(bag)[: room if len(bag) <= room else room - 1]
    rows = [lines.titles("sentence", "bag")]
    rows += [lines.entry(scene.entries.slots[key], bag[key], False) for key in shown]
    if more := len(bag) - len(shown):
        rows.append((Span(f" {'and ' * bool(shown)}{plural(more, 'row')}", "dim"),))
    total = lines.numbers(lines.vectors.times(bag).tolist(), "the sentence", is_lit=True)
    return [*rows, (Span(left(" add up to", _LEAD - 2) + "= ", "heading"), *total)]


def _sizes(switches: int, numbers: int, width: int) -> list[Row]:
    most, room = max(switches, numbers), min(width - _LEAD, 80)
    sizes = {"switches": (switches, "colour-1"), "numbers": (numbers, "colour-0")}
    return [
        (Span(f" {count:>7,} {name:10}", "heading"), bar(count / most, room, style))
        for name, (count, style) in sizes.items()
    ]


def _whole_row(lines: Lines, room: int, gap: list[Row]) -> list[Row]:
    word = marked_text(lines.scene)
    row = lines.vectors.row(word)
    if (
        _slot(lines.scene) is None
        or row is None
        or lines.columns == lines.vectors.table.shape[1]
        or room < 2
    ):
        return []
    values, rows = lines.vectors.table[row].tolist(), []
    for first in range(0, len(values), lines.columns):
        lead = left("" if first else f" all of {word}", _LEAD - 4) + right(f"{first + 1} ", 4)
        numbers = lines.numbers(values, quoted(word), True, first)[:-1]
        rows.append((Span(lead, "dim" if first else "heading"), *numbers))
    return gap + rows
