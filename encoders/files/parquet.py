"""Parquet as a table."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from encoders.errors import InputError
from encoders.files.records import cell_text
from encoders.files.tables import ROWS_AT_ONCE, Columns, Table
from encoders.files.text import COUNTABLE, Limit


def parquet(path: str, limit: Limit | None) -> Table:
    with _opened(path) as file:
        return Table(file.schema_arrow.names, partial(_read, path, limit))


@contextmanager
def _opened(path: str, **options: Any) -> Iterator[Any]:
    try:
        with Path(path).open("rb") as file:  # given a name, Arrow would follow one like s3://
            yield pq.ParquetFile(file, buffer_size=1 << 20, **options)
    except (pa.ArrowException, OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or f"it cannot be read as Parquet ({error})"
        raise InputError(" ".join(cause.split())) from None


def _read(path: str, limit: Limit | None, wanted: list[int]) -> Iterator[Columns]:
    with _opened(path) as file:
        fields = [file.schema_arrow.field(at) for at in wanted]
        for field in fields:
            if pa.types.is_nested(field.type):
                raise InputError(f'"{field.name}" holds {field.type}, which is no text')
        names = [field.name for field in fields]
        _measure(path, file.metadata, set(names), limit)
        first = 1
        for batch in file.iter_batches(ROWS_AT_ONCE, columns=list(set(names)), use_threads=False):
            yield range(first, first + len(batch)), [_cells(batch[name]) for name in names]
            first += len(batch)


def _cells(column: Any) -> list[str]:
    if "binary" in str(column.type):
        column = column.cast(pa.large_string())
    values: list[Any] = column.to_pylist()
    return values if set(map(type, values)) == {str} else list(map(cell_text, values))


def _measure(path: str, metadata: Any, names: set[str], limit: Limit | None) -> None:
    """Refuse too much before it is unpacked. With no limit, that holds for each batch alone."""
    held = limit or COUNTABLE
    for group in map(metadata.row_group, range(metadata.num_row_groups)):
        parts = map(group.column, range(group.num_columns))
        size = sum(part.total_uncompressed_size for part in parts if part.path_in_schema in names)
        held.check(path, size, metadata.num_rows if limit else 0)
    characters = 0
    with _opened(path, read_dictionary=names) as file:  # a repeated text is then held only once
        for batch in file.iter_batches(ROWS_AT_ONCE, columns=list(names), use_threads=False):
            size = sum(map(_characters_in, batch.columns))
            characters = characters + size if limit else size
            held.check(path, characters, 0)


def _characters_in(column: Any) -> int:
    if not pa.types.is_dictionary(column.type):
        return 0
    lengths = pc.utf8_length(column.dictionary.cast(pa.large_string()))
    return pc.sum(lengths.take(column.indices)).as_py() or 0
