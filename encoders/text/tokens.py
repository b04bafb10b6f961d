"""Cut text into tokens, each of which knows where it was typed.

Text is split at whitespace into chunks first, and each chunk is tokenized alone. Real text
repeats its chunks, which is what makes both typing and bulk counting quick.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from encoders.settings import DEFAULTS, Settings
from encoders.text import words

_CHUNK = re.compile(r"\S+")
_SPACE = re.compile(r"\s")
_SPACE_OR_STOP = re.compile(r"[\s。、！？]")
_SURROGATE = re.compile("[\ud800-\udfff]")


class Token(NamedTuple):
    """A word as it is compared, and its place: it was typed as `typed[start:end]`."""

    text: str
    start: int
    end: int


@dataclass(frozen=True)
class Tokenizer:
    """Three steps. The first two also take many chunks at once, one a line."""

    prepare: Callable[[str], str]  # changes characters one by one
    cut: Callable[[str], list[str]]  # into pieces; a line break is a piece of its own
    finish: Callable[[str], tuple[str, ...]] | None = None  # a piece's tokens, if not itself
    safe_cut: re.Pattern[str] = _SPACE_OR_STOP  # text may be cut before this, and read in parts
    loose_ends: str = '.,;:!?")]}\\/*-'  # at the end of a chunk, these change no token

    def tokens(self, text: str) -> list[Token]:
        return [
            Token(word, chunk.start() + start, chunk.start() + end)
            for chunk in _CHUNK.finditer(text)
            for word, start, end in self.chunk_tokens(chunk[0])
        ]

    def chunk_tokens(self, chunk: str) -> list[Token]:
        prepared = self.prepare(whole_characters(chunk))
        tokens = []
        end = 0
        for piece in self.cut(prepared):
            start = prepared.index(piece, end)
            end = start + len(piece)
            for text in self.finish(piece) if self.finish else (piece,):
                tokens.append(Token(text, start, end))
        if self.finish or chunk.isascii():
            return tokens
        # Preparing can change the length (İ lower-cases to two characters), so map places back.
        source = [at for at, typed in enumerate(chunk) for _ in self.prepare(typed)]
        source.append(len(chunk))
        return [Token(text, source[a], max(source[b], source[b - 1] + 1)) for text, a, b in tokens]


def tokenizer_for(settings: Settings) -> Tokenizer:
    def lower_and_strip(text: str) -> str:
        text = text if settings.keep_case else text.lower()
        return words.without_accents(text) if settings.strip_accents else text

    match settings.tokenizer:
        case "spaces":
            return Tokenizer(lower_and_strip, re.compile(r"\S+|\n").findall, None, _SPACE, "")
        case "sklearn":
            return Tokenizer(lower_and_strip, re.compile(r"\w\w+|\n").findall)
        case _:
            finish = partial(words.words_in, settings.keep_case, settings.strip_accents)
            return Tokenizer(words.hide_colour_codes, words.segments, finish)


def tokenize(text: str, settings: Settings = DEFAULTS) -> list[Token]:
    """The tokens of a text, before stop words and stemming.

    >>> tokenize("A cat!")
    [Token(text='a', start=0, end=1), Token(text='cat', start=2, end=5)]
    >>> [token.text for token in tokenize("A cat!", Settings(tokenizer="spaces"))]
    ['a', 'cat!']
    >>> [token.text for token in tokenize("A cat!", Settings(tokenizer="sklearn"))]
    ['cat']
    """
    return tokenizer_for(settings).tokens(text)


def whole_characters(text: str) -> str:
    """Replace halves of characters, which Python strings allow and UTF-8 does not."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)
