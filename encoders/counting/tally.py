"""Tally what some texts hold, a sentence at a time. `array_tally.py` does the same in bulk."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

from encoders.counting.analyzer import Analyzer, reading_ahead
from encoders.counting.matching import ngrams
from encoders.counting.sorting import sorted_in_runs
from encoders.settings import Settings
from encoders.text.subwords import PAD
from encoders.text.tokenizers import TOKENIZERS


@dataclass(frozen=True)
class Tally:
    """Every candidate entry, in code-point order of spelling. The sequences run side by side."""

    keys: Sequence[str]
    spellings: Sequence[str]  # the first words that gave the key: a stem may not stem to itself
    counts: Sequence[int]
    holders: Sequence[int]  # how many sentences hold it: its document frequency
    firsts: Sequence[int]  # the lower, the earlier it was first seen
    sentences: int
    own: Sequence[int]  # the candidates that are the tokenizer's own list, in its order


def tally_plainly(
    texts: Iterable[str], analyzer: Analyzer, settings: Settings, own: Sequence[str]
) -> Tally:
    counts = Counter(dict.fromkeys(own, 0))
    holders: Counter[str] = Counter()
    respelled: dict[str, str] = {}
    sentences = 0
    for text in reading_ahead(texts, str, analyzer):
        sentences += 1
        words = analyzer.words(text)
        terms = analyzer.stems(words)
        keys = candidates(terms, settings)
        if terms is not words:
            for key, spelling in zip(keys, candidates(words, settings), strict=True):
                if key not in counts:
                    respelled.setdefault(key, spelling)
        counts.update(keys)
        holders.update(set(keys))

    keys = list(counts)
    spellings = sorted_as = [respelled.get(key, key) for key in keys]
    if analyzer.kind.runs_inside_words:
        sorted_as = [spelling.replace(PAD, " ") for spelling in spellings]
    firsts = list(sorted_in_runs(range(len(keys)), sorted_as.__getitem__))
    return Tally(
        keys=[keys[first] for first in firsts],
        spellings=[spellings[first] for first in firsts],
        counts=[counts[keys[first]] for first in firsts],
        holders=[holders[keys[first]] for first in firsts],
        firsts=firsts,
        sentences=sentences,
        own=sorted(range(len(keys)), key=firsts.__getitem__)[: len(own)] if own else [],
    )


def run_lengths(settings: Settings) -> Sequence[int]:
    """How many terms a learned entry may have."""
    kind, (shortest, longest) = TOKENIZERS[settings.tokenizer], settings.ngrams
    if kind.runs_inside_words:  # its terms are n-grams already
        return [1]
    if kind.follows_entries:  # the pieces must be entries, or there would be none
        return [1, *range(max(2, shortest), longest + 1)]
    return range(shortest, longest + 1)


def candidates(terms: list[str], settings: Settings) -> list[str]:
    """The n-grams of a sentence, in reading order.

    >>> candidates(["a", "b", "c"], Settings(ngrams=(1, 2)))
    ['a', 'a b', 'b', 'b c', 'c']
    """
    if settings.ngrams == (1, 1):
        return terms
    runs = [ngrams(terms, length) for length in run_lengths(settings)]
    return list(filter(None, chain.from_iterable(zip_longest(*runs))))
