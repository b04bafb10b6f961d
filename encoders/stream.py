"""Many texts as one array of word numbers.

Real text repeats itself. So split it at whitespace, give each *distinct* chunk to the ordinary
tokenizer once, and let arrays do the rest. The rules stay in `tokens.py` and `analyzer.py`.
"""

import ctypes
import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import chain, pairwise
from typing import Any, TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy.sparse import csr_matrix

from encoders.analyzer import Analyzer
from encoders.errors import InputError
from encoders.tokens import whole_characters

Numbers = NDArray[Any]
T = TypeVar("T")
R = TypeVar("R")

POOL = pa.system_memory_pool()  # Arrow's own allocator holds on to what it frees
_BLOCK = 300_000  # characters split at a time: small enough to stay in the processor's cache
_CHUNKS_AT_ONCE = 8_000
_STRINGS_A_GROUP = 50_000
# glibc keeps what a thread has freed for that thread alone, until it is asked for it.
_give_memory_back = getattr(ctypes.pythonapi, "malloc_trim", int)
_OTHER_SPACE = re.compile(r"[^\S\n]")


@dataclass(frozen=True)
class Stream:
    """Text number `n` is `[words[i] for i in numbers[bounds[n]:bounds[n + 1]]]`."""

    words: Any  # an Arrow array
    numbers: Numbers
    bounds: Numbers


def read_stream(texts: Sequence[str], analyzer: Analyzer) -> Stream:
    """
    >>> from encoders import Settings
    >>> stream = read_stream(["A cat, a dog.", "a"], Analyzer(Settings()))
    >>> stream.words.to_pylist(), stream.numbers.tolist(), stream.bounds.tolist()
    (['a', 'cat', 'dog'], [0, 1, 0, 2, 0], [0, 4, 5])
    """
    blocks = list(in_parallel(partial(_split, analyzer.tokenizer.loose_ends), _blocks(texts)))
    chunks, renumberings = _merge([distinct for distinct, _, _ in blocks])
    pending = [
        (new, old, bounds) for new, (_, old, bounds) in zip(renumberings, blocks, strict=True)
    ]
    del blocks, renumberings
    words, words_of_chunk = _tokenize(chunks, analyzer)

    def expand(block: int) -> tuple[Numbers, Numbers]:
        new, old, bounds = pending[block]
        return _expand(new.take(old), bounds, words_of_chunk)

    numbers, bounds = zip(*in_parallel(expand, range(len(pending))), strict=True)
    pending.clear()
    del chunks
    return Stream(
        words, np.concatenate(numbers), np.concatenate([[0], *map(np.diff, bounds)]).cumsum()
    )


def in_parallel(work: Callable[[T], R], items: Sequence[T]) -> Iterator[R]:
    """Arrow, NumPy and SciPy let go of the interpreter, so threads do help here."""
    if len(items) < 2:
        yield from map(work, items)
        return
    if len(items) > 20:
        _give_memory_back(0)
    with ThreadPoolExecutor(min(4, pa.cpu_count())) as threads:
        ahead: deque[Future[R]] = deque()  # `threads.map` would let results pile up in memory
        for item in items:
            ahead.append(threads.submit(work, item))
            if len(ahead) > 8:
                yield ahead.popleft().result()
        yield from (future.result() for future in ahead)
    if len(items) > 20:
        _give_memory_back(0)


def number(values: Any) -> tuple[Any, Numbers]:
    """The distinct values of an Arrow array, in the order first seen, and each value's number."""
    encoded = pc.dictionary_encode(values, memory_pool=POOL)
    return encoded.dictionary, np.from_dlpack(encoded.indices)


def strings(texts: Sequence[str]) -> Any:
    """An Arrow array, made from buffers because `pa.array` stops to import pandas if it can."""
    joined = "".join(texts)
    try:
        data = joined.encode()
    except UnicodeEncodeError:
        return strings([whole_characters(text) for text in texts])
    sizes = map(len, texts if joined.isascii() else map(str.encode, texts))
    offsets = np.fromiter(chain([0], sizes), np.int32, len(texts) + 1).cumsum(dtype=np.int32)
    return pa.StringArray.from_buffers(len(texts), pa.py_buffer(offsets), pa.py_buffer(data))


def integers(values: Numbers) -> Any:
    buffer = pa.py_buffer(values.astype(np.int64, copy=False))
    return pa.Array.from_buffers(pa.int64(), len(values), [None, buffer])


