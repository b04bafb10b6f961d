"""Vocabulary files: one entry a line, one line between commas, a list, or entry-to-index."""

import ast
import csv
import json
import re
import warnings
from collections.abc import Iterable, Iterator
from itertools import filterfalse, islice, pairwise

from encoders.errors import InputError
from encoders.files import workspaces
from encoders.files.lines import batch_of
from encoders.files.reading import NeedsEncoding, name_of
from encoders.files.tables import NUMBER
from encoders.files.text import BOM, is_binary, read_lines, split_lines
from encoders.vocabulary import Vocabulary, in_slot_order

_LITERAL = re.compile(r"""\s*(?:\w+\s*=\s*)?([\[{(]\s*["'\]}].*)""", re.DOTALL)
_NUMPY_WRAPPER = re.compile(r"(?<=: )np\.int\d+(?=\(\d+\))")  # as `vocabulary_` prints
_GROUPED_NUMBER = re.compile(r"\d{1,3}(,\d{3})+(\.\d+)?")


def read_vocabulary(path: str, encoding: str = "utf-8") -> list[str]:
    if workspaces.is_workspace(path):
        return _of_workspace(workspaces.read(path))
    return entries_in(list_lines(path, encoding), path)


def _of_workspace(saved: workspaces.Saved) -> list[str]:
    if saved.learned != "pending":
        return saved.vocabulary.lines or []
    texts = batch_of(saved.sentences.lines or [], 1, saved.settings).texts
    return list(Vocabulary.learn(texts, saved.settings))


def list_lines(path: str, encoding: str = "utf-8") -> list[str]:
    try:
        return read_lines(path, encoding)
    except NeedsEncoding:  # --encoding is for the text alone, so it is no cure here
        raise InputError(f"{name_of(path)} is not {encoding} text. Save it as UTF-8") from None


def is_literal(lines: list[str]) -> bool:
    """Whether these lines start like a JSON or Python list."""
    return bool(_LITERAL.match("\n".join(islice(_filled(lines), 2))))


def entries_in(lines: list[str], path: str) -> list[str]:
    try:
        listed = parse_list(lines)
        if listed is None:
            _refuse_table(lines)
    except InputError as error:
        raise InputError(f"{name_of(path)}: {error}") from None
    return lines if listed is None else listed


def parse_list(lines: list[str]) -> list[str] | None:
    """The entries, if these lines are a list in some other form than one entry a line.

    >>> parse_list(["cat, ice cream"]), parse_list(['{"dog": 1, "cat": 0}']), parse_list(["1,000"])
    (['cat', 'ice cream'], ['cat', 'dog'], None)
    """
    if is_literal(lines):
        return _literal("\n".join(filter(str.strip, lines)))
    if all(line.endswith(",") for line, _ in pairwise(_filled(lines))):
        entries = [entry for line in _filled(lines) for entry in _between_commas(line)]
        return entries if entries and entries != list(_filled(lines)) else None
    return None


def _filled(lines: list[str]) -> Iterator[str]:
    return filter(None, map(str.strip, lines))


def vocabulary_text(entries: Iterable[str]) -> str:
    """One entry a line; or a JSON list, in the rare case that lines would read back otherwise."""
    entries = list(entries)
    text = "\n".join([*entries, ""])
    is_plain = text.count("\n") == len(entries) and "\r" not in text and not text.startswith(BOM)
    try:
        is_plain = is_plain and not is_binary(text) and entries_in(entries, "") is entries
    except InputError:
        is_plain = False
    return text if is_plain else json.dumps(entries, indent=0) + "\n"


def _refuse_table(lines: list[str]) -> None:
    """Words with IDs, counts or vectors beside them would be read as phrases, and stay zero."""
    rows = list(islice(_filled(lines), 100))
    below = rows[1:]  # the first may be a header, or a count of the rest
    if below and (
        all("\t" in row for row in below)
        or any(sign in rows[0] and _has_numbers(below, sign) for sign in ",;")
        or (len(below) >= 10 and _has_numbers(below, " "))  # a few may be phrases: route 66
    ):
        raise InputError(
            f'it is a table, with rows such as "{below[0][:40]}". A list has one entry a line: '
            "keep only the column of words, or write the entries as a JSON list"
        )


def _has_numbers(rows: list[str], separator: str) -> bool:
    """Whether each row is a word of its own with numbers beside it, unlike `chapter 2`."""
    table = [[cell.strip() for cell in row.split(separator)] for row in rows]
    words = [tuple(filterfalse(NUMBER.fullmatch, cells)) for cells in table]
    have_both = sum(0 < len(found) < len(cells) for found, cells in zip(words, table, strict=True))
    return min(have_both, len(set(words))) >= 0.9 * len(rows)


def _between_commas(line: str) -> list[str]:
    separator = max(",;\t", key=line.count)
    if separator not in line or _GROUPED_NUMBER.fullmatch(line):
        return [line]
    csv.field_size_limit(1 << 30)
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return [re.sub(r"^'(.+)'$", r"\1", cell.strip()) for cell in cells if cell.strip()]


def _literal(text: str) -> list[str]:
    source = _LITERAL.sub(r"\1", text, count=1)
    try:
        value = json.loads(source)
    except ValueError, RecursionError:
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(_NUMPY_WRAPPER.sub("", source), mode="eval").body
            # A set has no order once it is made, so read it as it was written.
            value = ast.literal_eval(ast.List(tree.elts) if isinstance(tree, ast.Set) else tree)
        except ValueError, TypeError, SyntaxError, RecursionError, MemoryError:
            raise InputError("it starts like a JSON or Python list, but is not one") from None
    if isinstance(value, dict):
        value = in_slot_order(value)
    entries = list(value) if isinstance(value, list | tuple) else [value]
    for slot, entry in enumerate(entries):
        if not isinstance(entry, str) or not entry.strip():
            raise InputError(f"entry {slot + 1} of the list is not a word: {entry!r:.40}")
    return [" ".join(split_lines(entry)) for entry in entries]
