"""Many texts as one array of word numbers, and the ways to make one such stream from another."""

from collections.abc import Sequence
from dataclasses import dataclass
from string import whitespace
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from encoders.counting.arrays import (
    POOL,
    Numbers,
    cut_after_blanks,
    integers,
    number,
    number_together,
    pick,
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
    return Stream(by_word.words, *expand(stream.numbers, stream.bounds, by_word))


def expand(numbers: Numbers, bounds: Numbers, by_word: Stream) -> tuple[Numbers, Numbers]:
    texts = pa.LargeListArray.from_arrays(integers(by_word.bounds), integers(by_word.numbers))
    picked = pick(texts, numbers)
    return np.from_dlpack(picked.values), np.from_dlpack(picked.offsets).take(bounds)
