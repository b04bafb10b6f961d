"""Stop lists: one of ours by name, or a file in any form that a vocabulary may have."""

import os
import re

from encoders.errors import InputError
from encoders.files.reading import STDIN
from encoders.files.vocabularies import entries_in, is_literal, list_lines
from encoders.option import OFF
from encoders.settings import OPTIONS

_COMMENT = re.compile(r"(?<!\S)#.*|\|.*")  # the bar is Snowball's; `c#` is a word


def read_stop_words(typed: str, encoding: str = "utf-8") -> str | tuple[str, ...] | None:
    """The value of the setting `stop_words`, from a name or a path as people type it."""
    names = OPTIONS["stop_words"].offers
    if (name := typed.strip().lower()) in names:
        return None if name == OFF else name
    if typed != STDIN and not os.path.exists(typed):  # noqa: PTH110 (`Path` reads "" as ".")
        choices = ", ".join(name for name in names if name != OFF)
        raise InputError(
            f'there is no stop list or file called "{typed}". '
            f"Choose {choices} (both English), or name a file of words"
        )
    lines = [line for line in list_lines(typed, encoding) if not line.lstrip().startswith("#")]
    if not is_literal(lines):
        lines = [_COMMENT.sub("", line) for line in lines]
    return tuple(filter(None, map(str.strip, entries_in(lines, typed))))
