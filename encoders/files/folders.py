"""The text files in a folder, at any depth."""

import os
from collections.abc import Iterator
from pathlib import Path

from encoders.errors import InputError
from encoders.files.reading import NeedsEncoding, Warn
from encoders.files.text import COUNTABLE, Limit, read_text

_NAMED = 20


def texts_in(
    folder: str, encoding: str, limit: Limit | None, warn: Warn
) -> Iterator[tuple[str, str]]:
    """Each file's path inside the folder, and its text, in sorted order."""
    names = sorted(_names(folder, ""))
    left_out: list[str] = []
    characters = lines = 0
    for name in names:
        path = os.path.join(folder, name)  # noqa: PTH118 (`Path` would make ./- into -)
        try:
            text = (
                "".join(read_text(path, encoding, limit or COUNTABLE)) if _is_file(path) else None
            )
        except NeedsEncoding as error:
            if len(left_out) + 1 == len(names):  # no file is text, so the encoding is at fault
                raise error from None
            text = None
        if text is None:
            left_out.append(name)
            continue
        if limit:
            characters, lines = characters + len(text), lines + text.count("\n")
            limit.check(folder, characters, lines)
        yield name, text
    if left_out:
        more = f" and {len(left_out) - _NAMED:,} more" * (len(left_out) > _NAMED)
        listed = ", ".join(left_out[:_NAMED]) + more
        warn(f"left out, as not {encoding} text (see --encoding): {listed}")


def _is_file(path: str) -> bool:
    """A pipe or a device might never end, and a link to a folder might go round in a circle."""
    return Path(path).is_file()


def _names(folder: str, inside: str) -> Iterator[str]:
    try:
        entries = list(os.scandir(Path(folder, inside)))
    except OSError as error:
        raise InputError(f"{Path(folder, inside)}: {error.strerror}") from None
    for entry in entries:
        if entry.name.startswith("."):
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _names(folder, f"{inside}{entry.name}/")
        else:
            yield inside + entry.name
