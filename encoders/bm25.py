"""BM25: how well a text answers a query, in Lucene's form.

Each word of the query earns its rarity, times a share that grows with the word's count in the
text but never reaches 1. A long text needs more uses for the same share.
"""

from collections.abc import Mapping
from math import log
from typing import Any

from encoders.tf_idf import Frequencies

K1 = 1.5  # the count that earns half, in a text of average length
B = 0.75  # how far length matters: 0 is not at all, 1 is in proportion


def idf(df: int, sentences: int) -> float:
    return log(1 + (sentences - df + 0.5) / (df + 0.5))


def saturation(count: Any, length: Any, average_length: float) -> Any:
    """For numbers, or for whole arrays of them.

    >>> [round(saturation(count, 10, 10), 2) for count in (1, 2, 10)]
    [0.4, 0.57, 0.87]
    """
    return count / (count + K1 * (1 - B + B * length / average_length))


def bm25(
    query: Mapping[str, int], bag: Mapping[str, int], corpus: Frequencies, average_length: float
) -> dict[str, float]:
    """What each word of the query earns. The text's score is their sum.

    >>> earned = bm25({"red": 1}, {"red": 2, "fox": 1}, Frequencies({"red": 2}, 4), 3.75)
    >>> round(earned["red"], 4)
    0.4233
    """
    length = sum(bag.values())
    earned = {}
    for word, asked in query.items():
        if word in bag:
            rarity = idf(corpus.df.get(word, 0), corpus.sentences)
            earned[word] = asked * rarity * saturation(bag[word], length, average_length)
    return earned
