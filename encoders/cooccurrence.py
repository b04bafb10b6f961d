"""Co-occurrence: words that keep the same company mean much the same.

Count which words stand near which. Then weigh each count by how far it exceeds what chance would
give, since everything stands near "the". `matrix/company.py` does the same for a large text, and
`matrix/word_vectors.py` squeezes the result into short rows.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import log2
from typing import NamedTuple

Pair = tuple[str, str]  # a word, and its neighbour


def window_around(at: int, length: int, window: int) -> list[int]:
    """The places within `window` of this one, in a sentence of `length` words.

    >>> window_around(1, length=6, window=2)
    [0, 2, 3]
    """
    first, last = max(0, at - window), min(length - 1, at + window)
    return [place for place in range(first, last + 1) if place != at]


def count_pairs(sentences: Iterable[Sequence[str]], window: int) -> Counter[Pair]:
    """How often each word has each neighbour. A window never leaves its sentence.

    >>> dict(count_pairs([["a", "b"], ["a", "b"], ["a", "c"]], window=1))
    {('a', 'b'): 2, ('b', 'a'): 2, ('a', 'c'): 1, ('c', 'a'): 1}
    """
    counts: Counter[Pair] = Counter()
    for words in sentences:
        for at, word in enumerate(words):
            for place in window_around(at, len(words), window):
                counts[word, words[place]] += 1
    return counts


class Cell(NamedTuple):
    """One cell of the word × word counts, with the totals that it is weighed against."""

    together: int
    row_total: int  # the pairs that have this word
    column_total: int  # the pairs that have this neighbour
    total: int  # all pairs

    @property
    def by_chance(self) -> float:
        """The count to expect if words chose their neighbours blindly."""
        return self.row_total * self.column_total / self.total

    @property
    def pmi(self) -> float:
        """Pointwise mutual information: 1 is twice as often as by chance, and -1 half as often."""
        return log2(self.together / self.by_chance)

    @property
    def ppmi(self) -> float:
        """Positive PMI. That two words avoid each other takes far more text to tell."""
        return max(0.0, self.pmi) if self.together else 0.0

    def arithmetic(self) -> str:
        """The working, to check by hand.

        >>> Cell(together=2, row_total=3, column_total=2, total=6).arithmetic()
        'log2((2/6) / (3/6 × 2/6)) = 1.00'
        """
        if not self.together:
            return "never together, so 0"
        together, row, column = (f"{count}/{self.total}" for count in self[:3])
        working = f"log2(({together}) / ({row} × {column})) = {self.pmi:.2f}"
        return working if self.pmi >= 0 else f"{working}, so 0"


def ppmi(counts: Counter[Pair]) -> dict[Pair, float]:
    """Weigh every count.

    >>> ppmi(count_pairs([["a", "b"], ["a", "b"], ["a", "c"]], window=1))["a", "b"]
    1.0
    """
    totals: Counter[str] = Counter()  # by row, and so by column: the table is symmetric
    for (word, _), count in counts.items():
        totals[word] += count
    total = counts.total()
    return {
        (word, neighbour): Cell(count, totals[word], totals[neighbour], total).ppmi
        for (word, neighbour), count in counts.items()
    }
