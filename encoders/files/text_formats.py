"""Write rows as a table for people, as CSV for spreadsheets, or as JSON Lines for programs."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import chain, islice, pairwise
from typing import NamedTuple, TextIO

from rich.cells import set_cell_size

from encoders.display.visible import FILLER, figure, is_control, visible
from encoders.display.width import measurable, width_of
from encoders.errors import InputError
from encoders.files.blocks import Block
from encoders.files.reading import Batch
from encoders.files.tables import NUMBER
from encoders.vocabulary import Vocabulary

MOST_DENSE_CELLS = 50_000_000
ALWAYS_DENSE = 500  # up to this many columns, the output stays in proportion to the text
_TEXT_WIDTH = 28
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")
_PARTS_CELLS = re.compile(r'[",;\t\r\n]')  # some spreadsheets split at semicolons or tabs
_to_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


class _Row(NamedTuple):
    line: int
    names: list[str]  # its ID and its label, if it has them
    text: str
    cells: list[tuple[int, float]]
    unknown: Mapping[str, int]
    ids: list[int] | None


def json_line(value: object) -> str:
    """Readable JSON in which no control character is left raw."""
    line = _to_json(value)
    if line.isprintable():
        return line
    return "".join(f"\\u{ord(c):04x}" if is_control(c) else c for c in line)


def names_in(batch: Batch) -> dict[str, list[str]]:
    """The columns that name a batch's rows, besides their lines."""
    columns = {"id": batch.ids, "label": batch.labels}
    return {name: column for name, column in columns.items() if column is not None}


def write_jsonl(blocks: Iterable[Block], vocabulary: Vocabulary, shape: str, out: TextIO) -> None:
    """What `json_line` would write for each row, with each entry turned into JSON only once."""
    entries = vocabulary.entries
    key_of = cache(lambda slot: f", {json_line(entries[slot])}: ")
    for batch, cells, unknown, ids in blocks:
        fronts = [f'{{"line": {line}' for line in batch.lines]
        fields = {
            **names_in(batch),
            "word": batch.texts if shape == "one-hot" else None,
            "ids": ids,
        }
        for name, column in fields.items():
            if column is not None:
                pairs = zip(fronts, map(repr if name == "ids" else json_line, column), strict=True)
                fronts = [f'{front}, "{name}": {value}' for front, value in pairs]

        pieces = [""] * (2 * len(cells.data))  # a key, its value, the next key, and so on
        pieces[0::2] = map(key_of, cells.indices.tolist())
        pieces[1::2] = map(repr if shape == "tfidf" else cache(repr), cells.data.tolist())
        vectors = ["".join(pieces[2 * a : 2 * b])[2:] for a, b in pairwise(cells.indptr.tolist())]
        missed = [json_line(words) if words else "{}" for words in unknown]
        rows = zip(fronts, vectors, missed, strict=True)
        out.write("".join([f'{a}, "vector": {{{b}}}, "unknown": {c}}}\n' for a, b, c in rows]))


def write_csv(blocks: Iterable[Block], vocabulary: Vocabulary, shape: str, out: TextIO) -> None:
    """Columns that are not entries start with `_`, as `line` and `text` may well be entries."""
    entries = () if shape == "ids" else vocabulary.entries
    blocks = _within_limit(blocks, len(entries))
    first = next(blocks)
    own = ["line", *names_in(first.batch), "word" if shape == "one-hot" else "text"]
    own += ["ids"] if shape == "ids" else []
    header = [*(_unlike(entries, f"_{name}") for name in own), *map(csv_cell, entries)]
    out.write(",".join(header) + "\r\n")
    for row in _rows(chain([first], blocks)):
        parts = [str(row.line), *(f",{_quoted(no_formula(c))}" for c in (*row.names, row.text))]
        done = 0
        if row.ids is not None:
            parts.append(f",{' '.join(map(str, row.ids))}")
        else:
            for slot, value in row.cells:
                parts.append(f"{',0' * (slot - done)},{value}")
                done = slot + 1
        out.write("".join([*parts, ",0" * (len(entries) - done), "\r\n"]))


