"""A view as Markdown. What lines up on screen becomes a table, and users' text stays text."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from encoders.display.visible import visible
from encoders.display.width import width_of
from tui.drawing.rows import SEAM, Row

Table = Sequence[Sequence[str]]  # its first row is the header

_MEANINGFUL = re.compile(r"[\\`*_\[\]<>|~&#$!@]|:(?=\S)|(?<=www)\.", re.IGNORECASE)
_STARTS_A_BLOCK = re.compile(r"^(\d*)([-+=.)])(?=[-+= ]|$)")
_DRAWING = re.compile("[ ▸↓\u2500-\u259f\u25cf\u2800-\u28ff]*")  # lines, bars and dots
_CELL = re.compile(r"\S+(?: \S+)*")


class _Cell(NamedTuple):
    start: int
    end: int
    text: str


def escaped(text: str) -> str:
    r"""
    >>> print(escaped("a|b <i>*c*</i>"))
    a\|b \<i\>\*c\*\</i\>
    """
    return _MEANINGFUL.sub(r"\\\g<0>", visible(text))


def paragraph(text: str) -> str:
    return _STARTS_A_BLOCK.sub(r"\1\\\2", escaped(text.strip()))


def table(rows: Table) -> str:
    header, *rest = (f"| {' | '.join(map(escaped, row))} |" for row in rows)
    return "\n".join([header, "|" + " --- |" * len(rows[0]), *rest])


def blocks(rows: Sequence[Row]) -> Iterator[str]:
    """Paragraphs and tables. Of two blocks that stand side by side, the left comes first."""
    for is_double, run in groupby(rows, key=lambda row: _seam(row) is not None):
        if is_double:
            halves = [(row[:at], row[at + 1 :]) for row in run if (at := _seam(row)) is not None]
            for side in zip(*halves, strict=True):
                yield from blocks(side)
        else:
            yield from _single(list(run))


def _seam(row: Row) -> int | None:
    return next((at for at, span in enumerate(row) if span.style == SEAM), None)


def _single(rows: list[Row]) -> Iterator[str]:
    filled = (row for row in rows if not _is_only_fill(row))
    for has_columns, some in groupby(filled, key=lambda row: len(_cells(row)) > 1):
        run = list(some)
        if not has_columns:
            yield from (paragraph(cell.text) for row in run for cell in _cells(row))
            continue
        read = list(map(_cells, run))
        is_header = all(span.style for span in run[0] if span.text.strip()) and len(run) > 1
        is_header &= not any(span.style.startswith("heat") for span in run[0])
        yield table(_in_columns(read if is_header else [[], *read]))


def _is_only_fill(row: Row) -> bool:
    """The lower half of a row of tall cells."""
    return len(row) > 1 and not any(span.text.strip() or span.style == "" for span in row[1:])


def _cells(row: Row) -> list[_Cell]:
    cells: list[_Cell] = []
    x, is_prose = 0, any("key=" in span.style for span in row)
    for text in ["".join(span.text for span in row)] if is_prose else (span.text for span in row):
        for found in () if _DRAWING.fullmatch(text) else _CELL.finditer(text):
            start = x + width_of(text[: found.start()])
            cells.append(_Cell(start, start + width_of(found[0]), found[0]))
        x += width_of(text)
    return cells


def _in_columns(rows: list[list[_Cell]]) -> list[list[str]]:
    """The fullest row says where the columns are, and every cell goes to the nearest."""
    columns = max(rows, key=len)

    def column_of(cell: _Cell) -> int:
        gaps = [max(each.start - cell.end + 1, cell.start - each.end + 1, 0) for each in columns]
        return gaps.index(min(gaps))

    return [
        [" ".join(cell.text for cell in row if column_of(cell) == at) for at in range(len(columns))]
        for row in rows
    ]
