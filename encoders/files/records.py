"""JSON as a table: one object or string a line, or one array of them."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from encoders.errors import InputError
from encoders.files.tables import ROWS_AT_ONCE, Columns, Table, column_key
from encoders.files.text import LONGEST_LINE
from encoders.text.tokens import whole_characters

Record = tuple[int, Any]  # its line, or its number in an array, and its value

_DECODER = json.JSONDecoder(strict=False)
_SPACE = re.compile(r"\s*")
_ITEM_END = re.compile(r"\s*([,\]])")
_FORM = "Write one whole object a line, or one array of objects"


def json_lines(lines: Iterable[str]) -> Table:
    return _table(_lines(lines), "line")


def json_array(blocks: Iterator[str]) -> Table:
    return _table(_items(blocks), "item")


def cell_text(value: object) -> str:
    """
    >>> [cell_text(value) for value in ("cat", None, 7, True, float("nan"))]
    ['cat', '', '7', 'true', '']
    """
    if isinstance(value, str):
        return whole_characters(value)
    if value is None or value != value:
        return ""
    return json.dumps(value) if isinstance(value, bool) else str(value)


def _lines(lines: Iterable[str]) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        if line := line.strip():
            try:
                value, end = _DECODER.raw_decode(line)  # twice as quick as `decode`
                if end < len(line):
                    raise ValueError("more follows the value")
                yield number, value
            except (ValueError, RecursionError) as error:
                cause = getattr(error, "msg", error)
                raise InputError(f"line {number} is not JSON ({cause}). {_FORM}") from None


def _items(blocks: Iterator[str]) -> Iterator[Record]:
    """Parse item by item, since a whole array can take many times the memory of its text."""
    text, at, number = next(blocks).lstrip(), 1, 1
    while True:
        at = _SPACE.match(text, at).end()  # type: ignore[union-attr]
        if text.startswith("]", at):
            break
        try:
            value, end = _DECODER.raw_decode(text, at)
            if not (mark := _ITEM_END.match(text, end)):
                raise ValueError("no comma or ] follows it")
        except (ValueError, RecursionError) as error:  # perhaps the item goes on in the next block
            if len(text) - at > LONGEST_LINE or not (more := next(blocks, "")):
                cause = getattr(error, "msg", error)
                raise InputError(
                    f"item {number} of the array is not JSON ({cause}), "
                    f"or is over the limit of {LONGEST_LINE:,} characters"
                ) from None
            text, at = text[at:] + more, 0
            continue
        yield number, value
        at, number = mark.end() if mark[1] == "," else mark.start(1), number + 1
    if any(map(str.strip, chain([text[at + 1 :]], blocks))):
        raise InputError(f"more follows the end of the array. {_FORM}")


def _table(values: Iterator[Record], place: str) -> Table:
    records = _objects(values, place)
    first = list(islice(records, ROWS_AT_ONCE))
    spellings = dict.fromkeys(chain.from_iterable(record for _, record in first))
    names = list({column_key(name): name for name in spellings}.values())

    def cell(number: int, record: dict[str, object], name: str) -> str:
        if name in record:
            value = record[name]
        else:
            value = {column_key(key): each for key, each in record.items()}.get(column_key(name))
        if isinstance(value, dict | list):
            kind = "an object" if isinstance(value, dict) else "a list"
            raise InputError(
                f'{place} {number}: "{name}" holds {kind}, which is no text. '
                "Name a key that holds a string, or move the string to the top level"
            )
        return cell_text(value)

    def column(some: list[Record], name: str) -> list[str]:
        values = [record.get(name) for _, record in some]
        if set(map(type, values)) == {str}:
            return list(map(whole_characters, values))
        return [cell(number, record, name) for number, record in some]

    def read(wanted: list[int]) -> Iterator[Columns]:
        some = first
        while some:
            yield [number for number, _ in some], [column(some, names[at]) for at in wanted]
            some = list(islice(records, ROWS_AT_ONCE))

    return Table([name.strip() for name in names], read)


def _objects(values: Iterator[Record], place: str) -> Iterator[Record]:
    for number, value in values:
        if isinstance(value, dict):
            yield number, value
        elif value is None or isinstance(value, str):
            yield number, {"text": value}
        else:
            raise InputError(f"{place} {number} is not a JSON object or string. {_FORM}")
