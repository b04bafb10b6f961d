"""Rank texts for a query. The query is no part of the collection, so it changes no figure."""

import heapq
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from encoders.analysis.fitted import Fitted, matrix_of
from encoders.bm25 import bm25, idf
from encoders.counting.learning import is_bulk
from encoders.counting.matching import bag_by_key
from encoders.naive_bayes import PLACES, Bag
from encoders.settings import DEFAULTS, Settings
from encoders.similarity import length
from encoders.tf_idf import Frequencies, weigh
from encoders.vocabulary import Vocabulary

if TYPE_CHECKING:
    from encoders.matrix import Matrix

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
        weighted = self._weighted()
        asked = weigh(query, self.corpus, weighted)

        def earned(bag: Bag) -> dict[str, float]:
            if self.rank == "bm25":
                return bm25(query, bag, self.corpus, self._average_length)
            row = weigh(bag, self.corpus, weighted)
            lengths = length(asked) * length(row)
            return {word: asked[word] * row[word] / lengths for word in asked if word in row}

        matches = ((n, earned(bag)) for n, bag in bags if not query.keys().isdisjoint(bag.keys()))
        hits = (Hit(number, sum(words.values()), words) for number, words in matches if words)
        kept = heapq.nsmallest(top, hits, key=lambda hit: (-round(hit.score, PLACES), hit.number))
        return [hit._replace(earned=_most_first(hit.earned)) for hit in kept]

    def shortlist(self, query: Bag, counts: Matrix, vocabulary: Vocabulary, top: int) -> list[int]:
        """The rows of a matrix that `best` would keep."""
        from encoders.matrix import idf_of, ranking, weigh_matrix

        df, sentences, slots = self.corpus.df, self.corpus.sentences, vocabulary.known
        if self.rank == "bm25":
            asked = {slots[key]: n * idf(df.get(key, 0), sentences) for key, n in query.items()}
            scores = ranking.bm25_scores(counts, asked, self._average_length)
        else:
            weighted = self._weighted()
            asked = {slots[key]: w for key, w in weigh(query, self.corpus, weighted).items()}
            weights = weigh_matrix(counts, weighted, idf_of(self.corpus, vocabulary))
            scores = ranking.cosine_scores(weights, asked)
        return ranking.best_rows(scores, top)

    @property
    def _average_length(self) -> float:
        return self.words / self.corpus.sentences if self.words else 1

    def _weighted(self) -> Settings:
        return replace(self.settings, weighting="tfidf" if self.rank == "tfidf" else "counts")


def search_texts(
    query: str,
    texts: Sequence[str],
    settings: Settings = DEFAULTS,
    known: Fitted | Vocabulary | None = None,
    rank: str = "bm25",
    top: int = 10,
) -> tuple[Vocabulary, list[Hit]]:
    """Hits are numbered by their place in `texts`. What is not `known` is learned from those.

    >>> [hit.number for hit in search_texts("red", ["a hen", "a red fox", "red"])[1]]
    [2, 1]
    """
    fitted = known if isinstance(known, Fitted) else None
    vocabulary = known.vocabulary if isinstance(known, Fitted) else known
    counts = None
    if is_bulk(3 * sum(map(len, texts))):  # they are read to learn, to count, and to rank
        vocabulary, counts = matrix_of(texts, settings, vocabulary)
        fitted = fitted or Fitted.from_matrix(vocabulary, counts)
    fitted = fitted or Fitted.fit(texts, None, settings, vocabulary)

    vocabulary = fitted.vocabulary
    ranking = Ranking(rank, fitted.frequencies, sum(fitted.counts.values()), fitted.settings)
    asked = bag_by_key(query, vocabulary)
    rows = (
        range(len(texts)) if counts is None else ranking.shortlist(asked, counts, vocabulary, top)
    )
    bags = ((row, bag_by_key(texts[row], vocabulary)) for row in rows)
    return vocabulary, ranking.best(asked, bags, top)


def _most_first(earned: dict[str, float]) -> dict[str, float]:
    return dict(sorted(earned.items(), key=lambda pair: -pair[1]))
