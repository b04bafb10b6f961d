"""A sentence in one row, cut so that its marked words show; and other pieces of lists."""

from collections.abc import Iterable, Mapping
from itertools import groupby, islice
from operator import itemgetter

from encoders.display.visible import visible
from encoders.display.width import width_of
from tui.drawing.rows import Row, Span, Target, clip
from tui.model.buffer import Place
from tui.model.scene import Scene

_MOST_MARKS = 20


def excerpt(
    scene: Scene, line: int, styles: Mapping[str, str], width: int, lead: int | None = None
) -> tuple[Row, Place]:
    """`styles` is by key. With `lead`, the first marked word stands so many cells in.

    That word's place is given too.
    """
    sentence = scene.read(line)
    text = sentence.line
    marks = sorted(
        (*sentence.span(use), style)
        for key, style in styles.items()
        if key in sentence.counts
        for use in islice(sentence.uses(key), _MOST_MARKS)
    )
    opening = len(text) - len(text[sentence.start :].lstrip(" "))
    first, first_end = marks[0][:2] if marks else (opening, opening)
    room = lead or width // 4
    if lead is None and first_end - opening < width and width_of(text[opening:first_end]) < width:
        room = width
    start = max(opening, first - room)
    while width_of(visible(text[start:first])) > room - (start > opening):
        start += 1
    before = "…" * (start > opening) + visible(text[start:first])
    before = " " * ((lead or 0) - width_of(before)) + before

    rest = clip(text[first:], width - width_of(before))
    looks = [""] * len(rest)
    for begin, end, style in marks:
        for at in range(begin - first, min(end - first, len(rest))):
            looks[at] = style
    runs = groupby(zip(looks, rest, strict=True), itemgetter(0))
    spans = (Span("".join(letter for _, letter in run), style) for style, run in runs)
    return (Span(before), *spans), Place(line, first)


def line_number(scene: Scene, line: int, target: Target | None = None) -> Span:
    """As wide as that of the last line, so that what follows lines up."""
    return Span(f"{line + 1:{number_width(scene)}}", "dim", target)


def number_width(scene: Scene) -> int:
    return max(2, len(str(len(scene.workspace.sentences.lines))))


def options(choices: Iterable[tuple[str, Target]], chosen: str) -> Row:
    """Names side by side, of which one is on. Brackets say which, with or without colour."""
    return tuple(
        Span(f"[{name}]", "on", target) if name == chosen else Span(f" {name} ", "caption", target)
        for name, target in choices
    )


def dimmed(row: Row) -> Row:
    """For a figure that is out of date, and stays in place only until the next is ready."""
    return tuple(span._replace(style="dim") for span in row)
