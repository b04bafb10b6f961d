"""Many texts as one array of word numbers, and the ways to make one such stream from another."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import whitespace
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_matrix

from encoders.counting.arrays import (
    POOL,
    Matrix,
    Numbers,
    cut_after_blanks,
    number,
    number_together,
)


@dataclass(frozen=True)
class Stream:
    """Text number `n` is `[words[i] for i in numbers[bounds[n]:bounds[n + 1]]]`."""

    words: Any  # an Arrow array
    numbers: Numbers
    bounds: Numbers


def split_lines(lines: str, count: int, loose_ends: str = "") -> Stream:
    """So many lines, split at ASCII blanks. A word may have several numbers, until `together`."""
    padded, bounds = cut_after_blanks(lines)
    distinct, numbers = number(padded)
    words = pc.utf8_rtrim(distinct, whitespace + loose_ends, memory_pool=POOL)
    return Stream(words, numbers, bounds[: count + 1])


def together(parts: list[Stream]) -> Stream:
    """The texts of several streams, with one number for each word."""
    words, renumberings = number_together([part.words for part in parts])
    pairs = zip(renumberings, parts, strict=True)
    return one_after_another(words, [(new.take(part.numbers), part.bounds) for new, part in pairs])


def one_after_another(words: Any, parts: Sequence[tuple[Numbers, Numbers]]) -> Stream:
    numbers, bounds = zip(*parts, strict=True)
    sizes = np.concatenate([[0], *map(np.diff, bounds)])
    return Stream(words, np.concatenate(numbers), sizes.cumsum())


def respelled(stream: Stream, spellings: Any) -> Stream:
    """Spell each word anew. Words that come out alike become one."""
    distinct, [numbers] = number_together([spellings])
    return Stream(distinct, numbers[stream.numbers], stream.bounds)


def interleaved(singles: Any, others: Stream, is_single: Numbers) -> Stream:
    """Texts of one word each where `is_single` says so, and the other texts between them."""
    sizes = np.ones(len(is_single), np.int64)
    sizes[~is_single] = np.diff(others.bounds)
    from_singles = is_single.repeat(sizes)
    numbers = np.empty(len(from_singles), np.int32)
    numbers[from_singles] = np.arange(len(singles))
    numbers[~from_singles] = others.numbers + len(singles)
    words = pa.concat_arrays([singles, others.words], POOL)
    return Stream(words, numbers, np.cumulative_sum(sizes, include_initial=True))


def replace_words(stream: Stream, by_word: Stream) -> Stream:
    """`by_word` has a text for each word. Put it in that word's place."""
    return Stream(by_word.words, *expand(stream.numbers, stream.bounds, as_table(by_word)))


def as_table(stream: Stream) -> Matrix:
    """A row of word numbers for each text."""
    shape = (len(stream.bounds) - 1, max(1, len(stream.words)))
    return csr_matrix((np.ones(len(stream.numbers), np.int8), stream.numbers, stream.bounds), shape)


def expand(numbers: Numbers, bounds: Numbers, table: Matrix) -> tuple[Numbers, Numbers]:
    """Replace each number by its row of the table. SciPy keeps the order within a row."""
    rows = table[numbers]
    return rows.indices, rows.indptr[bounds]
