"""Sorting that other threads can interrupt: one long `sorted` would let no key through."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from itertools import batched
from typing import Any

_RUN = 2_000  # items: so many are sorted in a millisecond or two


def sorted_in_runs[T](items: Iterable[T], key: Callable[[T], Any]) -> Iterator[T]:
    """
    >>> list(sorted_in_runs(range(5_000), key=lambda n: n % 2))[2_499:2_502]
    [4998, 1, 3]
    """
    runs = [sorted(run, key=key) for run in batched(items, _RUN, strict=False)]
    return iter(heapq.merge(*runs, key=key))
