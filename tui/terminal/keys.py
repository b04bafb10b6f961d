"""Keys as the screen names them: each name can be clicked, and is one that this host passes on."""

import os
import re
from collections.abc import Iterator
from functools import cache

from rich.style import Style

# For each host, by its TERM_PROGRAM: the keys that it keeps, and what stands in for them there.
STAND_INS = {
    "textual": {"ctrl+n": "ctrl+b", "ctrl+t": "f10"},  # a browser
    "vscode": {
        "ctrl+p": "f2",
        "ctrl+q": "f10",
        "ctrl+g": "shift+f2",
        "ctrl+f": "shift+f4",
        "f1": "shift+f1",
        "f3": "shift+f8",
        "f5": "ctrl+b",
        "f6": "shift+f7",
    },
}
# What is quoted, or stands before a colon, is the user's own word and names no key.
_QUOTED_OR_KEY = re.compile(
    r'(?<![^\s(])(?:"[^"]*"'
    r"|((?:(?:Ctrl|Shift)\+)+[A-Z]\w*|F1[0-2]|F[1-9]|Esc|Enter|Tab)(?![^\s.,;)]))"
)


def _stand_ins() -> dict[str, str]:
    return STAND_INS.get(os.environ.get("TERM_PROGRAM", ""), {})


def name_of(key: str) -> str:
    """What to tell people to press, for a key as Textual spells it."""
    return _stand_ins().get(key, key).replace("escape", "esc").title()


def meant_by(pressed: str) -> str:
    """The key that this one stands in for, or else itself."""
    return next((kept for kept, key in _stand_ins().items() if key == pressed), pressed)


def for_this_host(text: str) -> str:
    """Our own prose, with the stand-in for each key that would never arrive."""
    if not _stand_ins():
        return text
    return "".join(name_of(key) if key else part for part, key in cut_at_keys(text))


def cut_at_keys(text: str) -> Iterator[tuple[str, str | None]]:
    """The parts of our own prose, each with the key that it names, if it does.

    >>> list(cut_at_keys('"an F5 key" is new. Ctrl+R adds it.'))
    [('"an F5 key" is new. ', None), ('Ctrl+R', 'ctrl+r'), (' adds it.', None)]
    """
    start = 0
    for found in _QUOTED_OR_KEY.finditer(text):
        if name := found[1]:
            yield text[start : found.start()], None
            yield name, "escape" if name == "Esc" else name.lower()
            start = found.end()
    yield text[start:], None


@cache
def button(key: str) -> Style:
    """A click on text in this style is a press of the key."""
    return Style(underline=True, meta={"key": key})
