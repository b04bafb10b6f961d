"""Write rows as a table for people, as CSV for spreadsheets, or as JSON Lines for programs."""

import csv
import json
from collections.abc import Iterator
from itertools import chain, islice
from typing import TextIO

from rich.cells import set_cell_size

from encoders.display.visible import FILLER, figure, is_control, visible
from encoders.display.width import measurable, width_of
from encoders.errors import InputError
from encoders.files.rows import Encoded
from encoders.vocabulary import Vocabulary

MOST_DENSE_CELLS = 50_000_000
ALWAYS_DENSE = 500  # up to this many columns, the output stays in proportion to the text
_TEXT_WIDTH = 28
_to_json = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode


def json_line(value: object) -> str:
    """Readable JSON in which no control character is left raw."""
    line = _to_json(value)
    if line.isprintable():
        return line
    return "".join(f"\\u{ord(c):04x}" if is_control(c) else c for c in line)


def write_jsonl(rows: Iterator[Encoded], vocabulary: Vocabulary, shape: str, out: TextIO) -> None:
    entries = vocabulary.entries
    for about, text, vector, ids in rows:
        record: dict[str, object] = {**about, "word": text} if shape == "one-hot" else {**about}
        if ids is not None:
            record["ids"] = ids
        record["vector"] = {entries[slot]: value for slot, value in sorted(vector.nonzero.items())}
        record["unknown"] = vector.unknown
        out.write(json_line(record) + "\n")


def write_csv(rows: Iterator[Encoded], vocabulary: Vocabulary, shape: str, out: TextIO) -> None:
    """Columns that are not entries start with `_`, as `line` and `text` may well be entries."""
    rows = rows if shape == "ids" else _within_limit(rows, len(vocabulary))
    first = list(islice(rows, 1))
    names = [*(first[0].about if first else ["line"]), "word" if shape == "one-hot" else "text"]
    columns = ["_ids"] if shape == "ids" else map(no_formula, vocabulary)
    csv.writer(out).writerow([*(f"_{name}" for name in names), *columns])
    # Text is always quoted, so that a spreadsheet that splits at semicolons finds no new cell.
    front = csv.writer(out, lineterminator="", quoting=csv.QUOTE_NONNUMERIC)
    for about, text, vector, ids in chain(first, rows):
        front.writerow([*map(no_formula, about.values()), no_formula(text)])
        if ids is not None:
            out.write(f",{' '.join(map(str, ids))}\r\n")
            continue
        done = 0
        for slot, value in sorted(vector.nonzero.items()):
            out.write(f"{',0' * (slot - done)},{value}")
            done = slot + 1
        out.write(",0" * (vector.size - done) + "\r\n")


def no_formula(cell: int | str) -> int | str:
    """Spreadsheets run a cell that starts like a formula. A leading `'` keeps it text.

    >>> no_formula("=1+1")
    "'=1+1"
    """
    risky = isinstance(cell, str) and cell.lstrip().startswith(tuple("=+-@＝＋－＠"))
    return f"'{cell}" if risky else cell


def write_table(
    rows: Iterator[Encoded],
    vocabulary: Vocabulary,
    shape: str,
    out: TextIO,
    room: int | None = None,
) -> None:
    """Aligned columns. If they need more than `room`, each row lists what is not zero."""
    names = [visible(entry) for entry in vocabulary]
    widths = [max(width_of(name), 5 if shape == "tfidf" else 2) + 1 for name in names]
    is_dense = shape != "ids" and (room is None or sum(widths) + _TEXT_WIDTH + 6 <= room)
    rows = _within_limit(rows, len(vocabulary)) if is_dense else rows
    head = list(islice(rows, 200))
    width = max([4, *(width_of(_caption(row)) for row in head)])
    width = min(width, _TEXT_WIDTH + (len(head[0].about) - 1) * 8 if head else width)
    if is_dense:
        columns = "".join(" " * (w - width_of(n)) + n for n, w in zip(names, widths, strict=True))
        out.write(f" line {'text':{width}}{columns}\n")
    zeros = ["0".rjust(each) for each in widths]
    for row in chain(head, rows):
        values = [(slot, figure(value)) for slot, value in sorted(row.vector.nonzero.items())]
        if row.ids is not None:
            body = "  " + " ".join(map(str, row.ids))
        elif is_dense:
            cells = zeros.copy()
            for slot, value in values:
                cells[slot] = f" {value}".rjust(widths[slot])
            body = "".join(cells)
        else:
            body = "  " + ", ".join(f"{names[slot]} {value}" for slot, value in values)
        if row.vector.unknown:
            body += "  unknown: " + visible(", ".join(row.vector.unknown))
        caption = _caption(row)
        if width_of(caption) > width:
            caption = set_cell_size(measurable(caption), width - 3).replace(FILLER, "") + "..."
        caption += " " * (width - width_of(caption))
        out.write(f"{row.about['line']:5} {caption}{body}\n")


def _caption(row: Encoded) -> str:
    return visible(" | ".join(map(str, [*list(row.about.values())[1:], row.text[:200]])))


def _within_limit(rows: Iterator[Encoded], columns: int) -> Iterator[Encoded]:
    """Refuse a sea of zeros before any of it is written."""
    if columns <= ALWAYS_DENSE:
        return rows
    most = MOST_DENSE_CELLS // columns
    held = list(islice(rows, most + 1))
    if len(held) > most:
        raise InputError(
            f"{columns:,} columns and over {most:,} rows make more than {MOST_DENSE_CELLS:,} "
            "cells, nearly all zeros. Use a sparse format: jsonl, mtx or npz"
        )
    return iter(held)
