"""Cut and join batches of sentences."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any

from encoders.files.reading import Batch

_A_ROW = 10  # characters' worth of work, even for an empty text


def texts_of(batches: Iterable[Batch]) -> list[str]:
    return list(chain.from_iterable(batch.texts for batch in batches))


def characters_in(batch: Batch) -> int:
    """How much work a batch is."""
    return sum(map(len, batch.texts)) + _A_ROW * len(batch.texts)


def regrouped(batches: Iterable[Batch], size: int) -> Iterator[Batch]:
    """The same sentences, about `size` characters at a time. No batch is empty.

    >>> [batch.lines for batch in regrouped([Batch([1, 2, 3], ["a", "b", "c"])], 22)]
    [[1, 2], [3]]
    """
    held: list[Batch] = []
    characters = 0
    for batch in batches:
        step = max(1, size * len(batch.texts) // max(1, characters_in(batch)))
        for start in range(0, len(batch.texts), step):
            parts: list[Any] = [part and part[start : start + step] for part in batch]
            held.append(Batch(*parts))
            characters += characters_in(held[-1])
            if characters >= 0.8 * size:
                yield _joined(held)
                held, characters = [], 0
    if held:
        yield _joined(held)


def _joined(batches: list[Batch]) -> Batch:
    sides = zip(*batches, strict=True)
    parts: list[Any] = [side[0] and list(chain.from_iterable(side)) for side in sides]
    return Batch(*parts)
