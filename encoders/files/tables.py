"""What all tables share: which row is the header, and which columns are wanted.

The header is the first row. Nothing further down is taken for it, except under a title.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from encoders.errors import InputError
from encoders.files.reading import Batch, ProbablyData, Reading, Warn, WhichColumn

ROWS_AT_ONCE = 10_000
NUMBER = re.compile(r"[-+]?(\d+([.,]\d+)*\.?|\.\d+)([eE][-+]?\d+)?")
_LONGEST_TITLE = 5  # rows

Columns = tuple[Sequence[int], list[list[str]]]  # the lines of some rows, and their cells by column


class Rows(NamedTuple):
    """Some rows that are not blank."""

    lines: Sequence[int]  # where each starts
    cells: list[list[str]]


@dataclass(frozen=True)
class Table:
    columns: list[str]
    read: Callable[[list[int]], Iterator[Columns]]  # takes the indexes of the wanted columns


def column_key(name: str) -> str:
    return name.strip().casefold()


def batches_from(table: Table, reading: Reading) -> Iterator[Batch]:
    if not table.columns:
        return
    wanted = {"texts": _text_column(reading, table.columns)}
    for part, name in (("ids", reading.id), ("labels", reading.label)):
        if name is not None:
            wanted[part] = _find(name, table.columns)
    for lines, (texts, *others) in table.read(list(wanted.values())):
        trimmed = [list(map(str.strip, cells)) for cells in others]
        yield Batch(lines, **dict(zip(wanted, [texts, *trimmed], strict=True)))


def under_header(chunks: Iterator[Rows], reading: Reading, warn: Warn) -> Table:
    """Make a table of rows of cells, be they from CSV or from a spreadsheet."""
    first = next((rows for rows in chunks if rows.cells), Rows([], [[]]))
    at = 0 if reading.no_header else rows_of_title(first, reading)
    columns = [name.strip() for name in first.cells[at]]
    if reading.no_header:
        columns = [str(number + 1) for number in range(len(columns))]
    else:
        if at and not names_text(columns, reading):
            raise _title_or_header(first, at, columns)
        if at:
            top, bottom = first.lines[0], first.lines[at - 1]
            skipped = f"line {top} is" if at == 1 else f"lines {top}-{bottom} are"
            warn(f"{skipped} skipped as a title")
        first = Rows(first.lines[at + 1 :], first.cells[at + 1 :])
        _refuse_data_as_header(columns, first, reading)
    if len(columns) == 1:  # wider rows are then the cause to name, before any missing column
        next(_pick(iter([first]), 1, []))
    return Table(columns, partial(_pick, chain([first], chunks), len(columns)))


def rows_of_title(rows: Rows, reading: Reading) -> int:
    """How many rows on top look like a title: they fill one cell, above a row that fills more."""
    for at, cells in enumerate(rows.cells[: _LONGEST_TITLE + 1]):
        if "".join(cells[1:]).strip():
            # Several such rows could be a column of texts, unless something sets them apart.
            has_gap = rows.lines[at] - rows.lines[0] > at
            is_padded = len(rows.cells[0]) >= len(cells)
            is_title = at == 1 or has_gap or is_padded or rows.cells[0][0].startswith("#")
            is_header = names_text(rows.cells[0], reading)
            if is_header and (at > 1 or not names_text(cells, reading)):
                return 0
            return at if is_title else 0
    return 0


def names_text(cells: list[str], reading: Reading) -> bool:
    """Whether this row holds the name of the column of texts."""
    wanted = reading.column or "text"
    return not _is_number(wanted, cells) and column_key(wanted) in map(column_key, cells)


def _title_or_header(rows: Rows, at: int, columns: list[str]) -> WhichColumn:
    top = rows.cells[0][0].strip()[:40]
    return WhichColumn(
        f"line {rows.lines[0]} fills one cell, but line {rows.lines[at]} has {len(columns)} cells. "
        f'If "{top}" is a title, say --column NAME: {_listed(columns, numbered=False)}. If it is '
        "the header, name it with --column, and put quotes around cells that hold a separator",
        columns,
        answers=columns,
    )


def _refuse_data_as_header(columns: list[str], below: Rows, reading: Reading) -> None:
    """A column that goes by number proves nothing about the first row, so look at that row."""
    given = [name for name in (reading.column, reading.label, reading.id) if name is not None]
    keys = list(map(column_key, columns))
    is_named = any(not _is_number(name, columns) and column_key(name) in keys for name in given)
    if reading.column is None or not _is_number(reading.column, columns) or is_named:
        return
    for at, key in enumerate(keys):
        recurs = key and any(column_key(row[at]) == key for row in below.cells if len(row) > at)
        if recurs or NUMBER.fullmatch(key):
            sign = "recurs in its column" if recurs else "is a number"
            raise ProbablyData(
                f'the first row is probably data, as "{columns[at][:40]}" {sign}. If so, add '
                "--no-header. If it is the header, say --column NAME instead of a number",
                columns,
            )


def _pick(chunks: Iterator[Rows], width: int, wanted: list[int]) -> Iterator[Columns]:
    for lines, rows in chunks:
        if set(map(len, rows)) - {width}:
            rows = list(map(partial(_fitted, width), lines, rows, strict=False))
        yield lines, [list(map(itemgetter(at), rows)) for at in wanted]


def _fitted(width: int, line: int, cells: list[str]) -> list[str]:
    if "".join(cells[width:]).strip():
        raise InputError(
            f"line {line} has {len(cells)} cells, but the first row has {width}. "
            "Put quotes around a cell that holds the separator, or delete what is above the header"
        )
    return cells + [""] * (width - len(cells))


def _text_column(reading: Reading, columns: list[str]) -> int:
    if reading.column is not None:
        return _find(reading.column, columns)
    if names_text(columns, reading):
        return _find("text", columns)
    named = [at for at, name in enumerate(columns) if name]
    if len(named) == 1 or len(columns) == 1:
        return max(named, default=0)
    numbers = [str(at + 1) for at in range(len(columns))]
    answers = [n if _is_number(n, columns) else c for n, c in zip(numbers, columns, strict=True)]
    raise WhichColumn(
        f"say which column holds the text, with --column: {_listed(columns)}", columns, answers
    )


def _is_number(wanted: str, columns: list[str]) -> bool:
    """Whether this is a column's number. pandas' own names, 0, 1, 2, stay names."""
    key, names = column_key(wanted), list(filter(None, columns))
    if key in names and names == [str(at) for at in range(len(names))]:
        return False
    return key.isdecimal() and len(key) < 9 and 1 <= int(key) <= len(columns)


def _find(wanted: str, columns: list[str]) -> int:
    if _is_number(wanted, columns):
        return int(wanted) - 1
    matches = [at for at, name in enumerate(columns) if column_key(name) == column_key(wanted)]
    if len(matches) == 1:
        return matches[0]
    problem = "several columns are" if matches else "no column is"
    raise InputError(f'{problem} called "{wanted}". Give a name or a number: {_listed(columns)}')


def _listed(columns: list[str], numbered: bool = True) -> str:
    names = [f'"{name[:40]}"' for name in columns[:40]]
    return ", ".join(f"{at} {name}" if numbered else name for at, name in enumerate(names, 1))
