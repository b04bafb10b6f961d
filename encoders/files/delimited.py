"""CSV and TSV. `csv` does the parsing; this decides the separator and what quotes mean."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, compress, islice, pairwise, repeat, tee
from operator import add, itemgetter
from typing import Any

from encoders.errors import InputError
from encoders.files.reading import Reading, Warn
from encoders.files.tables import ROWS_AT_ONCE, Rows, Table, names_text, rows_of_title, under_header
from encoders.files.text import LONGEST_LINE

_SEPARATORS = "\t;,|"
_HEAD = 200  # lines that settle the separator
_EXCELS_HINT = re.compile(r'"?sep=([^"])"?\W*')


def delimited(lines: Iterator[str], usual: str, reading: Reading, warn: Warn) -> Table:
    """`usual` is the separator that the file's extension suggests."""
    csv.field_size_limit(LONGEST_LINE)
    head = list(islice(lines, _HEAD))
    if head and (hint := _EXCELS_HINT.fullmatch(head[0])):
        separator, head[0] = hint[1], ""
    else:
        candidates = usual + _SEPARATORS.replace(usual, "")  # of equals, the first wins
        separator = max(candidates, key=lambda each: _fit(head, each, each == usual, reading))
    return under_header(_quoted(chain(head, lines), separator, warn), reading, warn)


def _fit(head: list[str], separator: str, is_usual: bool, reading: Reading) -> tuple[int, float]:
    """How surely the header then names the column of texts, and the share of rows as wide."""
    cells, _ = _take(_reader(head, separator, strict=False))
    rows = _without_blanks(cells, _starts(cells, len(head)), head, 1)
    title = 0 if reading.no_header else rows_of_title(rows, reading)
    table = rows.cells[title:] or [[]]
    is_named = not reading.no_header and names_text(table[0], reading)
    share = sum(len(row) == len(table[0]) > 1 for row in table) / len(table)
    if is_named and not title:
        return 2 if share else 1, share
    if is_usual:
        return is_named, share
    if not title:
        return 0, share if share > 0.5 else 0
    # Under a title, this may just be one column, in whose texts the sign occurs.
    if names_text(rows.cells[0], reading):
        is_table = len(table) > 2 and share == 1
    else:
        is_table = len(table) > 1 and (share > 0.5 if is_named else share == 1)
    return (is_named, share) if is_table else (0, 0)


def _reader(lines: Iterable[str], separator: str, strict: bool = True) -> Any:
    ended = map(add, lines, repeat("\n"))
    return csv.reader(ended, delimiter=separator, skipinitialspace=separator != "\t", strict=strict)


def _quoted(lines: Iterator[str], separator: str, warn: Warn) -> Iterator[Rows]:
    """Rows as their quotes say; or, once tab-separated text proves to quote nothing, by line."""
    parsed, raw = tee(lines)
    reader = _reader(parsed, separator)
    has_joined = False
    while True:
        before = reader.line_num
        rows, is_broken = _take(reader)
        taken = list(islice(raw, reader.line_num - before))
        if not taken:
            return
        starts = _starts(rows, len(taken))
        joined = (
            [(a, b) for a, b in pairwise(starts) if b - a > 1] if len(taken) > len(rows) else []
        )
        doubtful = [(a, b) for a, b in joined if _could_be_rows(taken[a:b], separator)]
        has_strays = is_broken or (doubtful and not _is_by_the_book(rows, taken))
        if separator == "\t" and has_strays and not has_joined:
            del reader, parsed  # or `tee` would keep every line for them
            yield from _unquoted(chain(taken, raw), before + 1)
            return
        if is_broken:
            raise _unpaired(before + 1 + starts[-1])
        for a, b in doubtful[: 0 if has_joined else 1]:
            warn(f"lines {before + a + 1}-{before + b} are read as one row, as its quotes say")
        has_joined = has_joined or bool(joined)
        yield _without_blanks(rows, starts, taken, before + 1)


def _take(reader: Any) -> tuple[list[list[str]], bool]:
    """The next rows, and whether a fault in the quotes ended them."""
    rows: list[list[str]] = []
    try:
        rows.extend(islice(reader, ROWS_AT_ONCE))
    except csv.Error:
        return rows, True
    return rows, False


def _starts(rows: list[list[str]], lines: int) -> Sequence[int]:
    """The index of each row's first line, and of the line after the last row."""
    if lines == len(rows):
        return range(lines + 1)
    return list(accumulate((1 + "".join(cells).count("\n") for cells in rows), initial=0))


def _without_blanks(
    rows: list[list[str]], starts: Sequence[int], lines: list[str], first: int
) -> Rows:
    """Blank lines and bare separators are no rows, but `""` is one."""
    numbers = list(map(add, starts[:-1], repeat(first)))
    if all(rows) and all(map(str.strip, map(itemgetter(0), rows))):
        return Rows(numbers, rows)
    places = zip(rows, starts, strict=False)
    is_row = ['"' in lines[at] or "".join(cells).strip() for cells, at in places]
    return Rows(list(compress(numbers, is_row)), list(compress(rows, is_row)))


def _could_be_rows(lines: list[str], separator: str) -> bool:
    """Whether the lines that a quoted cell runs over could each be a row of their own."""
    filled = list(filter(str.strip, lines))
    return len(filled) > 1 and all(line.count(separator) > 0 for line in filled)


def _is_by_the_book(rows: list[list[str]], lines: list[str]) -> bool:
    """Whether the quotes stand where a program puts them: everywhere, or just where needed."""
    written = io.StringIO()
    csv.writer(written, delimiter="\t", lineterminator="\n").writerows(rows)
    return written.getvalue() == "\n".join([*lines, ""]) or lines[0].lstrip("\t").startswith('"')


def _unquoted(lines: Iterator[str], first: int) -> Iterator[Rows]:
    width = 0
    while taken := list(islice(lines, ROWS_AT_ONCE)):
        cells = [line.split("\t") for line in taken]
        rows = _without_blanks(cells, range(len(taken) + 1), taken, first)
        width = width or min(map(len, rows.cells[:1]), default=0)
        for line, row in zip(*rows, strict=True):
            if len(row) < width and '"' in row[0] + row[-1]:  # half of a cell that was quoted
                raise _unpaired(line)
        yield rows
        first += len(taken)


def _unpaired(line: int) -> InputError:
    return InputError(
        f'line {line}: the quotes do not pair up. Inside a quoted cell, write " as ""'
    )
