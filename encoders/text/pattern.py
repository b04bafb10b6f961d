"""A tokenizer from a regular expression of the user's own, as scikit-learn's `token_pattern`."""

import re
from contextlib import suppress
from functools import lru_cache
from math import prod
from time import thread_time

import regex

from encoders.errors import InputError
from encoders.text.folding import Folding
from encoders.text.tokens import Tokenizer

LONGEST = 1_000
_MOST_REPEATS = 100_000  # `regex` writes counted repeats out in memory
_COUNTED_REPEAT = re.compile(r"\{0*([1-9]\d*)")
_LOOKS_AROUND = re.compile(r"\(\?<?[=!]|\\[BK]")
_GRACE = 0.2  # seconds that a pattern may fall behind
_A_CHARACTER = 20e-6  # seconds: some fifty times what a sound pattern needs


class Runaway(InputError):
    """The pattern would take for ever on this text."""


@lru_cache(maxsize=16)
def compiled(pattern: str) -> regex.Pattern[str]:
    if len(pattern) > LONGEST:
        raise InputError(f"pattern is over the limit of {LONGEST:,} characters")
    counts = list(map(int, _COUNTED_REPEAT.findall(pattern)))
    if (prod(counts) if "(" in pattern else sum(counts)) > _MOST_REPEATS:
        raise InputError("pattern repeats too much: make the numbers in { } smaller")
    try:
        found = regex.compile(pattern)
    except (regex.error, ValueError, KeyError, RecursionError) as error:
        raise InputError(f"pattern {pattern} is not a regular expression: {error}") from None
    if found.groups > 1:
        raise InputError(
            f"pattern {pattern} has {found.groups} groups, and only one can be the token. "
            "Write the others as (?:…)"
        )
    return found


class PatternTokenizer(Tokenizer):
    """Each match inside a chunk is a token; or its group is, if the pattern has one.

    >>> [token.text for token in PatternTokenizer(Folding(), r"[#&\\w]+").tokens("#R&D, too")]
    ['#r&d', 'too']
    """

    def __init__(self, folding: Folding, pattern: str) -> None:
        super().__init__(folding)
        self._pattern = compiled(pattern)
        self._spare = _GRACE

    def spans(self, folded: str) -> list[tuple[int, int]]:
        # One allowance for all chunks: a thousand that each just meet a timeout would still hang.
        allowed, began = self._spare + _A_CHARACTER * min(len(folded), 500_000), thread_time()
        with suppress(TimeoutError, MemoryError):
            matches = self._pattern.finditer(folded, concurrent=len(folded) > 1000, timeout=allowed)
            spans = [match.span(self._pattern.groups) for match in matches]
            self._spare = min(_GRACE, allowed - (thread_time() - began))
            if self._spare > 0:
                return [(start, end) for start, end in spans if start < end]
        self._spare = _GRACE
        raise Runaway(
            f'the pattern {self._pattern.pattern} takes too long on "{folded[:30]}". '
            "Write it so that a word can match in one way only"
        )

    def by_line(self, chunks: str) -> str:
        return "\n".join(
            " ".join([chunk[a:b] for chunk in line.split() for a, b in self.spans(chunk)])
            for line in self.folding.simply(chunks).split("\n")
        )

    def could_find(self, word: str) -> bool:
        if self._pattern.groups or _LOOKS_AROUND.search(self._pattern.pattern):
            return True
        trials = (word, f"a{word}", f"{word}a", f"a{word}a")  # \b wants a letter beside a sign
        return any(trial[a:b] == word for trial in trials for a, b in self.spans(trial))
