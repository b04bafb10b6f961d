"""`cooccurrence.py` in bulk: the word × word counts of a text, and their PPMI, as matrices."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import csr_matrix

from encoders.cooccurrence import Cell
from encoders.counting.analyzer import Analyzer
from encoders.counting.array_analyzer import read_stream
from encoders.counting.arrays import Numbers, in_parallel
from encoders.counting.stream import Stream
from encoders.matrix import Matrix

Progress = Callable[[float], object]  # is told the share that is done, and may raise to stop

LARGE_TEXT = 10_000  # words; from here on, rare ones are left out
FEWEST_IN_LARGE_TEXT = 5
_ALL = slice(None)


@dataclass(frozen=True, eq=False)
class Company:
    """A row and a column for each word of a text, the commonest first."""

    words: list[str]  # as they are shown
    rows: dict[str, int]  # by term
    seen: list[int]  # how often each word occurs
    first_texts: list[int]  # the number of the first text that holds it
    counts: Matrix
    fewest: int  # a word that occurs less often is left out
    rare: int  # how many different words were left out

    @cached_property
    def totals(self) -> Numbers:
        """Of each row, and so of each column."""
        return np.asarray(self.counts.sum(axis=1, dtype=np.int64)).ravel()

    def cells(self, rows: list[int], columns: list[int]) -> list[list[Cell]]:
        together, total = self.counts[rows][:, columns].toarray().tolist(), int(self.totals.sum())
        across = self.totals[columns].tolist()
        return [
            [Cell(count, down, each, total) for count, each in zip(counts, across, strict=True)]
            for counts, down in zip(together, self.totals[rows].tolist(), strict=True)
        ]

    def ppmi(self, rows: list[int] | slice = _ALL) -> Matrix:
        """`Cell.ppmi` of every cell in these rows."""
        counts, totals = self.counts[rows], self.totals.astype(float)
        by_chance = (totals[rows] / max(1, totals.sum())).repeat(np.diff(counts.indptr))
        by_chance *= totals.take(counts.indices)
        pmi = np.log2((counts.data / by_chance).astype(np.float32))
        weights = csr_matrix((pmi.clip(0), counts.indices, counts.indptr), counts.shape)
        weights.eliminate_zeros()
        return weights


def count_company(
    texts: Sequence[str], analyzer: Analyzer, window: int, progress: Progress = bool
) -> Company:
    """
    >>> from encoders import Settings
    >>> company = count_company(["a b", "a b", "a c"], Analyzer(Settings()), window=1)
    >>> company.words, company.counts.toarray().tolist()
    (['a', 'b', 'c'], [[0, 2, 1], [2, 0, 0], [1, 0, 0]])
    """
    stream = read_stream(texts, analyzer)
    progress(0.2)
    terms, spellings, numbers = _terms(stream, analyzer)
    seen = np.bincount(numbers, minlength=len(terms))
    fewest = FEWEST_IN_LARGE_TEXT if len(numbers) >= LARGE_TEXT else 1
    in_code_point_order = sorted(np.flatnonzero(seen >= fewest).tolist(), key=terms.__getitem__)
    kept = np.array(in_code_point_order, int)
    kept = kept[np.argsort(-seen[kept], kind="stable")]

    row_of = np.full(len(terms), -1, np.int32)  # a word that is left out still takes up its place
    row_of[kept] = np.arange(len(kept))
    text_of = np.arange(len(texts), dtype=np.int32).repeat(np.diff(stream.bounds))
    first_texts = np.full(len(terms), len(texts), np.int32)
    np.minimum.at(first_texts, numbers, text_of)
    return Company(
        words=[spellings[number] for number in kept],
        rows={terms[number]: row for row, number in enumerate(kept)},
        seen=seen[kept].tolist(),
        first_texts=first_texts[kept].tolist(),
        counts=_count_pairs(row_of.take(numbers), text_of, len(kept), window, progress),
        fewest=fewest,
        rare=int(np.count_nonzero(seen)) - len(kept),
    )


def _terms(stream: Stream, analyzer: Analyzer) -> tuple[list[str], list[str], Numbers]:
    """The distinct terms, the commonest word that gives each, and the text as their numbers."""
    words = stream.words.to_pylist()
    stems = analyzer.stems(words)
    if stems is words:
        return words, words, stream.numbers
    seen = np.bincount(stream.numbers, minlength=len(words)).tolist()
    spellings: dict[str, str] = {}
    for number in sorted(range(len(words)), key=lambda number: (-seen[number], words[number])):
        spellings.setdefault(stems[number], words[number])
    numbers = {stem: number for number, stem in enumerate(spellings)}
    renumbered = np.array([numbers[stem] for stem in stems], np.int32)
    return list(spellings), list(spellings.values()), renumbered.take(stream.numbers)


def _count_pairs(
    rows: Numbers, text_of: Numbers, size: int, window: int, progress: Progress
) -> Matrix:
    """Lay the text beside itself, shifted by 1, by 2, and so on, and count what lines up."""
    kind = np.min_scalar_type(size * size)  # the smaller, the quicker to sort

    def count_at(distance: int) -> Matrix:
        words, neighbours = rows[:-distance], rows[distance:]
        lower, higher = np.minimum(words, neighbours), np.maximum(words, neighbours)
        is_pair = (lower >= 0) & (text_of[:-distance] == text_of[distance:])
        cells = lower[is_pair].astype(kind) * size + higher[is_pair].astype(kind)
        cells, counts = np.unique(cells, return_counts=True)
        row_starts = np.searchsorted(cells, np.arange(size + 1, dtype=kind) * size)
        columns = (cells % max(1, size)).astype(np.int32)
        return csr_matrix((counts.astype(np.int32), columns, row_starts), (size, size))

    half = csr_matrix((size, size), dtype=np.int32)
    for counts in in_parallel(count_at, range(1, window + 1)):
        progress(0.3)
        half += counts
    return half + half.T  # each of the two is the other's neighbour
