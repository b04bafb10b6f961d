"""Cut text into tokens, each of which knows where it was typed.

Text is split at whitespace into chunks first, and each chunk is tokenized alone. Real text
repeats its chunks, which is what makes both typing and bulk counting quick.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from encoders.text.folding import Folding

ByLine = Callable[[str], str]

SPACE = re.compile(r"\s")
SPACE_OR_STOP = re.compile(r"[\s。、！？]")
PUNCTUATION = '.,;:!?")]}\\/*-»”“…—،؟।。，'

_CHUNK = re.compile(r"\S+")
_SURROGATE = re.compile("[\ud800-\udfff]")


class Token(NamedTuple):
    """A word in lower case, and its place: it was typed as `typed[start:end]`."""

    text: str
    start: int
    end: int


class Step(NamedTuple):
    """A part of tokenizing in bulk."""

    run: ByLine
    # What matches this is one token, once it is fully folded, and skips the steps that are left.
    plain: str | None = None  # Arrow reads it, so it must be in RE2's syntax
    elsewhere: Callable[[str], Callable[[], str]] | None = None  # begins `run` in another process


class Tokenizer:
    """The plainest one: lower-case, then split at whitespace. The others build on it."""

    safe_cut = SPACE  # text may be cut before this, and read in parts
    loose_ends = ""  # at the end of a chunk, these characters change no token

    def __init__(self, folding: Folding) -> None:
        self.folding = folding

    def tokens(self, text: str) -> list[Token]:
        return [
            Token(word, chunk.start() + start, chunk.start() + end)
            for chunk in _CHUNK.finditer(whole_characters(text))
            for word, start, end in self.chunk_tokens(chunk[0])
        ]

    def chunk_tokens(self, chunk: str) -> list[Token]:
        folded = self.folding.simply(chunk)
        tokens = [Token(folded[start:end], start, end) for start, end in self.spans(folded)]
        if chunk.isascii():
            return tokens
        # Folding can change the length (İ lower-cases to two characters), so map places back.
        source = [at for at, typed in enumerate(chunk) for _ in self.folding.simply(typed)]
        source.append(len(chunk))
        return [Token(text, source[a], max(source[b], source[b - 1] + 1)) for text, a, b in tokens]

    def spans(self, folded: str) -> list[tuple[int, int]]:
        """Where the tokens of a folded chunk lie."""
        return [(0, len(folded))] if folded else []

    def words_of(self, chunk: str) -> list[str]:
        """A chunk's tokens, without their places."""
        return self.by_line(chunk).split()

    def by_line(self, chunks: str) -> str:
        """Many chunks at once, one a line: line for line, their tokens between blanks."""
        return self.folding.simply(chunks)

    def steps(self) -> list[Step]:
        """`by_line` in steps, for bulk work: each gets what the last found, without repeats."""
        return [Step(self.by_line)]

    def may_fold(self) -> str:
        """A pattern that is found in each plain word that folding would change."""
        return "."

    def compared(self, words: str) -> str:
        """One word, or one a line, in the form in which it is compared."""
        return words

    def could_find(self, word: str) -> bool:
        """Whether this may be a token in some text, although it is none when it stands alone."""
        return False


class SklearnTokenizer(Tokenizer):
    """As `CountVectorizer` by default: runs of two or more word characters."""

    safe_cut = SPACE_OR_STOP
    loose_ends = PUNCTUATION
    _WORD_OR_BREAK = re.compile(r"\w\w+|\n")

    def spans(self, folded: str) -> list[tuple[int, int]]:
        return [word.span() for word in self._WORD_OR_BREAK.finditer(folded)]

    def by_line(self, chunks: str) -> str:
        return " ".join(self._WORD_OR_BREAK.findall(self.folding.simply(chunks)))


def whole_characters(text: str) -> str:
    """Replace halves of characters, which Python strings allow and UTF-8 does not."""
    return text if text.isascii() else _SURROGATE.sub("\ufffd", text)
