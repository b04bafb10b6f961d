"""How a file is to be read, what comes of it, and the questions that reading may raise."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import NamedTuple

from encoders.errors import InputError

STDIN = "-"
UNITS = ("line", "paragraph", "file")
PACKED = {".gz": "gzip", ".bz2": "bz2", ".xz": "lzma"}  # each with the module that unpacks it
SEPARATORS = {".csv": ",", ".tsv": "\t", ".tab": "\t"}
JSON = (".json", ".jsonl", ".ndjson")
SPREADSHEETS = (".xlsx", ".ods")
PARQUET = ".parquet"

Warn = Callable[[str], None]


@dataclass(frozen=True)
class Reading:
    """How to read a file. Columns go by name, or by number from 1."""

    column: str | None = None
    label: str | None = None
    id: str | None = None
    no_header: bool = False
    encoding: str = "utf-8"
    unit: str | None = None  # what one text is; by default a line, or a file in a folder

    def __post_init__(self) -> None:
        if self.unit not in (None, *UNITS):
            raise InputError(f"unit must be one of {', '.join(UNITS)}, not {self.unit!r}")


class Batch(NamedTuple):
    """Some sentences, as lists that run side by side."""

    lines: Sequence[int]
    texts: list[str]
    ids: list[str] | None = None
    labels: list[str] | None = None


class WhichColumn(InputError):
    """The table has several columns, and none is known to hold the text."""

    def __init__(self, message: str, columns: list[str], answers: list[str]) -> None:
        super().__init__(message)
        self.columns = columns
        self.answers = answers  # for each, the `Reading.column` that picks it


class ProbablyData(InputError):
    """The first row does not look like a header. `no_header`, or a column's name, settles it."""

    def __init__(self, message: str, columns: list[str]) -> None:
        super().__init__(message)
        self.columns = columns


class NeedsEncoding(InputError):
    """The file may well be text, but not in the encoding that was named."""


def name_of(path: str) -> str:
    return "standard input" if path == STDIN else path


def packing_of(path: str) -> str | None:
    return PACKED.get(PurePath(path).suffix.lower())


def suffix_of(path: str) -> str:
    """The extension that says what form the text has.

    >>> suffix_of("mail.CSV.gz")
    '.csv'
    """
    name = PurePath(path).stem if packing_of(path) else path
    return PurePath(name).suffix.lower()


def is_folder(path: str) -> bool:
    return path != STDIN and os.path.isdir(path)  # noqa: PTH112 (`Path` reads "" as ".")


def is_table(path: str, reading: Reading) -> bool:
    has_columns = suffix_of(path) in (*SEPARATORS, *JSON, *SPREADSHEETS, PARQUET)
    return (has_columns or reading.column is not None) and not is_folder(path)


def is_plain_text(path: str, reading: Reading) -> bool:
    """Whether the file's own lines are the sentences, so that edits can be written back."""
    is_other = is_table(path, reading) or is_folder(path) or suffix_of(path) == ".hotbag"
    return reading.unit in (None, "line") and not packing_of(path) and not is_other
