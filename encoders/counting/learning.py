"""Learn a vocabulary: tally what the texts hold, cut what is too rare or too common, and sort."""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import batched

from encoders.counting.analyzer import Analyzer, ModelAnalyzer, analyzer_for
from encoders.counting.tally import Tally, tally_plainly
from encoders.settings import Settings
from encoders.text import bpe, bpe_quickly

_BULK_FROM_WARM = 7_000  # characters; with fewer, setting the arrays up costs more than they save
BULK_FROM = 1_500_000  # and with fewer than these, so does loading their libraries


def is_bulk(characters: int) -> bool:
    """Whether so much text is counted sooner on arrays than a sentence at a time."""
    is_loaded = "pyarrow.compute" in sys.modules
    return characters > (_BULK_FROM_WARM if is_loaded else BULK_FROM)


def tally(texts: Iterable[str], settings: Settings) -> Tally:
    """A long list is tallied in bulk. Anything else is read a sentence at a time."""
    is_long_list = isinstance(texts, list) and is_bulk(sum(map(len, texts)))
    if analyzer_for(settings).follows_entries:
        texts = list(texts)  # once for the joins, and once more to count
    own = own_list(texts, settings)
    analyzer = analyzer_with(own, settings)
    if is_long_list and isinstance(texts, list):
        from encoders.counting.array_tally import tally_in_bulk

        return tally_in_bulk(texts, analyzer, settings, own)[0]
    return tally_plainly(texts, analyzer, settings, own)


def own_list(texts: Iterable[str], settings: Settings) -> list[str]:
    """The list that is part of the tokenizer, if there is one. It comes first in the vocabulary."""
    analyzer = analyzer_for(settings)
    if isinstance(analyzer, ModelAnalyzer):
        is_cut = settings.changed("learning").keys() - {"merges"}
        return [] if is_cut else analyzer.tokenizer.entries
    if not analyzer.follows_entries:
        return []
    if settings.min_docs > 1 or settings.max_share < 1:
        counts = _counts_within_cuts(texts if isinstance(texts, list) else list(texts), settings)
    else:
        counts = word_counts(texts, settings)
    merges = settings.merges
    if settings.max_words is not None:
        merges = min(merges, settings.max_words - len(bpe.characters_of(counts)))
    return bpe_quickly.learn(counts, merges)


def analyzer_with(own: Sequence[str], settings: Settings) -> Analyzer:
    return analyzer_for(settings).with_entries({entry: slot for slot, entry in enumerate(own)})


def word_counts(texts: Iterable[str], settings: Settings) -> Counter[str]:
    """How often each whole word occurs, or each stem: what `bpe` starts from.

    >>> word_counts(["A cat,", "a cat"], Settings(tokenizer="bpe"))
    Counter({'a': 2, 'cat': 2})
    """
    chunks: Counter[str] = Counter()
    for some in batched(texts, 200, strict=False):
        chunks.update(" ".join(some).split())
    whole = analyzer_for(settings).whole
    counts: Counter[str] = Counter()
    for counted in map(dict, batched(chunks.items(), 5_000, strict=False)):
        for words, count in zip(whole.words_by_chunk(counted), counted.values(), strict=True):
            for word in whole.stems(list(words)) if settings.stem else words:
                counts[word] = counts.get(word, 0) + count
    return counts


def _counts_within_cuts(texts: list[str], settings: Settings) -> Counter[str]:
    """A word that is too rare or too common lends its characters, but votes for no join."""
    by_word = replace(settings, tokenizer="words", ngrams=(1, 1))
    found = tally(texts, by_word)
    kept = {found.keys[number] for number in survivors(found, by_word)}
    key_of = str if settings.stem else analyzer_for(by_word).stem
    counts = word_counts(texts, settings)
    return Counter({word: count if key_of(word) in kept else 0 for word, count in counts.items()})


def survivors(found: Tally, settings: Settings) -> Sequence[int]:
    """The candidates that are neither too rare nor too common."""
    if settings.min_docs == 1 and settings.max_share == 1:
        return range(len(found.keys))
    fewest, most = settings.min_docs, settings.max_share * found.sentences
    return [number for number, held in enumerate(found.holders) if fewest <= held <= most]


def commonest_first(numbers: Sequence[int], found: Tally) -> list[int]:
    """Ties keep the order that they come in."""
    return sorted(numbers, key=found.counts.__getitem__, reverse=True)


def in_order_of_keeping(found: Tally, settings: Settings) -> list[int]:
    """The candidates of which `max_words` keeps the first so many."""
    # Where we promise scikit-learn's result, a binary column is as common as it has ones.
    is_like_sklearn = settings.pattern or settings.tokenizer in ("sklearn", "chars")
    totals = found.holders if is_like_sklearn and settings.weighting == "binary" else found.counts
    others = _others(found, settings)
    return [*found.own, *sorted(others, key=totals.__getitem__, reverse=True)]


def choose(found: Tally, settings: Settings) -> Sequence[int]:
    """The candidates that become entries, slot by slot."""
    own = found.own[: settings.max_words]
    if settings.max_words is None:
        chosen = _others(found, settings)
    else:
        chosen = sorted(in_order_of_keeping(found, settings)[len(own) : settings.max_words])
    if settings.order == "frequency":
        chosen = commonest_first(chosen, found)
    elif settings.order == "first-seen":
        chosen = sorted(chosen, key=found.firsts.__getitem__)
    return [*own, *chosen] if own else chosen


def _others(found: Tally, settings: Settings) -> Sequence[int]:
    """The survivors that are not of the tokenizer's own list."""
    numbers = survivors(found, settings)
    return sorted(set(numbers).difference(found.own)) if found.own else numbers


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
    causes = [f"the {analyzer_for(settings).name}"]
    causes += ["the stop words"] if settings.stop_words else []
    causes += [f"--ngrams {settings.shown('ngrams')}"] if settings.ngrams[0] > 1 else []
    return f"the sentences are empty, or no word is left after {' and '.join(causes)}"
