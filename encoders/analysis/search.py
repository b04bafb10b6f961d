"""Rank texts for a query. The query is no part of the collection, so it changes no figure."""

import heapq
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from encoders.bm25 import bm25
from encoders.naive_bayes import PLACES, Bag
from encoders.settings import DEFAULTS, Settings
from encoders.similarity import length
from encoders.tf_idf import Frequencies, weigh

RANKS = ("bm25", "tfidf", "counts")


class Hit(NamedTuple):
    number: int  # the one that came with its bag
    score: float
    earned: dict[str, float]  # by key, most first; the score is their sum


@dataclass(frozen=True)
class Ranking:
    """By BM25, or by the cosine of TF-IDF weights or of counts.

    >>> ranking = Ranking("counts", Frequencies({"red": 2, "fox": 1}, 2), words=9)
    >>> ranking.best({"fox": 1}, [(1, {"red": 2}), (2, {"red": 3, "fox": 4})], top=5)
    [Hit(number=2, score=0.8, earned={'fox': 0.8})]
    """

    rank: str
    corpus: Frequencies
    words: int  # the sum of all counts in all bags
    settings: Settings = DEFAULTS  # for the TF-IDF formula

    def best(self, query: Bag, bags: Iterable[tuple[int, Bag]], top: int) -> list[Hit]:
        """Best first, and ties by number. Bags that hold no word of the query may be left out."""
        weighted = replace(self.settings, weighting="tfidf" if self.rank == "tfidf" else "counts")
        asked = weigh(query, self.corpus, weighted)

        def earned(bag: Bag) -> dict[str, float]:
            if self.rank == "bm25":
                return bm25(query, bag, self.corpus, self.words / self.corpus.sentences)
            row = weigh(bag, self.corpus, weighted)
            lengths = length(asked) * length(row)
            return {word: asked[word] * row[word] / lengths for word in asked if word in row}

        matches = ((n, earned(bag)) for n, bag in bags if not query.keys().isdisjoint(bag.keys()))
        hits = (Hit(number, sum(words.values()), words) for number, words in matches if words)
        kept = heapq.nsmallest(top, hits, key=lambda hit: (-round(hit.score, PLACES), hit.number))
        return [hit._replace(earned=_most_first(hit.earned)) for hit in kept]


def _most_first(earned: dict[str, float]) -> dict[str, float]:
    return dict(sorted(earned.items(), key=lambda pair: -pair[1]))
