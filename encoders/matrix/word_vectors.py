"""Word vectors: each word's long row of PPMI, squeezed into a short one by a truncated SVD."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

import numpy as np

from encoders.counting.analyzer import Analyzer
from encoders.counting.arrays import Numbers, in_parallel
from encoders.display.visible import plural
from encoders.matrix import Matrix
from encoders.matrix.company import Company, Progress, count_company

_EXACT_UP_TO = 700  # words; with more, an exact SVD takes too long
_SPARE_DIRECTIONS = 12  # followed along with the wanted ones, which then come out more exactly
_PASSES = 8
_NOISE_ROWS = 1 << 12
_CELLS_AT_ONCE = 400_000
_ROUNDING_ERROR = 1e-5
_ENOUGH_IN_ALL = 200  # words
_ENOUGH = 3  # uses of a word; with fewer, its row tells of those sentences more than of the word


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

    @cached_property
    def is_thin(self) -> bool:
        """Whether the text as a whole is too small to learn much from."""
        return sum(self.company.seen) < _ENOUGH_IN_ALL

    def row(self, word: str) -> int | None:
        """None for a word that has no row, or one of zeros."""
        row = self._listed(word)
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
        found = self.nearest_rows(self.directions[row], count, without=[row])
        return [(self.company.words[row], cosine) for row, cosine in found]

    def nearest_rows(
        self, direction: Numbers, count: int, without: list[int]
    ) -> list[tuple[int, float]]:
        """The rows that point most nearly this way, with their cosines."""
        cosines = (self.directions @ direction).clip(-1, 1)
        is_wanted = self.has_direction.copy()
        is_wanted[without] = False
        rows = np.flatnonzero(is_wanted)
        distances = -cosines[rows].round(5)  # so that a tie goes to the commoner word
        if count < len(rows):  # sorting all of them would take longer than finding them
            is_near = distances <= np.partition(distances, count)[count]
            rows, distances = rows[is_near], distances[is_near]
        ranked = rows[np.argsort(distances, kind="stable")[:count]]
        return [(row, float(cosines[row])) for row in ranked.tolist()]

    def times(self, bag: Mapping[str, float]) -> Numbers:
        """A bag, by term, times the table: its words' rows added up."""
        known = [term for term in bag if term in self.company.rows]
        rows = [self.company.rows[term] for term in known]
        return np.asarray(np.array([bag[term] for term in known], float) @ self.table[rows])

    def doubt(self, word: str) -> str | None:
        """Why the text says nothing of this word, or too little. It follows the word's name."""
        company, row, terms = self.company, self._listed(word), self.analyzer.terms(word)
        if row is None and len(terms) != 1:
            return f"is {len(terms)} tokens, not one" if terms else "is not counted as a word"
        if row is None and company.rare:
            return f"is seen fewer than {company.fewest} times, if at all"
        if row is None:
            return "is not in the text"
        if not company.totals[row]:
            return "has no company: no word stands beside it"
        if not self.has_direction[row]:
            return "has a row of zeros: its company needs more dimensions"
        if company.seen[row] < _ENOUGH:
            return f"is seen only {plural(company.seen[row], 'time')}: too little text to tell"
        return None

    @cached_property
    def has_direction(self) -> Numbers:
        return np.asarray(self.table.any(axis=1))

    def _listed(self, word: str) -> int | None:
        """A model's pieces need care: `##ing` does not tokenize to itself, and `Ġcat` is " cat"."""
        rows, terms = self.company.rows, self.analyzer.terms
        keys = " ".join(terms(word)), word, " ".join(terms(f" {word}"))
        return next((rows[key] for key in keys if key in rows), None)


def learn_vectors(
    texts: Sequence[str],
    analyzer: Analyzer,
    window: int,
    dimensions: int,
    progress: Progress = bool,
) -> WordVectors:
    """A text with fewer words than `dimensions` gets as many dimensions as it has words."""
    company = count_company(texts, analyzer, window, progress)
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
