"""Learn a vocabulary: tally what the texts hold, cut what is too rare or too common, and sort."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

from encoders.counting.analyzer import analyzer_for, ngrams, reading_ahead
from encoders.settings import Settings

BULK_FROM = 1_500_000  # characters; with fewer, loading NumPy costs more than it saves


@dataclass(frozen=True)
class Tally:
    """Every candidate entry, in code-point order of spelling. The sequences run side by side."""

    keys: Sequence[str]
    spellings: Sequence[str]  # the first words that gave the key: a stem may not stem to itself
    counts: Sequence[int]
    holders: Sequence[int]  # how many sentences hold it: its document frequency
    firsts: Sequence[int]  # the lower, the earlier it was first seen
    sentences: int


def tally(texts: Iterable[str], settings: Settings) -> Tally:
    """A long list is tallied in bulk. Anything else is read a sentence at a time, as here."""
    if isinstance(texts, list) and sum(map(len, texts)) > BULK_FROM:
        from encoders.matrix import tally_in_bulk

        return tally_in_bulk(texts, settings)[0]
    analyzer = analyzer_for(settings)
    counts: Counter[str] = Counter()
    holders: Counter[str] = Counter()
    spellings: dict[str, str] = {}
    sentences = 0
    for text in reading_ahead(texts, str, analyzer):
        sentences += 1
        words = analyzer.words(text)
        keys = candidates(analyzer.stems(words), settings)
        counts.update(keys)
        holders.update(set(keys))
        if settings.stem:
            for key, spelling in zip(keys, candidates(words, settings), strict=True):
                spellings.setdefault(key, spelling)
    keys, spelled = list(counts), list(spellings.values() or counts)
    firsts = sorted(range(len(keys)), key=spelled.__getitem__)
    return Tally(
        keys=[keys[first] for first in firsts],
        spellings=[spelled[first] for first in firsts],
        counts=[counts[keys[first]] for first in firsts],
        holders=[holders[keys[first]] for first in firsts],
        firsts=firsts,
        sentences=sentences,
    )


def candidates(terms: list[str], settings: Settings) -> list[str]:
    """The n-grams of a sentence, in reading order.

    >>> candidates(["a", "b", "c"], Settings(ngrams=(1, 2)))
    ['a', 'a b', 'b', 'b c', 'c']
    """
    shortest, longest = settings.ngrams
    if longest == 1:
        return terms
    runs = [ngrams(terms, length) for length in range(shortest, longest + 1)]
    return list(filter(None, chain.from_iterable(zip_longest(*runs))))


def survivors(found: Tally, settings: Settings) -> Sequence[int]:
    """The candidates that are neither too rare nor too common."""
    if settings.min_docs == 1 and settings.max_share == 1:
        return range(len(found.keys))
    fewest, most = settings.min_docs, settings.max_share * found.sentences
    return [number for number, held in enumerate(found.holders) if fewest <= held <= most]


def commonest_first(numbers: Sequence[int], found: Tally) -> list[int]:
    """Ties keep the order that they come in."""
    return sorted(numbers, key=found.counts.__getitem__, reverse=True)


def choose(found: Tally, settings: Settings) -> Sequence[int]:
    """The candidates that become entries, slot by slot."""
    chosen = survivors(found, settings)
    if settings.max_words is not None:
        commonest = set(commonest_first(chosen, found)[: settings.max_words])
        chosen = [number for number in chosen if number in commonest]
    if settings.order == "frequency":
        return commonest_first(chosen, found)
    if settings.order == "first-seen":
        return sorted(chosen, key=found.firsts.__getitem__)
    return chosen


def why_nothing(found: Tally, settings: Settings) -> str:
    """Explain a learned vocabulary that came out empty."""
    if not found.sentences:
        return "there is no text to learn from"
    if found.keys:
        return (
            f"no word is left: none of the {len(found.keys):,} found is in at least "
            f"{settings.min_docs:,} (--min-docs) and at most {settings.max_share:.0%} "
            f"(--max-share) of the {found.sentences:,} sentences"
        )
    causes = [f"the {settings.tokenizer} tokenizer"]
    causes += ["the stop words"] if settings.stop_words else []
    causes += [f"--ngrams {settings.shown('ngrams')}"] if settings.ngrams[0] > 1 else []
    return f"the sentences are empty, or no word is left after {' and '.join(causes)}"
