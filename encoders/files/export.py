"""Export: the one way out, for the app and the command line alike."""

import codecs
import io
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, TextIO

from encoders.errors import InputError
from encoders.files import text_formats
from encoders.files.atomic import refuse_inputs, replacing
from encoders.files.blocks import Block, Export
from encoders.files.rows import blocks_of
from encoders.files.vocabularies import vocabulary_text

FORMATS = ("table", "csv", "jsonl", "mtx", "npz")
MATRIX_FORMATS = ("mtx", "npz")
_EXTENSIONS = {".txt": "table", ".ndjson": "jsonl"} | {f".{name}": name for name in FORMATS}
_AT_ONCE = 1 << 20  # bytes


class SideFilesDiffer(InputError):
    """Writing a matrix would replace files beside it that may not be its own."""

    def __init__(self, message: str, paths: list[str]) -> None:
        super().__init__(message)
        self.paths = paths


def format_of(path: str) -> str:
    format_ = _EXTENSIONS.get(Path(path).suffix.lower())
    if format_ is None:
        raise InputError(
            f"{path}: end the name in .csv, .jsonl, .mtx, .npz or .txt, for its format"
        )
    return format_


def write_text(export: Export, format_: str, out: TextIO, room: int | None = None) -> None:
    vocabulary, blocks = blocks_of(export, with_unknown=format_ != "csv")
    if format_ == "table":
        text_formats.write_table(blocks, vocabulary, export.shape, out, room)
    else:
        write = text_formats.write_csv if format_ == "csv" else text_formats.write_jsonl
        write(blocks, vocabulary, export.shape, out)


def write_file(
    export: Export, format_: str, path: str, inputs: Iterable[str], replace_sides: bool = False
) -> list[str]:
    """Write `path` and, for a matrix, the files beside it. Returns the names written."""
    written = [path, *companions(path)] if format_ in MATRIX_FORMATS else [path]
    refuse_inputs(written, inputs)
    if format_ in MATRIX_FORMATS:
        _write_matrix(export, format_, path, replace_sides)
        return written
    with replacing(path) as file:
        if format_ == "csv" and path.lower().endswith(".csv"):
            file.write(codecs.BOM_UTF8)  # without it, Excel reads café as cafÃ©
        out = io.TextIOWrapper(file, "utf-8", newline="")
        try:
            write_text(export, format_, out)
        finally:
            out.detach()  # flushes, and leaves the closing to `replacing`
    return written


def companions(path: str) -> tuple[str, str]:
    """Where a matrix's column names go, and its rows' lines, IDs and labels."""
    stem = path.removesuffix(Path(path).suffix)
    return f"{stem}.vocab.txt", f"{stem}.rows.csv"


def _write_matrix(export: Export, format_: str, path: str, replace_sides: bool) -> None:
    from encoders.files import matrix_formats

    if export.shape == "ids":
        raise InputError("IDs are lists of many lengths, not a matrix. Use table, csv or jsonl")
    write = matrix_formats.write_mtx if format_ == "mtx" else matrix_formats.write_npz
    with ExitStack() as files:  # none of the three replaces an old file unless all are complete
        out = files.enter_context(replacing(path))
        row_list = files.enter_context(SpooledTemporaryFile(_AT_ONCE))
        vocabulary, blocks = blocks_of(export, with_unknown=False)
        listed = _listing(blocks, row_list, export.shape == "one-hot")
        write(matrix_formats.matrices(listed, len(vocabulary)), len(vocabulary), out)
        out.flush()

        names = io.BytesIO(vocabulary_text(vocabulary).encode())
        sides: dict[str, IO[bytes]] = dict(zip(companions(path), (names, row_list), strict=True))
        if not replace_sides:
            _spare([name for name, new in sides.items() if _differs(name, new)], path)
        for name, new in sides.items():
            side = files.enter_context(replacing(name))
            if new is row_list and not all(map(bytes.isascii, _parts(new))):
                side.write(codecs.BOM_UTF8)
            side.writelines(_parts(new))
            side.flush()


def _listing(blocks: Iterable[Block], out: IO[bytes], by_word: bool) -> Iterator[Block]:
    """Pass the blocks on, and note what each row of the matrix stands for."""
    for block in blocks:
        batch = block.batch
        columns = text_formats.names_in(batch) | ({"word": batch.texts} if by_word else {})
        if not out.tell():
            out.write(",".join(["line", *columns]).encode() + b"\r\n")
        cells = [map(text_formats.csv_cell, column) for column in columns.values()]
        rows = map(",".join, zip(map(str, batch.lines), *cells, strict=True))
        out.write("\r\n".join([*rows, ""]).encode())
        yield block


def _parts(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    return iter(lambda: file.read(_AT_ONCE), b"")


def _differs(path: str, new: IO[bytes]) -> bool:
    try:
        if not Path(path).is_file():
            return False
        with Path(path).open("rb") as old:
            if old.read(len(codecs.BOM_UTF8)) != codecs.BOM_UTF8:
                old.seek(0)
            return any(old.read(len(part)) != part for part in _parts(new)) or bool(old.read(1))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def _spare(differing: list[str], path: str) -> None:
    """Side files are known to be this matrix's own only if it exists, and has the name alone."""
    if not differing:
        return
    matrix = Path(path)
    others = [
        other.name
        for other in matrix.parent.iterdir()
        if other.stem == matrix.stem and other.suffix[1:].lower() in MATRIX_FORMATS
        if other.name != matrix.name
    ]
    if others or not matrix.exists():
        whose = f"{others[0]} needs" if others else "you did not name"
        raise SideFilesDiffer(
            f"{path} would replace {' and '.join(differing)}, which {whose}. "
            "Choose another name, or move what is in the way",
            differing,
        )
