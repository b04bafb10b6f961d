"""Sentences from a file: the lines of a text, or one column of a table."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import PurePath
from typing import NamedTuple

from encoders.display.visible import LINE_BREAK
from encoders.errors import InputError
from encoders.files import tables
from encoders.files.reading import Batch as Batch
from encoders.files.reading import Reading as Reading
from encoders.files.reading import WhichColumn as WhichColumn
from encoders.files.reading import is_folder
from encoders.files.reading import is_table as is_table
from encoders.files.text import Limit, name_of, read_blocks, split_lines
from encoders.settings import DEFAULTS, Settings
from encoders.text.tokens import whole_characters

_SEPARATORS = {".csv": ",", ".tsv": "\t", ".tab": "\t"}
_JSON_LINES = (".jsonl", ".ndjson")
_FIELD = re.compile(r"((?:\\\||[^|])*+)\|")
_FENCE = re.compile(r"```\w*\s*")
_BATCH = 2_000


def read_sentences(
    path: str,
    reading: Reading,
    limit: Limit | None = None,
    warn: tables.Warn = lambda message: None,
) -> Iterator[Batch]:
    """Stream a file. In a plain text, `label` and `id` switch on the form `id | label | text`."""
    blocks = read_blocks(path, reading.encoding, limit)
    if not is_table(path, reading):
        form = Settings(labels=reading.label is not None, ids=reading.id is not None)
        first = 1
        for block in blocks:
            yield batch_of(block, first, form)
            first += len(block)
        return
    name = name_of(path)
    try:
        table = _open_table(
            path, chain.from_iterable(blocks), reading, lambda m: warn(f"{name}: {m}")
        )
        yield from _table_batches(table, reading)
    except InputError as error:
        if not str(error).startswith((name, "--encoding")):
            error.args = (f"{name}: {error}",)
        raise


def columns_of(path: str, reading: Reading) -> list[str]:
    lines = chain.from_iterable(read_blocks(path, reading.encoding))
    return _open_table(path, lines, reading, lambda message: None).columns


def form_of(path: str, reading: Reading) -> Settings:
    """Whether the sentences of this file come with IDs, and with labels."""
    return Settings(labels=reading.label is not None, ids=reading.id is not None or is_folder(path))


def is_blank(line: str) -> bool:
    """A blank line is no sentence. A lone `LINE_BREAK` is one: an empty record of a table."""
    return not line or (line.isspace() and LINE_BREAK not in line)


class Parts(NamedTuple):
    id: str
    label: str
    start: int  # where the text begins


def parts_of(line: str, settings: Settings) -> Parts:
    """
    >>> parts_of("spam | win a prize", Settings(labels=True))
    Parts(id='', label='spam', start=6)
    """
    found, start = [], 0
    for is_on in (settings.ids, settings.labels):
        field = _FIELD.match(line, start) if is_on and "|" in line else None
        found.append(field[1].strip().replace("\\|", "|") if field else "")
        start = field.end() if field else start
    return Parts(found[0], found[1], start)


def batch_of(lines: list[str], first: int = 1, settings: Settings = DEFAULTS) -> Batch:
    """The sentences among some lines of plain text."""
    numbers = [n for n, line in enumerate(lines, first) if line.strip() or not is_blank(line)]
    texts = [lines[number - first] for number in numbers]
    if not (settings.ids or settings.labels):
        return Batch(numbers, texts)
    parts = [parts_of(text, settings) for text in texts]
    return Batch(
        numbers,
        [text[part.start :].lstrip(" ") for text, part in zip(texts, parts, strict=True)],
        [part.id for part in parts] if settings.ids else None,
        [part.label for part in parts] if settings.labels else None,
    )


def as_lines(batches: Iterable[Batch]) -> Iterator[str]:
    """Each record as one line of plain text, which `batch_of` reads back."""
    for batch in batches:
        heads = [column for column in (batch.ids, batch.labels) if column is not None]
        for text, *head in zip(batch.texts, *heads, strict=True):
            line = " | ".join([*(cell.replace("|", "\\|") for cell in head), text])
            yield LINE_BREAK.join(split_lines(line)) if line.strip() else LINE_BREAK


def _open_table(
    path: str, lines: Iterator[str], reading: Reading, warn: tables.Warn
) -> tables.Table:
    suffix = PurePath(path).suffix.lower()
    head = list(islice(lines, 10))
    lines = chain(head, lines)
    if head and _FENCE.fullmatch(head[0]):  # it was copied out of Markdown
        lines = ("" if _FENCE.fullmatch(line) else line for line in lines)
    if suffix in _JSON_LINES or (suffix not in _SEPARATORS and "".join(head).lstrip()[:1] == "{"):
        return tables.json_lines(lines)
    wanted = tables.column_key(reading.column or "text")
    wanted = "text" if wanted.isdecimal() else wanted
    return tables.delimited(
        lines, _SEPARATORS.get(suffix, "\t"), wanted, not reading.no_header, warn
    )


def _table_batches(table: tables.Table, reading: Reading) -> Iterator[Batch]:
    if not table.columns:
        return
    label, id_ = (
        None if n is None else _find(n, table.columns) for n in (reading.label, reading.id)
    )
    text = _text_column(reading, table.columns)
    while rows := list(islice(table.rows, _BATCH)):
        texts, ids, labels = (
            None if at is None else [whole_characters(cells[at]) for _, cells in rows]
            for at in (text, id_, label)
        )
        ids, labels = (cells and [cell.strip() for cell in cells] for cells in (ids, labels))
        yield Batch([line for line, _ in rows], texts or [], ids, labels)


def _text_column(reading: Reading, columns: list[str]) -> int:
    if reading.column is not None:
        return _find(reading.column, columns)
    if "text" in map(tables.column_key, columns):
        return _find("text", columns)
    named = [at for at, name in enumerate(columns) if name]
    if len(named) == 1:
        return named[0]
    raise WhichColumn(
        f"say which column holds the text, with --column: {_listed(columns)}", columns
    )


def _find(wanted: str, columns: list[str]) -> int:
    key = tables.column_key(wanted)
    matches = [at for at, name in enumerate(columns) if tables.column_key(name) == key]
    if len(matches) == 1:
        return matches[0]
    if key.isdecimal() and 1 <= int(key) <= len(columns):
        return int(key) - 1
    problem = "several columns are" if matches else "no column is"
    raise InputError(f'{problem} called "{wanted}". Give a name or a number: {_listed(columns)}')


def _listed(columns: list[str]) -> str:
    return ", ".join(f'{at} "{name[:40]}"' for at, name in enumerate(columns[:40], 1))