def _blocks(texts: Sequence[str]) -> list[Sequence[str]]:
    try:
        ends = np.fromiter(map(str.__len__, texts), np.int64, len(texts)).cumsum()
    except TypeError:
        row, text = next(pair for pair in enumerate(texts) if not isinstance(pair[1], str))
        raise InputError(f"text number {row + 1} is {type(text).__name__}, not a string") from None
    total = ends[-1] if len(ends) else 0
    size = min(max(_BLOCK, total // 16), _BLOCK * 4)  # fewer blocks leave less to merge
    cuts = np.unique(np.searchsorted(ends, np.arange(size, total, size))).tolist()
    return [texts[start:end] for start, end in pairwise([0, *cuts, len(texts)])]


def _split(loose_ends: str, texts: Sequence[str]) -> tuple[Any, Numbers, Numbers]:
    lists = pc.ascii_split_whitespace(strings(texts), memory_pool=POOL)
    distinct, numbers = number(lists.values)
    trimmed = pc.ascii_rtrim(distinct, loose_ends, memory_pool=POOL)  # so more of them will merge
    return trimmed, numbers, np.from_dlpack(lists.offsets).copy()  # a copy frees the rest


def _merge(parts: list[Any]) -> tuple[Any, list[Numbers]]:
    """Number the strings of several arrays together. The very first gets number 0."""
    values = pa.concat_arrays(parts, POOL)
    # Strings of unlike length differ, so many are numbered in groups, whose tables stay small.
    groups = min(8, 1 + len(values) // _STRINGS_A_GROUP)
    lengths: Numbers = np.from_dlpack(pc.binary_length(values, memory_pool=POOL))
    group_of = (lengths - lengths[:1]) % groups

    def number_group(group: int) -> tuple[Numbers, Any, Numbers]:
        places = np.flatnonzero(group_of == group)
        return places, *number(pc.take(values, integers(places), memory_pool=POOL))

    distinct: list[Any] = []
    numbers = np.empty(len(values), np.int32)
    for places, found, found_numbers in in_parallel(number_group, range(groups)):
        numbers[places] = found_numbers + sum(map(len, distinct))
        distinct.append(found)
    ends = np.cumsum([len(part) for part in parts[:-1]], dtype=int)
    return pa.concat_arrays(distinct, POOL), np.split(numbers, ends)


def _tokenize(chunks: Any, analyzer: Analyzer) -> tuple[Any, Any]:
    """All words, and a table with a row of word numbers for each chunk."""
    tokenizer = analyzer.tokenizer

    def cut(start: int) -> tuple[Any, Numbers]:
        batch = chunks[start : start + _CHUNKS_AT_ONCE].to_pylist()
        lines = "\n".join(["", *batch, ""][bool(start) :])
        if not lines.isascii() or any(space in lines for space in "\x1c\x1d\x1e\x1f"):
            # Arrow split at ASCII spaces only. To the tokenizers, \v parts two chunks as well.
            lines = _OTHER_SPACE.sub("\v", lines)
        return number(strings(tokenizer.cut(tokenizer.prepare(lines))))

    batches = list(in_parallel(cut, range(0, max(1, len(chunks)), _CHUNKS_AT_ONCE)))
    distinct, renumberings = _merge([pieces for pieces, _ in batches])
    stream = np.concatenate(
        [new.take(old) for new, (_, old) in zip(renumberings, batches, strict=True)]
    )
    del batches, renumberings
    line_breaks = np.flatnonzero(stream == 0)  # the very first piece is a line break

    words, words_of_piece = _finish(distinct[1:], analyzer)
    return words, _table(*_expand(stream, line_breaks, words_of_piece), len(words))


def _finish(pieces: Any, analyzer: Analyzer) -> tuple[Any, Any]:
    """All words, and a table with a row for the line break and for each of these pieces."""
    if finish := analyzer.tokenizer.finish:
        parts, sizes = [], [0, 0]
        for start in range(0, max(1, len(pieces)), _CHUNKS_AT_ONCE):
            found: list[str] = []
            for tokens in map(finish, pieces[start : start + _CHUNKS_AT_ONCE].to_pylist()):
                found += tokens  # holding on to so many tuples would wake the garbage collector
                sizes.append(len(tokens))
            parts.append(strings(found))
        words, numbers = number(pa.concat_arrays(parts, POOL))
        bounds = np.cumsum(sizes)
    else:
        words, numbers = pieces, np.arange(len(pieces), dtype=np.int32)
        bounds = np.arange(-1, len(pieces) + 1).clip(0)
    if analyzer.stop_words:
        kept = np.array([word not in analyzer.stop_words for word in words.to_pylist()], bool)
        numbers, bounds = keep(np.where(kept, kept.cumsum() - 1, -1).take(numbers), bounds)
        words = words.take(integers(np.flatnonzero(kept)))
    return words, _table(numbers, bounds, len(words))


def keep(numbers: Numbers, bounds: Numbers) -> tuple[Numbers, Numbers]:
    """Drop the negative numbers."""
    dropped = np.flatnonzero(numbers < 0)
    if not len(dropped):
        return numbers, bounds
    return np.delete(numbers, dropped), bounds - np.searchsorted(dropped, bounds)


def _table(numbers: Numbers, bounds: Numbers, width: int) -> Any:
    shape = (len(bounds) - 1, max(1, width))
    return csr_matrix((np.ones(len(numbers), np.int8), numbers, bounds), shape)


def _expand(numbers: Numbers, bounds: Numbers, table: Any) -> tuple[Numbers, Numbers]:
    """Replace each number by its row of the table. SciPy keeps the order within a row."""
    rows = table[numbers]
    return rows.indices, rows.indptr[bounds]
