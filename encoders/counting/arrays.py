"""The steps on Arrow and NumPy arrays that bulk counting is built from."""

import ctypes
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import batched, chain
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
_STRINGS_A_GROUP = 20_000
# glibc keeps what a thread has freed for that thread alone, until it is asked for it.
_give_memory_back = getattr(ctypes.pythonapi, "malloc_trim", int)


def in_parallel[T, R](work: Callable[[T], R], items: Sequence[T]) -> Iterator[R]:
    """Arrow, NumPy and SciPy let go of the interpreter, so threads do help here."""
    cores = min(4, pa.cpu_count())
    if len(items) < 2 or cores < 2:
        yield from map(work, items)
        return
    is_large = len(items) > 20
    if is_large:
        _give_memory_back(0)
    with ThreadPoolExecutor(cores - 1) as helpers:
        for some in batched(items, 16, strict=False):  # or results would pile up in memory
            jobs = {helpers.submit(work, item): item for item in some}
            # This thread joins in from the other end, with the memory that it has already.
            own = {job: work(jobs[job]) for job in reversed(jobs) if job.cancel()}
            yield from (own[job] if job in own else job.result() for job in jobs)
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
    try:
        encoded = list(map(str.encode, texts))
    except UnicodeEncodeError:
        return strings([whole_characters(text) for text in texts])
    data, sizes = b"".join(encoded), map(len, encoded)
    check_room(len(data))
    offsets = np.fromiter(chain([0], sizes), np.int32, len(texts) + 1).cumsum(dtype=np.int32)
    return pa.StringArray.from_buffers(len(texts), pa.py_buffer(offsets), pa.py_buffer(data))


def cut_after_blanks(lines: str) -> tuple[Any, Numbers]:
    """Each word with the ASCII blanks that follow it, and the bounds of each line among them.

    The blanks stay so that Arrow can use the text's own bytes, and copy none.

    >>> words, bounds = cut_after_blanks("a  cat\\n\\n sat")
    >>> words.to_pylist(), bounds.tolist()
    (['a  ', 'cat\\n\\n ', 'sat\\n'], [0, 2, 2, 3])
    """
    try:
        data = f"\n{lines}\n".encode()
    except UnicodeEncodeError:
        return cut_after_blanks(whole_characters(lines))
    check_room(len(data))
    codes = np.frombuffer(data, np.uint8)
    is_blank = codes - ord("\t") <= ord("\r") - ord("\t")  # lower codes wrap around
    is_blank |= codes == ord(" ")
    last_blanks = np.flatnonzero(is_blank[:-1] > is_blank[1:])
    offsets = np.concatenate([last_blanks, [len(data) - 1]], dtype=np.int32)
    offsets += 1
    words = pa.StringArray.from_buffers(len(last_blanks), pa.py_buffer(offsets), pa.py_buffer(data))
    return words, offsets.searchsorted(np.flatnonzero(codes == ord("\n")).astype(np.int32))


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


def matching(values: Any, pattern: str) -> Numbers:
    """Which strings of an Arrow array match from end to end."""
    found = pc.match_substring_regex(values, f"^(?:{pattern})$", memory_pool=POOL)
    return np.from_dlpack(pc.cast(found, pa.int8(), memory_pool=POOL)) > 0


def changed_where(pattern: str, change: Callable[[Any], Any], values: Any) -> Any:
    """Change only the strings in which a pattern is found."""
    found = pc.match_substring_regex(values, pattern, memory_pool=POOL)
    changed = change(pc.filter(values, found, memory_pool=POOL))
    return pc.replace_with_mask(values, found, changed, memory_pool=POOL)


def as_lines(values: Any) -> str:
    """An Arrow array of strings, one a line."""
    one_list = pa.LargeListArray.from_arrays(integers(np.array([0, len(values)])), values)
    return str(pc.binary_join(one_list, strings(["\n"])[0], memory_pool=POOL)[0].as_py())


def from_lines(text: str) -> Any:
    """The reverse of `as_lines`."""
    return pc.split_pattern(strings([text]), "\n", memory_pool=POOL).values


def integers(values: Numbers) -> Any:
    kind, buffer = pa.from_numpy_dtype(values.dtype), pa.py_buffer(np.ascontiguousarray(values))
    return pa.Array.from_buffers(kind, len(values), [None, buffer])


def pick(values: Any, places: Numbers) -> Any:
    """`values[places]` for an Arrow array."""
    return pc.take(values, integers(places), memory_pool=POOL)


def keep(numbers: Numbers, bounds: Numbers) -> tuple[Numbers, Numbers]:
    """Drop the negative numbers."""
    dropped = np.flatnonzero(numbers < 0)
    if not len(dropped):
        return numbers, bounds
    return np.delete(numbers, dropped), bounds - np.searchsorted(dropped, bounds)
