"""Bags of words in bulk: a SciPy matrix with a row for each text and a column for each entry."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_matrix

from encoders.counting import learning
from encoders.counting.analyzer import Analyzer, analyzer_for
from encoders.counting.arrays import (
    POOL,
    Numbers,
    in_parallel,
    integers,
    keep,
    number,
    pick,
    strings,
)
from encoders.counting.stream import Stream, read_stream
from encoders.errors import InputError
from encoders.settings import Settings
from encoders.tf_idf import FORMULAS
from encoders.vocabulary import Vocabulary

Matrix = Any  # scipy.sparse.csr_matrix
_WORDS_AT_ONCE = 60_000


@dataclass(frozen=True)
class Grams:
    """The n-grams of one length."""

    keys: Any  # an Arrow array
    numbers: Numbers  # for each place in the stream, the n-gram that starts there, or -1


def learn_matrix(texts: Sequence[str], settings: Settings) -> tuple[Vocabulary, Matrix]:
    """Learn a vocabulary and count it, reading the texts once.

    >>> vocabulary, counts = learn_matrix(["b a", "c a a"], Settings())
    >>> vocabulary, counts.toarray().tolist()
    (Vocabulary(['a', 'b', 'c']), [[1, 1, 0], [2, 0, 1]])
    """
    found, count = tally_in_bulk(texts, settings)
    chosen = learning.choose(found, settings)
    if not chosen:
        raise InputError(learning.why_nothing(found, settings))
    return Vocabulary.from_tally(found, chosen, settings), count(chosen)


def count_matrix(texts: Sequence[str], vocabulary: Vocabulary) -> Matrix:
    """Count the entries of a given vocabulary."""
    stream = read_stream(texts, vocabulary.analyzer)
    terms = _terms(stream, vocabulary.analyzer)
    lengths = [1, *vocabulary.phrase_lengths]
    usable = None
    if len(lengths) > 1:  # spell out only those n-grams that could be entries
        wanted = np.array(
            [term in vocabulary.phrase_terms for term in terms.keys.to_pylist()], dtype=bool
        )
        usable = wanted.take(terms.numbers)
    keys, numbers, bounds = _interleave(list(_grams(terms, stream.bounds, lengths, usable)), stream)
    slots = np.array([vocabulary.known.get(key, -1) for key in keys.to_pylist()], np.int32)
    return _count(slots, numbers, bounds, len(vocabulary))


def tally_in_bulk(
    texts: Sequence[str], settings: Settings
) -> tuple[learning.Tally, Callable[[Sequence[int]], Matrix]]:
    """What `learning.tally` finds, and a function that counts a choice of its candidates."""
    analyzer = analyzer_for(settings)
    stream = read_stream(texts, analyzer)
    lengths = range(settings.ngrams[0], settings.ngrams[1] + 1)
    keys, numbers, bounds = _interleave(
        list(_grams(_terms(stream, analyzer), stream.bounds, lengths)), stream
    )

    spellings, firsts = keys, np.zeros(len(keys) + 1, np.int64)
    if settings.stem or settings.order == "first-seen":
        firsts[:] = len(numbers)
        np.minimum.at(firsts, numbers, np.arange(len(numbers)))
    if settings.stem:
        words = stream.words.to_pylist()
        sizes = [key.count(" ") + 1 for key in keys.to_pylist()]
        spans = zip((firsts // len(lengths)).tolist(), sizes, strict=False)
        spellings = strings(
            [" ".join([words[n] for n in stream.numbers[a : a + b]]) for a, b in spans]
        )
    order = np.from_dlpack(pc.sort_indices(spellings, memory_pool=POOL))
    order = order.astype(np.int64)

    def count(chosen: Sequence[int]) -> Matrix:
        slots = np.full(len(order), -1, np.int32)
        slots[order if chosen == range(len(order)) else order[chosen]] = np.arange(len(chosen))
        return _count(slots, numbers, bounds, len(chosen))

    # Only cuts and other orders look at these three.
    counts, holders, seen = [], [], []
    if settings.changed("learning").keys() - {"ngrams"}:
        every = count(range(len(order)))
        counts = np.bincount(every.indices, every.data, len(order)).astype(int).tolist()
        holders, seen = holders_of(every).tolist(), firsts[order].tolist()
    spelled = pick(spellings, order).to_pylist()
    keys = pick(keys, order).to_pylist() if settings.stem else spelled
    return learning.Tally(keys, spelled, counts, holders, seen, len(texts)), count


def holders_of(counts: Matrix) -> Numbers:
    """In how many rows each column is not zero: its document frequency."""
    return np.bincount(counts.indices, minlength=counts.shape[1])


def rarities(counts: Matrix, settings: Settings) -> Numbers:
    """The idf of each column."""
    dfs, which = np.unique(holders_of(counts), return_inverse=True)
    formula = FORMULAS[settings.tfidf]
    return np.array([formula.rarity(df, counts.shape[0]) for df in dfs.tolist()])[which]


def weigh_matrix(counts: Matrix, settings: Settings, idf: Numbers | None = None) -> Matrix:
    """`tf_idf.weigh` for every row. The idf is that of these rows, unless it is given."""
    if settings.weighting == "counts":
        return counts
    if settings.weighting == "binary":
        return counts.sign()
    formula = FORMULAS[settings.tfidf]
    idf = rarities(counts, settings) if idf is None else idf
    tf = np.array([0.0, *map(formula.tf, range(1, counts.data.max(initial=0) + 1))])
    weights = counts.astype(float)
    weights.data = tf[counts.data] * idf[counts.indices]
    weights.eliminate_zeros()
    if formula.scaled:
        lengths = np.sqrt(weights.power(2).sum(axis=1).A1)
        weights.data /= lengths.repeat(np.diff(weights.indptr))
    return weights


def _terms(stream: Stream, analyzer: Analyzer) -> Grams:
    if not analyzer.settings.stem:
        return Grams(stream.words, stream.numbers)
    stems, numbers = number(strings([analyzer.stem(word) for word in stream.words.to_pylist()]))
    return Grams(stems, numbers.take(stream.numbers))


def _grams(
    terms: Grams, bounds: Numbers, lengths: Sequence[int], usable: Numbers | None = None
) -> Iterator[Grams]:
    """Grow n-grams a term at a time: each is a shorter one and the term after it."""
    if 1 in lengths:
        yield terms
    if max(lengths) == 1:
        return
    size = len(terms.numbers)
    fits = np.ones(size, bool) if usable is None else usable  # whether an n-gram starts here
    goes_on = np.append(fits, [False] * max(lengths))  # whether this term may follow the last
    goes_on[bounds] = False
    keys, numbers, space = terms.keys, terms.numbers, strings([" "])[0]
    for length in range(2, max(lengths) + 1):
        fits = fits & goes_on[length - 1 :][:size]
        pairs = numbers[fits].astype(np.int64)
        pairs <<= 32
        pairs |= np.roll(terms.numbers, 1 - length)[fits]
        numbers = np.full(size, -1, np.int32)
        distinct, numbers[fits] = number(integers(pairs))
        pairs = np.asarray(np.from_dlpack(distinct), np.int64)
        keys = pc.binary_join_element_wise(
            pick(keys, pairs >> 32),
            pick(terms.keys, pairs & 0xFFFFFFFF),
            space,
            memory_pool=POOL,
        )
        if length in lengths:
            yield Grams(keys, numbers)


def _interleave(grams: list[Grams], stream: Stream) -> tuple[Any, Numbers, Numbers]:
    """N-grams of all lengths, numbered together and in reading order."""
    if len(grams) == 1:
        return grams[0].keys, grams[0].numbers, stream.bounds
    numbers = np.empty((len(stream.numbers), len(grams)), np.int32)
    before = 0
    for column, gram in enumerate(grams):
        numbers[:, column] = np.where(gram.numbers < 0, -1, gram.numbers + before)
        before += len(gram.keys)
    keys = pa.concat_arrays([gram.keys for gram in grams], POOL)
    return keys, numbers.ravel(), stream.bounds * len(grams)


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
