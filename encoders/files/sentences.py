"""Sentences from wherever they are kept: a text, a table, a folder or a workspace.

The extension picks the reader. Each yields batches, so that any amount can stream.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain

from encoders.errors import InputError
from encoders.files import workspaces
from encoders.files.delimited import delimited
from encoders.files.folders import texts_in
from encoders.files.lines import batch_of, in_parts
from encoders.files.reading import (
    JSON,
    PARQUET,
    SEPARATORS,
    SPREADSHEETS,
    Batch,
    Reading,
    Warn,
    is_folder,
    is_table,
    name_of,
    suffix_of,
)
from encoders.files.records import json_array, json_lines
from encoders.files.tables import Table, batches_from
from encoders.files.text import EDITABLE, Limit, OverLimit, lines_in, read_text
from encoders.settings import DEFAULTS, Settings
from encoders.text.tokens import whole_characters

__all__ = ["Batch", "Reading", "columns_of", "form_of", "read_sentences"]

_FENCED = re.compile(r"\s*```\w* *(\n.*)```\s*", re.DOTALL)
_ARRAY = re.compile(r'\s*\[\s*["{\]]')
_FOLDER_BATCH = 250_000  # characters


def read_sentences(
    path: str, reading: Reading, limit: Limit | None = None, warn: Warn = lambda message: None
) -> Iterator[Batch]:
    """Stream a file. In a plain text, `label` and `id` switch on the form `id | label | text`."""
    name, form = name_of(path), form_of(path, reading)

    def note(message: str) -> None:
        warn(f"{name}: {message}")

    with _naming(name):
        if is_folder(path):
            yield from _folder(path, reading, limit, note)
        elif workspaces.is_workspace(path):
            yield from _workspace(path, reading)
        elif not is_table(path, reading):
            blocks = lines_in(read_text(path, reading.encoding, limit), name)
            yield from _units(blocks, reading.unit, form)
        elif reading.unit in (None, "line"):
            rows = 0  # a JSON array can hold any number on one line
            for batch in batches_from(_table(path, reading, limit, note), reading):
                rows += len(batch.texts)
                if limit:
                    limit.check(name, 0, rows)
                yield batch
        else:
            raise InputError(f"in a table each row is one text, so leave out --unit {reading.unit}")


def columns_of(path: str, reading: Reading) -> list[str]:
    """The names of a table's columns."""
    with _naming(name_of(path)):
        return _table(path, reading, EDITABLE, lambda message: None).columns


def form_of(path: str, reading: Reading) -> Settings:
    """Whether the sentences of this file come with IDs, and with labels."""
    return Settings(labels=reading.label is not None, ids=reading.id is not None or is_folder(path))


@contextmanager
def _naming(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        if not str(error).startswith((f"{name}:", f"{name} is", f"{name} was", "--encoding")):
            error.args = (f"{name}: {error}",)
        raise


def _units(blocks: Iterable[list[str]], unit: str | None, form: Settings) -> Iterator[Batch]:
    if unit == "paragraph":
        yield from (in_parts(numbers, texts, form) for numbers, texts in _paragraphs(blocks))
    elif unit == "file":
        parts, size = [], 0
        for block in filter(None, blocks):
            parts.append("\n".join(block))
            size = _within_limit(size + len(parts[-1]))
        yield in_parts([1], ["\n".join(parts).strip("\n")], form)
    else:
        first = 1
        for block in blocks:
            yield batch_of(block, first, form)
            first += len(block)


def _paragraphs(blocks: Iterable[list[str]]) -> Iterator[tuple[list[int], list[str]]]:
    """Blank lines part them. Each is unwrapped, and numbered by its first line."""
    open_lines: list[str] = []
    number = size = 0
    for block in chain(blocks, [[""]]):
        numbers, texts = [], []
        for line in map(str.strip, block):
            number += 1
            if line:
                open_lines.append(line)
                size += len(line) + 8  # a line costs memory beyond its characters
            elif open_lines:
                numbers.append(number - len(open_lines))
                texts.append(" ".join(open_lines))
                open_lines, size = [], 0
        _within_limit(size)
        yield numbers, texts


def _within_limit(characters: int) -> int:
    if characters > EDITABLE.characters:
        raise OverLimit(f"one text is over the limit of {EDITABLE.characters:,} characters")
    return characters


def _folder(path: str, reading: Reading, limit: Limit | None, warn: Warn) -> Iterator[Batch]:
    """A file's path is its ID, and its sub-folder its label. Whole files are numbered in order."""
    if reading.column is not None:
        raise InputError("a folder has no columns, so leave out --column, or name one table")
    lines: list[int] = []
    texts: list[str] = []
    ids: list[str] = []

    def gathered() -> Batch:
        labels = [id_.partition("/")[0] if "/" in id_ else "" for id_ in ids]
        return Batch(lines, texts, ids, None if reading.label is None else labels)

    size, unit = 0, reading.unit or "file"
    for number, (name, text) in enumerate(texts_in(path, reading.encoding, limit, warn), 1):
        for batch in _units([[text] if unit == "file" else text.split("\n")], unit, DEFAULTS):
            lines += [number] if unit == "file" else batch.lines
            texts += batch.texts
            ids += [whole_characters(name)] * len(batch.texts)
        if (size := size + len(text)) > _FOLDER_BATCH:
            yield gathered()
            lines, texts, ids, size = [], [], [], 0
    yield gathered()


def _workspace(path: str, reading: Reading) -> Iterator[Batch]:
    saved, asked = workspaces.read(path), form_of(path, reading)
    lines = saved.sentences.lines or []
    if saved.fitted is not None and not any(lines):
        raise InputError("it is a fitted workspace, which holds no sentences. Give it as --vocab")
    form = replace(
        asked, labels=asked.labels or saved.settings.labels, ids=asked.ids or saved.settings.ids
    )
    return _units([lines], reading.unit, form)


def _table(path: str, reading: Reading, limit: Limit | None, warn: Warn) -> Table:
    suffix = suffix_of(path)
    if suffix == PARQUET:
        from encoders.files.parquet import parquet

        return parquet(path, limit)
    if suffix in SPREADSHEETS:
        from encoders.files.sheets import spreadsheet

        return spreadsheet(path, reading, limit, warn)
    blocks = read_text(path, reading.encoding, limit)
    start = next(blocks, "")
    if fenced := _FENCED.fullmatch(start):  # it was copied out of Markdown
        start = fenced[1]
    blocks = chain([start], blocks)
    if suffix not in SEPARATORS and _ARRAY.match(start):
        return json_array(blocks)
    lines = chain.from_iterable(lines_in(blocks, name_of(path)))
    if suffix in JSON or (suffix not in SEPARATORS and start.lstrip().startswith("{")):
        return json_lines(lines)
    return delimited(lines, SEPARATORS.get(suffix, "\t"), reading, warn)
