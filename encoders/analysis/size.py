"""What the rows cost: a real vocabulary makes them huge, and nearly all zeros."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from encoders.counting.matching import Match, Matchable

VALUE_BYTES = 8
INDEX_BYTES = 4


@dataclass(frozen=True)
class Size:
    """
    >>> size = Size(rows=2, columns=6, nonzeros=9, growth=[], by_rank=[])
    >>> size.zero_share, size.dense_bytes, size.sparse_bytes
    (0.25, 96, 120)
    """

    rows: int
    columns: int
    nonzeros: int
    growth: list[tuple[int, int]]  # (words read, different words among them), at each new one
    by_rank: list[int]  # how often each word is used, the commonest first

    @property
    def zero_share(self) -> float:
        cells = self.rows * self.columns
        return 1 - self.nonzeros / cells if cells else 0.0

    @property
    def dense_bytes(self) -> int:
        return self.rows * self.columns * VALUE_BYTES

    @property
    def sparse_bytes(self) -> int:
        """As SciPy's CSR holds it: each value with its slot, and where each row starts."""
        return self.nonzeros * (VALUE_BYTES + INDEX_BYTES) + (self.rows + 1) * INDEX_BYTES


def measure(texts: Iterable[str], columns: Matchable, width: int) -> Size:
    seen: Counter[str] = Counter()
    growth = []
    rows = nonzeros = read = 0
    for text in texts:
        terms = columns.analyzer.terms(text)
        rows += 1
        nonzeros += len(Match(terms, columns).counts)
        for term in terms:
            read += 1
            seen[term] += 1
            if seen[term] == 1:
                growth.append((read, len(seen)))
    return Size(
        rows, width, nonzeros, [*growth, (read, len(seen))], sorted(seen.values(), reverse=True)
    )
