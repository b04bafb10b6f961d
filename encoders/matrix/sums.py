"""From a matrix of counts back to the bags by key that the plain ideas take."""

from collections import Counter
from collections.abc import ItemsView, Iterator, Mapping, Sequence, ValuesView
from functools import cached_property
from itertools import pairwise, starmap
from typing import cast

import numpy as np
from scipy.sparse import csr_matrix

from encoders.counting.analyzer import Analyzer
from encoders.counting.array_analyzer import read_stream, terms_of
from encoders.counting.arrays import Numbers
from encoders.matrix import Matrix, holders_of
from encoders.vocabulary import Vocabulary


class Row(Mapping[str, int]):
    """A row of a matrix as a bag. The keys are looked up only once someone needs them.

    >>> dict(Row(np.array([1]), np.array([2]), Vocabulary(["Cat", "Dog"])))
    {'dog': 2}
    """

    def __init__(self, slots: Numbers, uses: Numbers, vocabulary: Vocabulary) -> None:
        self.slots, self.uses, self.vocabulary = slots, uses, vocabulary

    @cached_property
    def _bag(self) -> dict[str, int]:
        keys = map(self.vocabulary.entry_keys.__getitem__, self.slots.tolist())
        return cast(dict[str, int], dict(zip(keys, self.uses.tolist(), strict=True)))

    def __getitem__(self, key: str) -> int:
        return self._bag[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._bag)

    def __len__(self) -> int:
        return len(self.slots)

    def items(self) -> ItemsView[str, int]:
        return self._bag.items()

    def values(self) -> ValuesView[int]:
        return self._bag.values()


def rows_of(counts: Matrix, vocabulary: Vocabulary) -> list[Row]:
    counts.sort_indices()
    spans = starmap(slice, pairwise(counts.indptr.tolist()))
    return [Row(counts.indices[span], counts.data[span], vocabulary) for span in spans]


def as_row(bag: Mapping[str, int], vocabulary: Vocabulary) -> Row:
    if isinstance(bag, Row) and bag.vocabulary is vocabulary:
        return bag
    slots = np.fromiter(map(vocabulary.known.__getitem__, bag), np.int32, len(bag))
    return Row(slots, np.fromiter(bag.values(), np.int64, len(bag)), vocabulary)


def by_column(counts: Matrix, vocabulary: Vocabulary) -> list[Row]:
    """How many rows hold each entry, and how often it is used in all."""
    uses = counts.T @ np.ones(counts.shape[0], counts.dtype)
    return rows_of(csr_matrix(np.stack([holders_of(counts), uses])), vocabulary)


def by_term(texts: Sequence[str], analyzer: Analyzer) -> Counter[str]:
    """How often each term is used, whether or not it is an entry."""
    terms = terms_of(read_stream(texts, analyzer), analyzer)
    uses = np.bincount(terms.numbers, minlength=len(terms.words)).tolist()
    return Counter(dict(zip(terms.words.to_pylist(), uses, strict=True)))
