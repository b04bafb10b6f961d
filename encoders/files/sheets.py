"""An `.xlsx` or `.ods` file as a table: the first sheet with the wanted column, or the first."""

import json
import re
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from tempfile import TemporaryFile

from encoders.errors import InputError
from encoders.files.reading import Reading, Warn
from encoders.files.tables import ROWS_AT_ONCE, Rows, Table, column_key, under_header
from encoders.files.text import COUNTABLE, Limit, OverLimit

_PROGRAM = Path(__file__).with_name("sheet_process.py")
_LEAST_MEMORY = 400_000_000  # bytes; a large file gets more


def spreadsheet(path: str, reading: Reading, limit: Limit | None, warn: Warn) -> Table:
    key = column_key(reading.column or "text")
    return under_header(_chunks(path, key, limit or COUNTABLE, warn), reading, warn)


def _chunks(path: str, key: str, limit: Limit, warn: Warn) -> Iterator[Rows]:
    records = _records(path, key, limit)
    if len(sheets := json.loads(next(records, "[]"))) > 1:
        warn(f'only the sheet "{sheets[0]}" is read, not {", ".join(sheets[1:])}')
    characters = 0
    while rows := list(map(json.loads, islice(records, ROWS_AT_ONCE))):
        characters += sum(len(cell) for _, cells in rows for cell in cells)
        limit.check(path, characters, rows[-1][0])
        yield Rows([number for number, _ in rows], [cells for _, cells in rows])


def _records(path: str, key: str, limit: Limit) -> Iterator[str]:
    size = _unpacked_size(path)
    if size > limit.characters:
        raise OverLimit(f"{path}: unpacked, it is over the limit of {limit.characters:,} bytes")
    memory = _LEAST_MEMORY + 4 * size
    command = [sys.executable, "-P", str(_PROGRAM), path, key, str(memory)]
    with (
        TemporaryFile("w+", errors="replace") as errors,
        subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=errors, text=True
        ) as process,
    ):
        yield from (line for line in process.stdout or () if line.endswith("\n"))
        if process.wait():
            errors.seek(0)
            last_words = errors.read().strip().rpartition("\n")[2]
            if process.returncode < 0 or re.search("MemoryError|limit|alloc", last_words):
                raise OverLimit(
                    f"{path}: its sheet is over the limit of {memory // 1_000_000:,} MB of memory. "
                    "Delete far-off cells, or save it as CSV"
                )
            raise InputError(
                f"it cannot be read as a spreadsheet ({last_words.split(': ', 1)[-1]})"
            )


def _unpacked_size(path: str) -> int:
    try:
        with zipfile.ZipFile(path) as archive:
            return sum(member.file_size for member in archive.infolist())
    except OSError as error:
        raise InputError(error.strerror) from None
    except zipfile.BadZipFile, NotImplementedError, UnicodeError:
        raise InputError("it is not a spreadsheet, or is damaged, or has a password") from None
