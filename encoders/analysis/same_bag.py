"""Why two different sentences fill the same bag, and what would tell them apart."""

from collections.abc import Sequence
from typing import NamedTuple

from encoders.counting.matching import ngrams
from encoders.option import LONGEST_NGRAM
from encoders.settings import Settings


class SameBag(NamedTuple):
    reason: str
    missing: str | None  # the entries that would tell them apart, if any would
    cure: tuple[str, tuple[int, int]] | None = None  # a setting to change before those are learned


def same_bag(first: Sequence[str], second: Sequence[str], settings: Settings) -> SameBag | None:
    """For the terms of two sentences whose bags are equal. None if the terms are equal too.

    >>> same_bag(["dog", "bites", "man"], ["man", "bites", "dog"], Settings())
    SameBag(reason='word order is gone', missing='word pairs', cure=('ngrams', (1, 2)))
    """
    if list(first) == list(second):
        return None
    if sorted(first) != sorted(second):
        return SameBag("they differ only in unknown words", "those words")
    shortest, longest = settings.ngrams
    for length in range(2, LONGEST_NGRAM + 1):
        if sorted(ngrams(first, length)) != sorted(ngrams(second, length)):
            missing = "word pairs" if length == 2 else f"runs of {length} words"
            needed = min(shortest, length), max(longest, length)
            cure = None if needed == settings.ngrams else ("ngrams", needed)
            return SameBag("word order is gone", missing, cure)
    return SameBag("word order is gone", None)
