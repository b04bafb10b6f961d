"""Bytes from a terminal become events: pastes, Escapes and Alt here, and the rest by Textual."""

import asyncio
import codecs
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Literal

from textual import events
from textual._xterm_parser import XTermParser
from textual.message import Message

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
# An Escape that starts no key's code, and the character after it. Alt+B and Alt+F have codes.
_BARE_ESCAPE = re.compile(r"\x1b(?=[^\[O\x7f\x1b])(?![bf](?![ -~]))([^\x00-\x1f]?)")
_ESCAPE_WAIT = 0.11  # a little more than Textual's parser waits for the rest of a key's code

Piece = tuple[Literal["keys", "escape", "alt", "alt or escape", "paste"], str]


class AltOrEscape(events.Key):
    """Alt with a letter, or else Escape and then the letter: on a laggy link they look the same."""


class Keyboard:
    def __init__(self, send: Callable[[Message], object]) -> None:
        self._send = send
        self._splitter, self._parser = Splitter(), XTermParser()
        self._waiting: asyncio.TimerHandle | None = None

    def feed(self, data: bytes) -> None:
        self._pass_on(self._splitter.feed(data))
        if self._waiting:
            self._waiting.cancel()
        self._waiting = asyncio.get_running_loop().call_later(_ESCAPE_WAIT, self._stop_waiting)

    def _stop_waiting(self) -> None:
        self._pass_on(self._splitter.give_up_waiting())
        for message in self._parser.tick():
            self._send(message)

    def _pass_on(self, pieces: Iterable[Piece]) -> None:
        for kind, text in pieces:
            match kind:
                case "keys":
                    for message in self._parser.feed(text):
                        self._send(message)
                case "paste":
                    self._send(events.Paste(text))
                case "escape":
                    self._send(events.Key("escape", "\x1b"))
                case "alt":
                    self._send(events.Key(f"alt+{text}", text))
                case "alt or escape":
                    self._send(AltOrEscape(f"alt+{text}", text))


class Splitter:
    r"""Textual's parser is slow over a long paste, and garbles control characters in one.

    >>> list(Splitter().feed(b"a\xff\x1b[200~\x1b[31mb\x1b[201~\x1bd"))
    [('keys', 'a�'), ('paste', '\x1b[31mb'), ('alt', 'd')]
    """

    def __init__(self) -> None:
        self._decode = codecs.getincrementaldecoder("utf-8")(errors="replace").decode
        self._held = ""  # what may be the first half of a marker
        self._paste: list[str] | None = None

    def feed(self, data: bytes) -> Iterator[Piece]:
        if not data.startswith((b"[", b"O")):  # Alt and its letter would have come together
            yield from self.give_up_waiting()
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
    first, *rest = _BARE_ESCAPE.split(text)
    yield from _codes(first)
    for character, after in zip(rest[::2], rest[1::2], strict=True):
        if character:
            yield "alt or escape" if after else "alt", character
        else:
            yield "escape", ""
        yield from _codes(after)


def _codes(text: str) -> Iterator[Piece]:
    if keys := text.rstrip("\x1b"):
        yield "keys", keys
    for _ in text[len(keys) :]:
        yield "escape", ""
