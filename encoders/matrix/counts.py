"""Bags of words as the rows of a matrix: on arrays, unless there is too little text for that."""

from collections import Counter
from collections.abc import Iterable, Mapping
from copy import copy
from functools import lru_cache
from itertools import pairwise, repeat

import numpy as np
from scipy.sparse import csr_matrix

from encoders.counting import learning
from encoders.counting.array_analyzer import read_stream, terms_of
from encoders.counting.array_tally import tally_in_bulk
from encoders.counting.arrays import Matrix, Numbers, keep
from encoders.counting.grams import Grams, grams_of
from encoders.counting.matching import read
from encoders.counting.stream import Stream
from encoders.errors import InputError
from encoders.settings import DEFAULTS, Settings
from encoders.vocabulary import Vocabulary, as_vocabulary, list_of


def learn_matrix(texts: Iterable[str], settings: Settings = DEFAULTS) -> tuple[Vocabulary, Matrix]:
    """Learn a vocabulary and count it.

    >>> vocabulary, counts = learn_matrix(["b a", "c a a"], Settings())
    >>> vocabulary, counts.toarray().tolist()
    (Vocabulary(['a', 'b', 'c']), [[1, 1, 0], [2, 0, 1]])
    """
    texts, counts = list_of(texts), None
    if _is_bulk(texts):
        own = learning.own_list(texts, settings)
        found, counts = tally_in_bulk(texts, learning.analyzer_with(own, settings), settings, own)
    else:
        found = learning.tally(texts, settings)
    chosen = learning.choose(found, settings)
    if not chosen or not texts:
        raise InputError(learning.why_nothing(found, settings))
    vocabulary = Vocabulary.from_tally(found, chosen, settings)
    if counts is None:
        return vocabulary, _count_plainly(texts, vocabulary)
    if chosen != range(len(found.keys)):
        counts = counts[:, np.array(chosen)]
        counts.sort_indices()
    return vocabulary, counts


def count_matrix(texts: Iterable[str], vocabulary: Iterable[str]) -> Matrix:
    """Count the entries of a given vocabulary."""
    texts, vocabulary = list_of(texts), as_vocabulary(vocabulary)
    if not _is_bulk(texts):
        return _count_plainly(texts, vocabulary)
    grams, slots = _find_entries(read_stream(texts, vocabulary.analyzer), vocabulary)
    return grams.count(slots, len(vocabulary))


def count_with_unknown(
    texts: Iterable[str], vocabulary: Vocabulary
) -> tuple[Matrix, list[Mapping[str, int]]]:
    """The counts, and for each text the words that no entry counted.

    >>> counts, unknown = count_with_unknown(["a b b", "a"], Vocabulary(["a"]))
    >>> counts.toarray().tolist(), unknown
    ([[1], [1]], [{'b': 2}, {}])
    """
    texts = list_of(texts)
    if not _is_bulk(texts):
        return _count_plainly(texts, vocabulary), [vocabulary.bag(text).unknown for text in texts]
    stream = read_stream(texts, vocabulary.analyzer)
    grams, slots = _find_entries(stream, vocabulary)
    is_entry = np.append(slots >= 0, False).take(grams.numbers).reshape(-1, len(grams.lengths))
    is_counted = np.zeros(len(stream.numbers), bool)
    for column, length in enumerate(grams.lengths):
        starts = np.flatnonzero(is_entry[:, column])
        for skip in range(length):
            is_counted[starts + skip] = True
    numbers, bounds = keep(np.where(is_counted, -1, stream.numbers), stream.bounds)
    missed = np.array(stream.words.to_pylist(), object).take(numbers).tolist()
    unknown: list[Mapping[str, int]] = [
        _counted(missed[start:end]) if start < end else {}
        for start, end in pairwise(bounds.tolist())
    ]
    return grams.count(slots, len(vocabulary)), unknown


def _counted(words: list[str]) -> dict[str, int]:
    once_each = dict.fromkeys(words, 1)
    return once_each if len(once_each) == len(words) else dict(Counter(words))


def _is_bulk(texts: list[str]) -> bool:
    return learning.is_bulk(sum(map(len, texts)))


def _count_plainly(texts: list[str], vocabulary: Vocabulary) -> Matrix:
    if len(texts) > 10:
        vocabulary.analyzer.read_ahead(texts)
    known = vocabulary.known
    slots: list[int] = []
    counts: list[int] = []
    row_ends = [0]
    for text in texts:
        found = sorted([known[key] for key in read(text, vocabulary).keys if key in known])
        bag = dict.fromkeys(found, 0)
        for slot in found:
            bag[slot] += 1
        slots += bag
        counts += bag.values()
        row_ends.append(len(slots))
    matrix = copy(_empty(len(texts), len(vocabulary)))
    matrix.data, matrix.indices = np.array(counts, np.int64), np.array(slots, np.int32)
    matrix.indptr = np.array(row_ends, np.int32)
    return matrix


@lru_cache(maxsize=8)
def _empty(rows: int, columns: int) -> Matrix:
    """A matrix to copy and fill in: SciPy's checks on a new one take longer than a short text."""
    return csr_matrix((rows, columns), dtype=np.int64)


def _find_entries(stream: Stream, vocabulary: Vocabulary) -> tuple[Grams, Numbers]:
    """The n-grams that could be entries, and the slot of each, or -1."""
    terms = terms_of(stream, vocabulary.analyzer)
    keys = terms.words.to_pylist()
    if vocabulary.phrase_lengths:
        is_in_a_phrase = np.fromiter(map(vocabulary.phrase_terms.__contains__, keys), bool)
        lengths = [1, *sorted(vocabulary.phrase_lengths)]
        grams = grams_of(terms, lengths, usable=is_in_a_phrase.take(terms.numbers))
        keys = grams.spelled(terms, grams.firsts()).to_pylist()
    else:
        grams = grams_of(terms, [1])
    return grams, np.fromiter(map(vocabulary.known.get, keys, repeat(-1)), np.int32, len(keys))
