"""From a matrix of counts back to the bags by key that the plain ideas take."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from scipy.sparse import csr_matrix

from encoders.counting.analyzer import Analyzer
from encoders.counting.stream import read_stream, terms_of
from encoders.matrix import Matrix, holders_of
from encoders.vocabulary import Vocabulary


def bags_in(counts: Matrix, vocabulary: Vocabulary) -> Iterator[dict[str, int]]:
    """
    >>> list(bags_in(csr_matrix([[0, 2], [1, 1]]), Vocabulary(["Cat", "Dog"])))
    [{'dog': 2}, {'cat': 1, 'dog': 1}]
    """
    keys = np.fromiter(vocabulary.entry_keys, object, len(vocabulary))
    for start, end in pairwise(counts.indptr.tolist()):
        words, uses = keys[counts.indices[start:end]], counts.data[start:end]
        yield dict(zip(words.tolist(), uses.tolist(), strict=True))


def by_column(counts: Matrix, vocabulary: Vocabulary) -> tuple[dict[str, int], dict[str, int]]:
    """How many rows hold each entry, and how often it is used in all."""
    uses = counts.T @ np.ones(counts.shape[0], counts.dtype)
    holders, uses = bags_in(csr_matrix(np.stack([holders_of(counts), uses])), vocabulary)
    return holders, uses


def by_term(texts: Sequence[str], analyzer: Analyzer) -> Counter[str]:
    """How often each term is used, whether or not it is an entry."""
    terms = terms_of(read_stream(texts, analyzer), analyzer)
    uses = np.bincount(terms.numbers, minlength=len(terms.words)).tolist()
    return Counter(dict(zip(terms.words.to_pylist(), uses, strict=True)))
