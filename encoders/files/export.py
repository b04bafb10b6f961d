"""Export: the one way out, for the app and the command line alike."""

import csv
import io
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import TextIO

from encoders.counting.learning import tally, why_nothing
from encoders.errors import InputError
from encoders.files import text_formats
from encoders.files.atomic import refuse_inputs, replacing
from encoders.files.rows import Track, abouts, rows_of
from encoders.files.sentences import Batch
from encoders.files.vocabularies import vocabulary_text
from encoders.settings import Settings
from encoders.vocabulary import Vocabulary

FORMATS = ("table", "csv", "jsonl", "mtx", "npz")
MATRIX_FORMATS = ("mtx", "npz")
_EXTENSIONS = {".txt": "table", ".ndjson": "jsonl"} | {f".{name}": name for name in FORMATS}


@dataclass(frozen=True)
class Export:
    batches: Iterable[Batch]
    vocabulary: Vocabulary | None  # None learns one from the sentences
    settings: Settings
    shape: str = "counts"
    track: Track = iter  # for a further pass over the batches


def format_of(path: str) -> str:
    format_ = _EXTENSIONS.get(Path(path).suffix.lower())
    if format_ is None:
        raise InputError(
            f"{path}: end the name in .csv, .jsonl, .mtx, .npz or .txt, for its format"
        )
    return format_


def learn_or_explain(texts: list[str], settings: Settings) -> Vocabulary:
    vocabulary = Vocabulary.learn(texts, settings)
    if not vocabulary:
        raise InputError(why_nothing(tally(texts, settings), settings))
    return vocabulary


def write_text(export: Export, format_: str, out: TextIO, room: int | None = None) -> None:
    export, vocabulary = _with_vocabulary(export)
    rows = rows_of(export.batches, vocabulary, export.shape, export.track)
    if format_ == "table":
        text_formats.write_table(rows, vocabulary, export.shape, out, room)
    else:
        write = text_formats.write_csv if format_ == "csv" else text_formats.write_jsonl
        write(rows, vocabulary, export.shape, out)


def write_file(export: Export, format_: str, path: str, inputs: Iterable[str]) -> list[str]:
    """Write `path` and, for a matrix, the files beside it. Returns the names written."""
    if format_ in MATRIX_FORMATS:
        return _write_matrix(export, format_, path, list(inputs))
    refuse_inputs([path], inputs)
    with _text_file(path) as out:
        write_text(export, format_, out)
    return [path]


def companions(path: str) -> tuple[str, str]:
    """Where a matrix's column names go, and its rows' lines, IDs and labels."""
    stem = path.removesuffix(Path(path).suffix)
    return f"{stem}.vocab.txt", f"{stem}.rows.csv"


def _write_matrix(export: Export, format_: str, path: str, inputs: list[str]) -> list[str]:
    from encoders.files import matrix_formats
    from encoders.matrix import learn_matrix, weigh_matrix

    if export.shape == "ids":
        raise InputError("IDs are lists of many lengths, not a matrix. Use table, csv or jsonl")
    written = [path, *companions(path)]
    refuse_inputs(written, inputs)
    with ExitStack() as files:  # none of the three replaces an old file unless all are complete
        out = files.enter_context(replacing(path))
        names, row_list = (files.enter_context(_text_file(name)) for name in written[1:])
        if export.vocabulary is None and export.shape != "one-hot":
            batches = _listing(export.batches, row_list, None)
            vocabulary, counts = learn_matrix(_texts(batches), export.settings)
            blocks: Iterable[object] = [
                weigh_matrix(counts, replace(export.settings, weighting=export.shape))
            ]
        else:
            export, vocabulary = _with_vocabulary(export)
            by_word = vocabulary if export.shape == "one-hot" else None
            batches = _listing(export.batches, row_list, by_word)
            blocks = matrix_formats.blocks_of(batches, vocabulary, export.shape)
        write = matrix_formats.write_mtx if format_ == "mtx" else matrix_formats.write_npz
        write(blocks, len(vocabulary), out)
        names.write(vocabulary_text(vocabulary))
        for file in (out, names, row_list):
            file.flush()
    return written


def _listing(batches: Iterable[Batch], out: TextIO, by_word: Vocabulary | None) -> Iterator[Batch]:
    """Pass the batches on, and note what each row of the matrix stands for."""
    writer, is_first = csv.writer(out), True
    for batch in batches:
        rows: Iterable[dict[str, int | str]] = abouts(batch)
        if by_word is not None:
            rows = ({**row.about, "word": row.text} for row in rows_of([batch], by_word, "one-hot"))
        elif not is_first and batch.ids is None and batch.labels is None:
            out.write("%d\r\n" * len(batch.lines) % tuple(batch.lines))  # numbers need no care
            rows = ()
        for row in rows:
            if is_first:
                writer.writerow(row)
            writer.writerow(map(text_formats.no_formula, row.values()))
            is_first = False
        yield batch


def _with_vocabulary(export: Export) -> tuple[Export, Vocabulary]:
    if export.vocabulary is None:
        batches = list(export.batches)
        return replace(export, batches=batches), learn_or_explain(_texts(batches), export.settings)
    if not export.vocabulary:
        raise InputError("the vocabulary has no entry")
    filled = (batch for batch in export.batches if batch.texts)
    first = next(filled, None)
    if first is None:
        raise InputError("there is no text to encode")
    return replace(export, batches=chain([first], filled)), export.vocabulary


def _texts(batches: Iterable[Batch]) -> list[str]:
    return list(chain.from_iterable(batch.texts for batch in batches))


@contextmanager
def _text_file(path: str) -> Iterator[TextIO]:
    with replacing(path) as file:
        out = io.TextIOWrapper(file, "utf-8", newline="")
        try:
            yield out
        finally:
            out.detach()  # flushes, and leaves the closing to `replacing`
