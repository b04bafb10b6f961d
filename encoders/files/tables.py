"""Tables as people save them: any common separator, a title on top, empty rows, stray quotes.

`csv` and `json` do the parsing. This decides the separator, the header and what quotes mean.
"""

import csv
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice, pairwise

from encoders.errors import InputError
from encoders.files.text import LONGEST_LINE

Record = tuple[int, list[str]]  # the line on which it starts, and its cells
Warn = Callable[[str], None]

_SEPARATORS = "\t;,|"
_SAMPLE = 10_000  # lines read ahead to settle the form of the table
_HEAD = 200
_ONE_A_LINE = "JSON Lines has one whole object a line, and no list around them"


@dataclass(frozen=True)
class Table:
    columns: list[str]
    rows: Iterator[Record]


def column_key(name: str) -> str:
    return name.strip().casefold()


def delimited(lines: Iterator[str], usual: str, wanted: str, has_header: bool, warn: Warn) -> Table:
    """Read CSV or TSV. `usual` is its extension's separator, and `wanted` a likely column."""
    csv.field_size_limit(LONGEST_LINE)
    sample = list(islice(lines, _SAMPLE))
    separator, start, width = _layout(sample[:_HEAD], usual, wanted, has_header)
    quoted = separator != "\t" or _quotes_pair_up(sample[start:], width)
    rows = _rows(chain(sample[start:], lines), start + 1, separator, width, quoted, warn)
    if not has_header:
        return Table([str(number + 1) for number in range(width)], rows)
    return Table([name.strip() for name in next(rows, (0, []))[1]], rows)


def _layout(head: list[str], usual: str, wanted: str, has_header: bool) -> tuple[str, int, int]:
    """The separator, the index of the first line of the table, and its number of columns."""
    first = 0
    separators = usual + _SEPARATORS.replace(usual, "")
    if head and (hint := re.fullmatch(r'"?sep=(.)"?\W*', head[0])):  # Excel's way to say it
        separators, first = hint[1], 1
    layouts = []
    for separator in separators:
        reader = csv.reader(head[first:], delimiter=separator, skipinitialspace=True)
        rows, start = [], first
        for cells in reader:
            if "".join(cells).strip():
                rows.append((start, cells))
            start = first + reader.line_num
        if rows:
            evidence, start, width = _find_header(rows, wanted if has_header else None)
            layouts.append((evidence, separator, start, width))
    return max(layouts, key=lambda layout: layout[0])[1:] if layouts else (usual, 0, 1)


def _find_header(rows: list[Record], wanted: str | None) -> tuple[tuple[float, ...], int, int]:
    """How well this parse looks like a table, and where and how wide that table is."""
    width, agreeing = Counter(len(cells) for _, cells in reversed(rows)).most_common(1)[0]
    named = [row for row in rows[:10] if any(column_key(cell) == wanted for cell in row[1])]
    start = rows[0][0]
    if wanted is not None:
        start, cells = (
            max(named, key=lambda row: len(row[1]) > 1) if named else _under_title(rows, width)
        )
        width = len(cells)
    is_wide = width > 1 and (bool(named) or agreeing > len(rows) / 2)
    return (bool(named), is_wide * agreeing / len(rows), is_wide * width), start, width


def _under_title(rows: list[Record], width: int) -> Record:
    """A title fills only its first cell. Over one column, only a gap below it gives it away."""
    if width > 1:
        return next((row for row in rows[:10] if len(row[1]) >= width and any(row[1][1:])), rows[0])
    after_gaps = [b for a, b in pairwise(rows[:10]) if b[0] > a[0] + 1]
    return after_gaps[0] if len(after_gaps) == 1 and after_gaps[0] in rows[1:-1][:2] else rows[0]


def _records(
    lines: Iterable[str], separator: str, quoted: bool
) -> Iterator[tuple[list[str], list[str] | None]]:
    """Each record's lines and its cells; no cells if its quotes do not pair up."""
    taken: list[str] = []

    def feed() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line + "\n"

    reader = csv.reader(
        feed(),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=separator != "\t",
        strict=True,
    )
    try:
        for cells in reader:
            yield taken, cells
            taken = []
    except csv.Error:
        yield taken, None


def _swallows_rows(taken: list[str], separator: str, width: int) -> bool:
    """Whether a quoted cell runs over lines that could each be a row of their own."""
    filled = [line for line in taken if line.strip()]
    return (
        len(filled) > 1 and width > 1 and all(row.count(separator) >= width - 1 for row in filled)
    )


def _quotes_pair_up(sample: list[str], width: int) -> bool:
    """Much tab-separated text quotes nothing, and there a quote is a character like any other."""
    records = list(_records(sample, "\t", quoted=True))
    if len(sample) > _SAMPLE - _HEAD:
        records.pop()  # the sample may end in the middle of it
    return all(cells is not None and not _swallows_rows(t, "\t", width) for t, cells in records)


def _rows(
    lines: Iterator[str], line: int, separator: str, width: int, quoted: bool, warn: Warn
) -> Iterator[Record]:
    for taken, cells in _records(lines, separator, quoted):
        merges = len(taken) > 1 and _swallows_rows(taken, separator, width)
        if quoted and separator == "\t" and (cells is None or merges):
            yield from _rows(chain(taken, lines), line, separator, width, False, warn)
            return
        if cells is None:
            raise InputError(
                f'line {line}: the quotes do not pair up. Inside a quoted cell, write " as ""'
            )
        if merges:
            warn(f"lines {line}-{line + len(taken) - 1} are read as one row, as its quotes say")
        if len(cells) > width and "".join(cells[width:]).strip():
            if width > 1:
                raise InputError(
                    f"line {line} has {len(cells)} cells, but the table has {width} columns. "
                    f"Put quotes around a cell that holds {separator!r}"
                )
            cells = ["\n".join(taken)]  # with one column, a separator can only be text
        if "".join(cells).strip():
            yield line, cells + [""] * (width - len(cells))
        line += len(taken)


def json_lines(lines: Iterator[str]) -> Table:
    """Read one JSON object, or one string, a line."""
    records = (_json_record(n, line) for n, line in enumerate(lines, 1) if line.strip())
    sample = list(islice(records, _SAMPLE))
    names = {column_key(name): name.strip() for _, record in sample for name in record}

    def rows() -> Iterator[Record]:
        for line, record in chain(sample, records):
            if record:
                cells = {column_key(name): _cell(value) for name, value in record.items()}
                yield line, [cells.get(key, "") for key in names]

    return Table(list(names.values()), rows())


def _json_record(line: int, text: str) -> tuple[int, dict[str, object]]:
    try:
        value = json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", error)
        raise InputError(f"line {line} is not JSON ({cause}). {_ONE_A_LINE}") from None
    if not isinstance(value, str | dict):
        raise InputError(f"line {line} is not a JSON object. {_ONE_A_LINE}")
    return line, value if isinstance(value, dict) else {"text": value}


def _cell(value: object) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    return " ".join(map(_cell, value)) if isinstance(value, list) else json.dumps(value)
