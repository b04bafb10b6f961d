"""Word vectors: each word's long row of PPMI, squeezed into a short one by a truncated SVD."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

import numpy as np

from encoders.counting.analyzer import Analyzer
from encoders.counting.arrays import Numbers, in_parallel
from encoders.matrix import Matrix
from encoders.matrix.company import Company, count_company

Progress = Callable[[float], object]

_EXACT_UP_TO = 700  # words; with more, an exact SVD takes too long
_SPARE_DIRECTIONS = 12  # followed along with the wanted ones, which then come out more exactly
_PASSES = 8
_NOISE_ROWS = 1 << 12
_CELLS_AT_ONCE = 400_000
_ROUNDING_ERROR = 1e-5


@dataclass(frozen=True, eq=False)
class WordVectors:
    """A table with a row for each word. Words are looked up as typed: `Cats` may find `cat`."""

    company: Company
    table: Numbers
    analyzer: Analyzer

    @cached_property
    def directions(self) -> Numbers:
        """The rows at length 1, so that a dot product is a cosine. Zeros stay zeros."""
        lengths = np.linalg.norm(self.table, axis=1, keepdims=True)
        return np.asarray(self.table / np.where(lengths, lengths, 1))

    def row(self, word: str) -> int | None:
        """None for a word that has no row, or one of zeros."""
        row = self.company.rows.get(" ".join(self.analyzer.terms(word)))
        return row if row is not None and self.table[row].any() else None

    def cosine(self, a: str, b: str) -> float | None:
        first, second = self.row(a), self.row(b)
        if first is None or second is None:
            return None
        return float((self.directions[first] @ self.directions[second]).clip(-1, 1))

    def nearest(self, word: str, count: int = 10) -> list[tuple[str, float]] | None:
        """The words with the highest cosine, best first."""
        if (row := self.row(word)) is None:
            return None
        found = nearest_rows(self.directions, self.directions[row], count, {row})
        return [(self.company.words[row], cosine) for row, cosine in found]


def nearest_rows(
    directions: Numbers, target: Numbers, count: int, without: Collection[int]
) -> list[tuple[int, float]]:
    """The rows that point most nearly as `target` does, with their cosines."""
    cosines = (directions @ (target / np.linalg.norm(target))).clip(-1, 1)
    ranked = np.argsort(-cosines.round(5), kind="stable").tolist()  # a tie goes to the commoner
    others = (row for row in ranked if row not in without and directions[row].any())
    return [(row, float(cosines[row])) for _, row in zip(range(count), others, strict=False)]


def learn_vectors(
    texts: Sequence[str],
    analyzer: Analyzer,
    window: int,
    dimensions: int,
    progress: Progress = bool,
) -> WordVectors:
    """A text with fewer words than `dimensions` gets as many dimensions as it has words."""
    company = count_company(texts, analyzer, window)
    progress(0.3)
    weights = company.ppmi()
    if len(company.words) <= max(_EXACT_UP_TO, 2 * dimensions):
        strengths, directions = np.linalg.eigh(weights.toarray().astype(float))
    else:
        start = _noise(list(company.rows), dimensions + _SPARE_DIRECTIONS)
        strengths, directions = _strongest(weights, start, progress)
    return WordVectors(company, _table(np.abs(strengths), directions, dimensions), analyzer)


def _table(strengths: Numbers, directions: Numbers, dimensions: int) -> Numbers:
    """U·√S. As PPMI is symmetric, U is its eigenvectors and S the sizes of its eigenvalues."""
    kept = np.argsort(-strengths, kind="stable")[:dimensions]
    strengths = np.where(strengths < _ROUNDING_ERROR, 0, strengths)
    table = (directions[:, kept] * np.sqrt(strengths[kept])).astype(np.float32)
    table[np.abs(table) < _ROUNDING_ERROR] = 0  # or a row of mere errors would have a direction
    if len(table):  # an SVD leaves each column's sign open: make its largest value positive
        table *= np.sign(table[np.abs(table).argmax(axis=0), np.arange(len(kept))])
    return np.asarray(table + 0.0)  # no -0.0


def _noise(terms: list[str], width: int) -> Numbers:
    """A random row for each term, the same in any text, so that a small edit changes little."""
    rows = np.random.default_rng(0).standard_normal((_NOISE_ROWS, width), np.float32)
    return rows[[crc32(term.encode()) % _NOISE_ROWS for term in terms]]


def _strongest(weights: Matrix, basis: Numbers, progress: Progress) -> tuple[Numbers, Numbers]:
    """A randomized SVD: multiplied again and again, noise turns to the strongest directions."""
    cuts = np.unique(np.searchsorted(weights.indptr, range(1, weights.nnz, _CELLS_AT_ONCE)))[1:]
    blocks = [weights[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True)]

    def times_weights(columns: Numbers) -> Numbers:
        return np.concatenate(list(in_parallel(lambda block: block @ columns, blocks)))

    for done in range(_PASSES):
        progress(0.4 + 0.5 * done / _PASSES)
        basis = _orthonormal(times_weights(basis))
    strengths, turns = np.linalg.eigh((basis.T @ times_weights(basis)).astype(float))
    return strengths, basis @ turns.astype(np.float32)


def _orthonormal(columns: Numbers) -> Numbers:
    """Columns of length 1, at right angles, that span the same. Much quicker than QR."""
    precise = columns.astype(float)
    squares, turns = np.linalg.eigh(precise.T @ precise)
    is_real = squares > squares.max(initial=0) * _ROUNDING_ERROR**2
    return np.asarray(columns @ (turns[:, is_real] / np.sqrt(squares[is_real])).astype(np.float32))
