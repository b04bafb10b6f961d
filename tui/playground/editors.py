"""The rows of the two editors: a gutter, and text marked with what the numbers make of it."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from encoders.display.visible import visible
from encoders.display.width import width_of
from tui.drawing.rows import Row, Span, paragraph
from tui.model.buffer import Buffer, Place
from tui.model.scene import Scene
from tui.model.viewport import ScreenRow, Viewport
from tui.model.wrap import next_column

Mark = tuple[int, int, str]  # start, end and style
Decorate = Callable[[Scene, ScreenRow], tuple[str, str, list[Mark]]]  # a number, a sign and marks


def gutter_width(buffer: Buffer) -> int:
    return max(2, len(str(len(buffer.lines)))) + 1


def editor_rows(
    view: Viewport, scene: Scene | None, decorate: Decorate, has_focus: bool, hint: str
) -> tuple[list[Row], tuple[int, int] | None]:
    """The rows on screen, and the cursor's x and y if it is among them."""
    buffer, gutter = view.buffer, gutter_width(view.buffer)
    first, last = buffer.selection
    rows: list[Row] = []
    cursor = None
    for row in view.rows():
        line, start, end = row
        text = buffer.lines[line]
        number, sign, marks = decorate(scene, row) if scene else ("", " ", [])
        if first != last and first.line <= line <= last.line:
            marks.append(
                (
                    max(first, Place(line, 0)).column,
                    min(last, Place(line, end + 1)).column,
                    "selection",
                )
            )
        column = buffer.cursor.column
        if has_focus and line == buffer.cursor.line and start <= column < end + (end == len(text)):
            cursor = (gutter + width_of(text[start:column]), len(rows))
            marks.append((column, max(column + 1, next_column(text, column)), "cursor"))
        head = f"{number:>{gutter - 1}}{sign}" if start == 0 else " " * gutter
        rows.append(
            _styled(head, text[start:end], tuple((a - start, b - start, s) for a, b, s in marks))
        )
    if len(buffer.lines[-1]) == 0 and rows and row.line == len(buffer.lines) - 1:
        lines = paragraph(hint, view.width, "dim", 0)
        if not buffer.filled or len(lines) == 1:
            rows[-1] += (Span(" " * (len(rows[-1]) < 3)), *lines[0])
            rows += [(Span(" " * (gutter + 1)), *more) for more in lines[1:]]
    return rows, cursor


@lru_cache(maxsize=1024)
def _styled(head: str, text: str, marks: tuple[Mark, ...]) -> Row:
    text = visible(text) + " " * any(
        end > len(text) and s in ("cursor", "selection") for _, end, s in marks
    )
    styles = [""] * len(text)
    for start, end, style in marks:
        for at in range(max(0, start), min(end, len(text))):
            styles[at] += f" {style}"
    runs = groupby(zip(styles, text, strict=True), itemgetter(0))
    sign = Span(head[-1], "lit" if head[-1] == "▸" else "dim" if head[-1] == "+" else "flagged")
    return Span(head[:-1], "dim"), sign, *(Span("".join(c for _, c in run), s) for s, run in runs)


def decorate_entry(scene: Scene, row: ScreenRow) -> tuple[str, str, list[Mark]]:
    """The slot, and a sign: ! cannot match, = repeats, + is a phrase, ▸ is the marked entry."""
    entries, workspace = scene.entries, scene.workspace
    slot, key = entries.slot_at(row.line), entries.keys[row.line]
    if slot is None:
        return "", " ", []
    is_being_typed = slot == scene.slot and workspace.focus == "vocabulary" and workspace.is_typing
    sign, style = ("▸", "lit") if slot == scene.slot else (" ", "")
    if entries.flaw_at(row.line) and not is_being_typed:
        sign, style = "=" if isinstance(key, str) else "!", f"{style} unknown"
    elif isinstance(key, str) and " " in key:
        sign = "+"
    return str(slot + 1), sign, [(row.start, row.end, style)] if style else []


def decorate_sentence(scene: Scene, row: ScreenRow) -> tuple[str, str, list[Mark]]:
    sentence = scene.read(row.line)
    marks = [(0, sentence.start, "label"), *_word_marks(scene, row)]
    return str(row.line + 1), "▸" if row.line == scene.line else " ", marks


def _word_marks(scene: Scene, row: ScreenRow) -> Iterator[Mark]:
    sentence, key = scene.read(row.line), scene.key
    cursor_word = scene.word if row.line == scene.line else None
    # While a word is half typed, its chance likeness to others would only flicker.
    key = None if scene.half_typed else key
    phrases = sentence.uses(key) if key and " " in key else ()
    in_phrase = {word for first, length, _ in phrases for word in range(first, first + length)}
    for word, start, end in sentence.words_between(row.start, row.end):
        is_current = word == cursor_word and scene.workspace.focus == "sentences"
        if is_current or sentence.terms[word] == key or word in in_phrase:
            yield start, end, "lit"
        if sentence.is_unknown(word) and not (is_current and scene.half_typed):
            yield start, end, "unknown"