def _unlike(entries: tuple[str, ...], name: str) -> str:
    return _unlike(entries, f"_{name}") if name in entries else name


def csv_cell(text: str) -> str:
    """A cell that stays one cell, and stays text, in any spreadsheet.

    >>> print(*map(csv_cell, ["cat", "=1+1", "-1", "x;=1+1"]))
    cat '=1+1 -1 "x;=1+1"
    """
    cell = no_formula(text)
    return _quoted(cell) if _PARTS_CELLS.search(cell) else cell


def no_formula(cell: str) -> str:
    """Spreadsheets run a cell that starts like a formula. A leading `'` keeps it text."""
    is_risky = cell.lstrip().startswith(_FORMULA_SIGNS) and not NUMBER.fullmatch(cell.strip())
    return f"'{cell}" if is_risky else cell


def _quoted(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


def write_table(
    blocks: Iterable[Block],
    vocabulary: Vocabulary,
    shape: str,
    out: TextIO,
    room: int | None = None,
) -> None:
    """Aligned columns. If they need more than `room`, each row lists what is not zero."""
    names = [visible(entry) for entry in vocabulary]
    widths = [max(width_of(name), 5 if shape == "tfidf" else 2) + 1 for name in names]
    is_dense = shape != "ids" and (room is None or sum(widths) + _TEXT_WIDTH + 6 <= room)
    rows = _rows(_within_limit(blocks, len(vocabulary) if is_dense else 0))
    head = list(islice(rows, 200))
    width = max([4, *(width_of(_caption(row)) for row in head)])
    width = min(width, _TEXT_WIDTH + len(head[0].names) * 8 if head else width)
    if is_dense:
        columns = "".join(" " * (w - width_of(n)) + n for n, w in zip(names, widths, strict=True))
        out.write(f" line {'text':{width}}{columns}\n")
    zeros = ["0".rjust(each) for each in widths]
    for row in chain(head, rows):
        values = [(slot, figure(value)) for slot, value in row.cells]
        if row.ids is not None:
            body = "  " + " ".join(map(str, row.ids))
        elif is_dense:
            cells = zeros.copy()
            for slot, value in values:
                cells[slot] = f" {value}".rjust(widths[slot])
            body = "".join(cells)
        else:
            body = "  " + ", ".join(f"{names[slot]} {value}" for slot, value in values)
        if row.unknown:
            body += "  unknown: " + visible(", ".join(row.unknown))
        caption = _caption(row)
        if width_of(caption) > width:
            caption = set_cell_size(measurable(caption), width - 3).replace(FILLER, "") + "..."
        caption += " " * (width - width_of(caption))
        out.write(f"{row.line:5} {caption}{body}\n")


def _caption(row: _Row) -> str:
    return visible(" | ".join([*row.names, row.text[:200]]))


def _rows(blocks: Iterable[Block]) -> Iterator[_Row]:
    for batch, cells, unknown, ids in blocks:
        slots, values, names = cells.indices.tolist(), cells.data.tolist(), names_in(batch).values()
        for at, (a, b) in enumerate(pairwise(cells.indptr.tolist())):
            yield _Row(
                batch.lines[at],
                [column[at] for column in names],
                batch.texts[at],
                list(zip(slots[a:b], values[a:b], strict=True)),
                unknown[at],
                ids[at] if ids else None,
            )


def _within_limit(blocks: Iterable[Block], columns: int) -> Iterator[Block]:
    """Refuse a sea of zeros before any of it is written."""
    if columns <= ALWAYS_DENSE:
        return iter(blocks)
    held, rows, most = [], 0, MOST_DENSE_CELLS // columns
    for block in blocks:
        held.append(block)
        rows += len(block.batch.texts)
        if rows > most:
            raise InputError(
                f"{columns:,} columns and over {most:,} rows make more than {MOST_DENSE_CELLS:,} "
                "cells, nearly all zeros. Use a sparse format: jsonl, mtx or npz"
            )
    return iter(held)
