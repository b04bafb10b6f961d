"""Labelled texts, found one way for `classify` and for `fit`.

The labels are a table's column named label, a folder's sub-folders, or what stands before the
bar in a line such as `spam | win a prize`.
"""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from encoders import InputError, Settings
from encoders.display.visible import plural
from encoders.files.lines import in_parts
from encoders.files.reading import Batch, Reading, is_folder, is_table, name_of
from encoders.files.sentences import columns_of
from encoders.files.tables import column_key
from encoders.files.workspaces import is_workspace
from tui.cli.document import joined
from tui.cli.output import sentences_of, tell


def examples_in(path: str, reading: Reading, id_is_optional: bool = False) -> Batch:
    """The rows that have a label. There must be some."""
    if id_is_optional and not _is_lines(path, reading):
        reading = replace(reading, id=None)
    if id_is_optional and reading.id is not None:
        rows = _read(path, replace(reading, label=None, id=None))
        with_ids = in_parts(rows.lines, rows.texts, Settings(labels=True, ids=True))
        has_ids = _are_most(with_ids.labels or [])
        rows = with_ids if has_ids else in_parts(rows.lines, rows.texts, Settings(labels=True))
    else:
        rows = _read(path, replace(reading, label=reading.label or "label"))
    kept = [row for row, label in enumerate(rows.labels or ()) if label.strip()]
    if not kept:
        raise InputError(f"{name_of(path)} has no labelled row.{_advice(path, reading)}")
    if len(kept) == len(rows.texts):
        return rows
    tell(f"{name_of(path)}: left out {plural(len(rows.texts) - len(kept), 'row')} with no label")
    return picked(rows, kept)


def sentences_with_any_labels(path: str, reading: Reading) -> Batch:
    """With labels if they are asked for, or a column is named label, or most rows have one."""
    if reading.label is not None or is_workspace(path):
        return _read(path, reading)
    if is_table(path, reading):
        return _read(path, replace(reading, label=column_called("label", path, reading)))
    if is_folder(path):
        rows = _read(path, replace(reading, label="label"))
        unlabelled = rows._replace(labels=None)
    else:
        lines, texts, _, _ = _read(path, replace(reading, id=None))
        has_ids = reading.id is not None
        rows = in_parts(lines, texts, Settings(labels=True, ids=has_ids))
        unlabelled = in_parts(lines, texts, Settings(ids=has_ids))
    labels = rows.labels or []
    if _are_most(labels):
        return rows
    if found := sum(map(bool, labels)):
        tell(f"only {found:,} of {len(labels):,} texts look labelled. To use them, add --label on")
    return unlabelled


def column_called(name: str, path: str, reading: Reading) -> str | None:
    """`name`, if the file is a table with such a column. A pipe cannot be looked into."""
    can_look = is_table(path, reading) and Path(path).is_file()
    return name if can_look and name in map(column_key, columns_of(path, reading)) else None


def picked(rows: Batch, numbers: Iterable[int]) -> Batch:
    kept = list(numbers)
    lines, texts = [rows.lines[n] for n in kept], [rows.texts[n] for n in kept]
    ids, labels = (cells and [cells[n] for n in kept] for cells in (rows.ids, rows.labels))
    return Batch(lines, texts, ids, labels)


def _read(path: str, reading: Reading) -> Batch:
    return joined(sentences_of(path, reading))


def _is_lines(path: str, reading: Reading) -> bool:
    return not (is_table(path, reading) or is_folder(path) or is_workspace(path))


def _are_most(labels: list[str]) -> bool:
    return 2 * labels.count("") < len(labels)


def _advice(path: str, reading: Reading) -> str:
    if is_folder(path):
        return " Put each label's files in a sub-folder"
    return "" if is_table(path, reading) else ' Write "spam | win a prize", or use --column'
