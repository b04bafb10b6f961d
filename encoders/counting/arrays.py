"""The steps on Arrow and NumPy arrays that bulk counting is built from."""

import ctypes
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from encoders.errors import InputError
from encoders.text.tokens import whole_characters

Numbers = NDArray[Any]
Matrix = Any  # scipy.sparse.csr_matrix

POOL = pa.system_memory_pool()  # Arrow's own allocator holds on to what it frees
MOST_BYTES = 2_000_000_000
_STRINGS_A_GROUP = 50_000
# glibc keeps what a thread has freed for that thread alone, until it is asked for it.
_give_memory_back = getattr(ctypes.pythonapi, "malloc_trim", int)


def in_parallel[T, R](work: Callable[[T], R], items: Sequence[T]) -> Iterator[R]:
    """Arrow, NumPy and SciPy let go of the interpreter, so threads do help here."""
    if len(items) < 2:
        yield from map(work, items)
        return
    is_large = len(items) > 20
    if is_large:
        _give_memory_back(0)
    with ThreadPoolExecutor(min(4, pa.cpu_count())) as threads:
        ahead: deque[Future[R]] = deque()  # `threads.map` would let results pile up in memory
        for item in items:
            ahead.append(threads.submit(work, item))
            if len(ahead) > 8:
                yield ahead.popleft().result()
        yield from (future.result() for future in ahead)
    if is_large:
        _give_memory_back(0)


def number(values: Any) -> tuple[Any, Numbers]:
    """The distinct values of an Arrow array, in the order first seen, and each value's number."""
    encoded = pc.dictionary_encode(values, memory_pool=POOL)
    return encoded.dictionary, np.from_dlpack(encoded.indices)


def number_together(parts: list[Any]) -> tuple[Any, list[Numbers]]:
    """Number the strings of several arrays together."""
    check_room(sum(int(sizes_of(part).sum()) for part in parts))
    values = pa.concat_arrays(parts, POOL)
    # Strings of unlike length differ, so many are numbered in groups, whose tables stay small.
    groups = min(8, 1 + len(values) // _STRINGS_A_GROUP)
    lengths = sizes_of(values)
    group_of = lengths % groups

    def number_group(group: int) -> tuple[Numbers, Any, Numbers]:
        places = np.flatnonzero(group_of == group)
        return places, *number(pick(values, places))

    distinct: list[Any] = []
    numbers = np.empty(len(values), np.int32)
    for places, found, found_numbers in in_parallel(number_group, range(groups)):
        numbers[places] = found_numbers + sum(map(len, distinct))
        distinct.append(found)
    ends = np.cumsum([len(part) for part in parts[:-1]], dtype=int)
    return pa.concat_arrays(distinct, POOL), np.split(numbers, ends)


def strings(texts: Sequence[str]) -> Any:
    """An Arrow array, made from buffers because `pa.array` stops to import pandas if it can."""
    if all(map(str.isascii, texts)):
        data, sizes = "".join(texts).encode(), map(len, texts)
    else:
        try:
            encoded = list(map(str.encode, texts))
        except UnicodeEncodeError:
            return strings([whole_characters(text) for text in texts])
        data, sizes = b"".join(encoded), map(len, encoded)
    check_room(len(data))
    offsets = np.fromiter(chain([0], sizes), np.int32, len(texts) + 1).cumsum(dtype=np.int32)
    return pa.StringArray.from_buffers(len(texts), pa.py_buffer(offsets), pa.py_buffer(data))


def check_room(size: int) -> None:
    """Arrow counts the bytes of a column of strings in 31 bits."""
    if size > MOST_BYTES:
        raise InputError(
            f"the different words and n-grams come to {size / 1e6:,.0f} MB, and the limit is "
            f"{MOST_BYTES / 1e6:,.0f} MB. Use shorter --ngrams, or less text"
        )


def sizes_of(values: Any) -> Numbers:
    """The bytes in each string of an Arrow array."""
    return np.from_dlpack(pc.binary_length(values, memory_pool=POOL))


def as_lines(values: Any) -> str:
    """An Arrow array of strings, one a line."""
    one_list = pa.LargeListArray.from_arrays(integers(np.array([0, len(values)])), values)
    return str(pc.binary_join(one_list, strings(["\n"])[0], memory_pool=POOL)[0].as_py())


def from_lines(text: str) -> Any:
    """The reverse of `as_lines`."""
    return pc.split_pattern(strings([text]), "\n", memory_pool=POOL).values


def integers(values: Numbers) -> Any:
    buffer = pa.py_buffer(values.astype(np.int64, copy=False))
    return pa.Array.from_buffers(pa.int64(), len(values), [None, buffer])


def pick(values: Any, places: Numbers) -> Any:
    """`values[places]` for an Arrow array."""
    return pc.take(values, integers(places), memory_pool=POOL)


def keep(numbers: Numbers, bounds: Numbers) -> tuple[Numbers, Numbers]:
    """Drop the negative numbers."""
    dropped = np.flatnonzero(numbers < 0)
    if not len(dropped):
        return numbers, bounds
    return np.delete(numbers, dropped), bounds - np.searchsorted(dropped, bounds)
