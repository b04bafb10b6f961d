"""Take pastes and lone Escapes out of the terminal's input, before Textual parses the rest."""

import codecs
import re
from collections.abc import Iterator
from typing import Literal

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
# An Escape that starts no key's code was a key itself, and only arrived together with the next.
_LONE_ESCAPE = re.compile(r"\x1b(?=[^\[O\x7f\x1b])(?![bf](?![ -~]))")

Piece = tuple[Literal["keys", "escape", "paste"], str]


class Splitter:
    r"""Textual's parser is slow over a long paste, and garbles control characters in one.

    >>> list(Splitter().feed(b"a\xff\x1b[200~\x1b[31mb\x1b[201~\x1bc"))
    [('keys', 'a�'), ('paste', '\x1b[31mb'), ('escape', ''), ('keys', 'c')]
    """

    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")(errors="replace").decode
        self._held = ""  # what may be the first half of a marker
        self._paste: list[str] | None = None

    def feed(self, data: bytes) -> Iterator[Piece]:
        text, self._held = self._held + self._decode(data), ""
        while text:
            marker = _PASTE_START if self._paste is None else _PASTE_END
            before, found, text = text.partition(marker)
            if not found and marker.startswith(tail := before[before.rfind("\x1b") :]):
                before, self._held = before.removesuffix(tail), tail
            if self._paste is None:
                yield from _keys(before)
                self._paste = [] if found else None
            else:
                self._paste.append(before)
                if found:
                    yield "paste", "".join(self._paste)
                    self._paste = None

    def give_up_waiting(self) -> Iterator[Piece]:
        """Nothing more came, so what was held back is no marker."""
        if self._paste is None and self._held == "\x1b":
            self._held = ""
            yield "escape", ""


def _keys(text: str) -> Iterator[Piece]:
    for number, part in enumerate(_LONE_ESCAPE.split(text)):
        if number:
            yield "escape", ""
        if keys := part.rstrip("\x1b"):
            yield "keys", keys
        for _ in part[len(keys) :]:
            yield "escape", ""
