"""Characters as people see them, and where a long line breaks into rows."""

from functools import lru_cache

from encoders.display.width import characters, width_of
from encoders.text.memo import Memo

_REACH = 256  # code points to look at around a place; far more than any real character has


def next_column(line: str, column: int) -> int:
    return column + sum(map(len, characters(line[column : column + _REACH])[:1]))


def previous_column(line: str, column: int) -> int:
    return column - sum(map(len, characters(line[max(0, column - _REACH) : column])[-1:]))


def fitting(text: str, width: int) -> int:
    """How much of the text fits in `width` cells, in whole characters."""
    if text.isascii():
        return max(0, min(len(text), width))
    column = 0
    for character in characters(text[: width * 8]):
        width -= width_of(character)
        if width < 0:
            break
        column += len(character)
    return column


def row_starts(line: str, width: int) -> list[int]:
    """The column at which each row begins. A row may have one space more than `width`.

    >>> row_starts("the cat sat on", 7)
    [0, 8]
    """
    return [0] if len(line) * 2 <= width else _wrapper(max(2, width))[line]


@lru_cache(maxsize=4)
def _wrapper(width: int) -> Memo[list[int]]:
    def first_row(text: str) -> int:
        fits = fitting(text, width) or next_column(text, 0)
        return fits if fits == len(text) else text.rfind(" ", 0, fits + 1) + 1 or fits

    # Rows are remembered by their text, so an edit to a long line measures only a few again.
    rows = Memo(first_row, budget=5_000_000)

    def wrap(line: str) -> list[int]:
        starts, reach = [0], width + 1 if line.isascii() else width * 3 + 16
        while (start := starts[-1] + rows[line[starts[-1] : starts[-1] + reach]]) < len(line):
            starts.append(start)
        return starts

    return Memo(wrap, budget=3_000_000)
