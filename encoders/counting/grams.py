"""The n-grams of a stream, numbered, and counted into a sparse matrix."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_matrix

from encoders.counting.arrays import (
    POOL,
    Matrix,
    Numbers,
    check_room,
    in_parallel,
    integers,
    keep,
    number,
    pick,
    sizes_of,
    strings,
)
from encoders.counting.stream import Stream

_WORDS_AT_ONCE = 60_000


@dataclass(frozen=True)
class Grams:
    """N-grams of some lengths, numbered together, the shorter ones first."""

    terms: Stream
    lengths: Sequence[int]
    edges: Sequence[int]  # the numbers of each length run from one edge to the next
    numbers: Numbers  # for each place in the stream and each length, the n-gram there, or -1

    def firsts(self) -> Numbers:
        """For each n-gram, where it first stands among the numbers."""
        firsts = np.full(self.edges[-1] + 1, len(self.numbers))
        for start in range(0, len(self.numbers), _WORDS_AT_ONCE):
            some = self.numbers[start : start + _WORDS_AT_ONCE]
            np.minimum.at(firsts, some, np.arange(start, start + len(some)))
        return firsts[:-1]

    def spelled(self, stream: Stream, firsts: Numbers) -> Any:
        """Each n-gram in the words of this stream, as it is first seen."""
        places = np.split(firsts // len(self.lengths), self.edges[1:-1])
        runs = list(zip(self.lengths, places, strict=True))
        if max(self.lengths) > 1:
            before = np.append(0, (sizes_of(stream.words) + 1).take(stream.numbers).cumsum())
            check_room(sum(int((before[at + n] - before[at]).sum()) for n, at in runs if n > 1))

        def spell(length: int, places: Numbers) -> Any:
            if length == 1 and stream is self.terms:
                return stream.words
            words = [pick(stream.words, stream.numbers[places + skip]) for skip in range(length)]
            if length == 1:
                return words[0]
            return pc.binary_join_element_wise(*words, strings([" "])[0], memory_pool=POOL)

        return pa.concat_arrays([spell(*run) for run in runs], POOL)

    def count(self, slots: Numbers, width: int) -> Matrix:
        """A row for each text, given each n-gram's slot, or -1."""
        return _count(slots, self.numbers, self.terms.bounds * len(self.lengths), width)


def grams_of(terms: Stream, lengths: Sequence[int], usable: Numbers | None = None) -> Grams:
    """The lengths must rise. Runs of several terms are made of the `usable` places only."""
    if max(lengths) == 1:
        return Grams(terms, lengths, [0, len(terms.words)], terms.numbers)
    together, edges = np.empty((len(terms.numbers), len(lengths)), np.int32), [0]
    for length, distinct, numbers in _growing(terms, max(lengths), usable):
        if length in lengths:
            together[:, len(edges) - 1] = np.where(numbers < 0, -1, numbers + edges[-1])
            edges.append(edges[-1] + distinct)
    return Grams(terms, lengths, edges, together.ravel())


def _growing(
    terms: Stream, longest: int, usable: Numbers | None
) -> Iterator[tuple[int, int, Numbers]]:
    """Grow n-grams a term at a time: each is a shorter one and the term after it."""
    numbers, size = terms.numbers, len(terms.numbers)
    yield 1, len(terms.words), numbers
    fits = np.ones(size, bool) if usable is None else usable  # whether an n-gram starts here
    goes_on = np.append(fits, [False] * longest)  # whether this term may follow the last
    goes_on[terms.bounds] = False
    for length in range(2, longest + 1):
        fits = fits & goes_on[length - 1 :][:size]
        pairs = numbers[fits].astype(np.int64)
        pairs <<= 32
        pairs |= np.roll(terms.numbers, 1 - length)[fits]
        numbers = np.full(size, -1, np.int32)
        distinct, numbers[fits] = number(integers(pairs))
        yield length, len(distinct), numbers


def _count(slots: Numbers, numbers: Numbers, bounds: Numbers, width: int) -> Matrix:
    """Look up each word's slot, sort by row and slot, and measure the runs of equal ones."""
    slots = np.append(slots, np.int32(-1))  # where the number is -1, so is the slot

    def count_rows(span: tuple[int, int]) -> tuple[Numbers, Numbers, Numbers]:
        edges = bounds[span[0] : span[1] + 1]
        columns, edges = keep(slots.take(numbers[edges[0] : edges[-1]]), edges - edges[0])
        rows = np.arange(
            len(edges) - 1, dtype=np.min_scalar_type(-len(edges) * max(width, 1 << 16))
        )
        offsets = (rows * width).repeat(np.diff(edges))
        cells = offsets + columns
        cells.sort()
        is_new = np.ones(len(cells) + 1, bool)
        np.not_equal(cells[1:], cells[:-1], out=is_new[1:-1])
        runs = np.flatnonzero(is_new)
        return np.diff(runs), (cells - offsets).take(runs[:-1]), np.searchsorted(runs, edges[1:])

    # Room for the most there can be. What is never written to takes no memory.
    counts, columns = np.empty(len(numbers), np.int64), np.empty(len(numbers), np.int32)
    row_ends, size = [np.zeros(1, np.int64)], 0
    cuts = np.flatnonzero(np.diff(bounds[:-1] // _WORDS_AT_ONCE)) + 1
    spans = list(pairwise([0, *cuts.tolist(), len(bounds) - 1]))
    for block_counts, block_columns, ends in in_parallel(count_rows, spans):
        stop = size + len(block_counts)
        counts[size:stop], columns[size:stop] = block_counts, block_columns
        row_ends.append(ends + size)
        size = stop
    arrays = counts[:size], columns[:size], np.concatenate(row_ends)
    return csr_matrix(arrays, shape=(len(bounds) - 1, width))
