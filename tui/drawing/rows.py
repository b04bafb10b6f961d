"""What views draw with: rows of styled text. `widgets/styles.py` says how each style looks."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from encoders.display.visible import visible
from encoders.display.width import width_of
from tui.model.buffer import Place
from tui.model.workspace import Pane
from tui.model.wrap import fitting, row_starts
from tui.terminal.keys import cut_at_keys, for_this_host


class Target(NamedTuple):
    """Something to select in Numbers: what the status line says of it, and what Enter does."""

    explanation: str
    jump: tuple[Pane, Place] | None = None
    slot: int | None = None  # the entry that the other panes mark
    key: Hashable = None  # its page is told this, as `scene.selected`
    action: Callable[[], str | None] | None = None  # a click does it too; it may give a notice
    command: str = ""  # or the title of a command to run
    box: str = ""  # or the name of the choice that is typed here


class Span(NamedTuple):
    text: str
    style: str = ""
    target: Target | None = None


Row = tuple[Span, ...]
BLANK: Row = ()
SEAM = "seam"  # the style of the gap between two blocks that stand side by side


def clip(text: str, width: int) -> str:
    """
    >>> clip("caterpillar", 6)
    'cater…'
    """
    text = visible(text[: width * 8 + 8])
    if width_of(text) <= width:
        return text
    return text[: fitting(text, width - 1)] + "…" * (width > 0)


def with_short_names(text: str) -> str:
    """A very long name would push what follows it, such as an error's cause, off the screen."""
    return re.sub(r"(\S{30})\S{30,}(\S{40})", r"\1…\2", text)


def left(text: str, width: int) -> str:
    text = clip(text, width)
    return text + " " * (width - width_of(text))


def right(text: str, width: int) -> str:
    text = clip(text, width)
    return " " * (width - width_of(text)) + text


def centred(text: str, width: int) -> str:
    text = clip(text, width)
    return left(" " * ((width - width_of(text) + 1) // 2) + text, width)


def quoted(text: str) -> str:
    return f'"{clip(text, 24)}"'


def prose(text: str, style: str = "") -> Row:
    """Our own words, in which the name of a key is a button."""
    parts = cut_at_keys(text)
    return tuple(Span(part, f"{style} key={key}" if key else style) for part, key in parts)


def paragraph(text: str, width: int, style: str = "", indent: int = 1) -> list[Row]:
    text = for_this_host(text)
    starts = row_starts(text, width - indent)
    ends = [*starts[1:], len(text)]
    spans = prose(text, style)  # before it is wrapped, which could part a quotation from its marks
    return [
        (Span(" " * indent), *_between(spans, start, start + len(text[start:end].rstrip())))
        for start, end in zip(starts, ends, strict=True)
    ]


def _between(spans: Row, start: int, end: int) -> Iterator[Span]:
    for span in spans:
        if part := span.text[max(0, start) : max(0, end)]:
            yield span._replace(text=part)
        start, end = start - len(span.text), end - len(span.text)


def heading(text: str, width: int) -> Row:
    text = clip(f" {text} ", width)
    return Span(text, "heading"), Span("─" * (width - width_of(text) - 1), "dim")


def caption(text: str, width: int, style: str = "caption") -> Row:
    return prose(" " + clip(for_this_host(text), width - 1), style)


def beside(first: Sequence[Row], second: Sequence[Row], width: int) -> list[Row]:
    """Two blocks of rows side by side. The first is `width` cells wide."""
    return [
        (*a, Span(" " * (width - sum(width_of(span.text) for span in a)), SEAM), *b)
        for a, b in zip_longest(first, second, fillvalue=BLANK)
    ]


def button(label: str, target: Target) -> Span:
    return Span(f"[ {label} ]", "button", target)


def target_at(row: Row, x: int) -> Target | None:
    for span in row:
        if 0 <= x < width_of(span.text):
            return span.target
        x -= width_of(span.text)
    return None


def as_text(rows: Iterable[Row]) -> str:
    return "\n".join("".join(span.text for span in row).rstrip() for row in rows).rstrip()
