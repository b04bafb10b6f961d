"""Bags of words in bulk: a SciPy matrix with a row for each text and a column for each entry."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_matrix, vstack

from encoders import learning
from encoders.analyzer import Analyzer, analyzer_for
from encoders.errors import InputError
from encoders.settings import Settings
from encoders.stream import POOL, Numbers, Stream, in_parallel, keep, number, read_stream, strings
from encoders.tf_idf import FORMULAS
from encoders.vocabulary import Vocabulary

Matrix = Any  # scipy.sparse.csr_matrix
_WORDS_AT_ONCE = 200_000


@dataclass(frozen=True)
class Grams:
    """The n-grams of one length."""

    keys: list[str]
    numbers: Numbers  # for each place in the stream, the n-gram that starts there, or -1


def learn_matrix(texts: Sequence[str], settings: Settings) -> tuple[Vocabulary, Matrix]:
    """Learn a vocabulary and count it, reading the texts once.

    >>> vocabulary, counts = learn_matrix(["b a", "c a a"], Settings())
    >>> vocabulary, counts.toarray().tolist()
    (Vocabulary(['a', 'b', 'c']), [[1, 1, 0], [2, 0, 1]])
    """
    found, (numbers, bounds) = tally_in_bulk(texts, settings)
    chosen = learning.choose(found, settings)
    if not chosen:
        raise InputError(learning.why_nothing(found, settings))
    slots = np.full(len(found.keys) + 1, -1, np.int32)  # the extra one is for "no n-gram here"
    slots[chosen] = np.arange(len(chosen))
    counts = _count(slots, numbers, bounds, len(chosen))
    return Vocabulary.from_tally(found, chosen, settings), counts


def count_matrix(texts: Sequence[str], vocabulary: Vocabulary) -> Matrix:
    """Count the entries of a given vocabulary."""
    stream = read_stream(texts, vocabulary.analyzer)
    terms = _terms(stream, vocabulary.analyzer)
    lengths = [1, *vocabulary.phrase_lengths]
    usable = None
    if len(lengths) > 1:  # spell out only those n-grams that could be entries
        wanted = np.array([term in vocabulary.phrase_terms for term in terms.keys], dtype=bool)
        usable = wanted.take(terms.numbers)
    keys, numbers, bounds = _interleave(list(_grams(terms, stream.bounds, lengths, usable)), stream)
    slots = np.array([*(vocabulary.known.get(key, -1) for key in keys), -1], np.int32)
    return _count(slots, numbers, bounds, len(vocabulary))


def tally_in_bulk(
    texts: Sequence[str], settings: Settings
) -> tuple[learning.Tally, tuple[Numbers, Numbers]]:
    """What `learning.tally` finds, and the texts as numbers of its candidates."""
    analyzer = analyzer_for(settings)
    stream = read_stream(texts, analyzer)
    lengths = range(settings.ngrams[0], settings.ngrams[1] + 1)
    grams = list(_grams(_terms(stream, analyzer), stream.bounds, lengths))
    keys, numbers, bounds = _interleave(grams, stream)

    spellings: list[str] = keys
    firsts: list[int] = list(range(len(keys))) if len(grams) == 1 else []
    if settings.stem or (settings.order == "first-seen" and not firsts):
        distinct, places = np.unique(numbers, return_index=True)
        firsts = places[distinct >= 0].tolist()
    if settings.stem:
        starts = [place // len(grams) for place in firsts]
        spellings = [
            " ".join(stream.words[n] for n in stream.numbers[start : start + key.count(" ") + 1])
            for key, start in zip(keys, starts, strict=True)
        ]

    counts, holders = [], []
    if settings.changed("learning").keys() - {"ngrams"}:  # only cuts and orders look at these
        every = np.append(np.arange(len(keys), dtype=np.int32), np.int32(-1))
        matrix = _count(every, numbers, bounds, len(keys))
        counts = np.bincount(matrix.indices, matrix.data, len(keys)).astype(int).tolist()
        holders = holders_of(matrix).tolist()
    return learning.Tally(keys, spellings, counts, holders, firsts, len(texts)), (numbers, bounds)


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
    stems, numbers = number(strings([analyzer.stem(word) for word in stream.words]))
    return Grams(stems.to_pylist(), numbers.take(stream.numbers))


def _grams(
    terms: Grams, bounds: Numbers, lengths: Sequence[int], usable: Numbers | None = None
) -> Iterator[Grams]:
    """Grow n-grams a term at a time: each is a shorter one and the term after it."""
    if 1 in lengths:
        yield terms
    if max(lengths) == 1:
        return
    size = len(terms.numbers)
    usable = np.ones(size, bool) if usable is None else usable
    goes_on = np.append(usable, False)  # whether the term here may follow the one before it
    goes_on[bounds] = False
    starts = np.flatnonzero(usable)
    numbers = terms.numbers.take(starts)
    keys = singles = strings(terms.keys)
    for length in range(2, max(lengths) + 1):
        fits = goes_on.take(starts + (length - 1))
        starts = starts[fits]
        pairs = numbers[fits].astype(np.int64) << 32 | terms.numbers.take(starts + (length - 1))
        distinct, numbers = number(pa.array(pairs))
        pairs = np.asarray(np.from_dlpack(distinct), np.int64)
        keys = pc.binary_join_element_wise(
            keys.take(pairs >> 32), singles.take(pairs & 0xFFFFFFFF), " ", memory_pool=POOL
        )
        if length in lengths:
            everywhere = np.full(size, -1, np.int32)
            everywhere[starts] = numbers
            yield Grams(keys.to_pylist(), everywhere)


def _interleave(grams: list[Grams], stream: Stream) -> tuple[list[str], Numbers, Numbers]:
    """N-grams of all lengths, numbered together and in reading order."""
    if len(grams) == 1:
        return grams[0].keys, grams[0].numbers, stream.bounds
    keys: list[str] = []
    numbers = np.empty((len(stream.numbers), len(grams)), np.int32)
    for column, gram in enumerate(grams):
        numbers[:, column] = np.where(gram.numbers < 0, -1, gram.numbers + len(keys))
        keys += gram.keys
    return keys, numbers.ravel(), stream.bounds * len(grams)


def _count(slots: Numbers, numbers: Numbers, bounds: Numbers, width: int) -> Matrix:
    """Give each word a 1 in its slot, and add up the 1s of each text."""

    def count_rows(span: tuple[int, int]) -> Matrix:
        edges = bounds[span[0] : span[1] + 1]
        columns, edges = keep(slots.take(numbers[edges[0] : edges[-1]]), edges - edges[0])
        ones = np.ones(len(columns), np.int32)
        rows = csr_matrix((ones, columns, edges), shape=(len(edges) - 1, width))
        rows.sum_duplicates()
        return rows

    cuts = np.flatnonzero(np.diff(bounds[:-1] // _WORDS_AT_ONCE)) + 1
    blocks = in_parallel(count_rows, list(pairwise([0, *cuts.tolist(), len(bounds) - 1])))
    counts = vstack(blocks, format="csr") if len(blocks) > 1 else blocks[0]
    blocks.clear()
    counts.data = counts.data.astype(np.int64)
    return counts
