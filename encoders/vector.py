"""A sparse vector: a long row of numbers that stores only those that are not zero."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import repeat
from typing import overload

from encoders.errors import InputError

_PRINTED_IN_FULL = 30


@dataclass(frozen=True, eq=False)
class Vector(Sequence[float]):
    """Behaves as a list of `size` numbers.

    >>> Vector(4, {1: 1}) + Vector(4, {1: 1, 3: 1})
    Vector([0, 2, 0, 1])
    >>> Vector(30522, {4937: 1})
    Vector(size=30522, nonzero={4937: 1})
    """

    size: int
    nonzero: Mapping[int, float] = field(default_factory=dict)
    unknown: Mapping[str, int] = field(default_factory=dict)  # the words that had no slot

    def __len__(self) -> int:
        return self.size

    @overload
    def __getitem__(self, slot: int) -> float: ...
    @overload
    def __getitem__(self, slot: slice) -> list[float]: ...
    def __getitem__(self, slot: int | slice) -> float | list[float]:
        if isinstance(slot, slice):
            return [self.nonzero.get(each, 0) for each in range(self.size)[slot]]
        return self.nonzero.get(range(self.size)[slot], 0)

    def __iter__(self) -> Iterator[float]:
        return map(self.nonzero.get, range(self.size), repeat(0))

    @classmethod
    def sum(cls, vectors: Iterable[Vector], size: int) -> Vector:
        """Add them up, slot by slot."""
        totals: dict[int, float] = {}
        unknown: dict[str, int] = {}
        for vector in vectors:
            if vector.size != size:
                raise InputError(f"cannot add vectors of sizes {size} and {vector.size}")
            for slot, value in vector.nonzero.items():
                totals[slot] = totals.get(slot, 0) + value
            for word, count in vector.unknown.items():
                unknown[word] = unknown.get(word, 0) + count
        return cls(size, {slot: total for slot, total in totals.items() if total}, unknown)

    def __add__(self, other: Vector) -> Vector:
        return Vector.sum([self, other], self.size) if isinstance(other, Vector) else NotImplemented

    def __radd__(self, other: Vector | int) -> Vector:
        """Python's `sum` starts from 0."""
        return self if other == 0 else NotImplemented

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Vector):
            return self.size == other.size and self.nonzero == other.nonzero
        return isinstance(other, list | tuple) and list(self) == list(other)

    def __repr__(self) -> str:
        unknown = f", unknown={dict(self.unknown)}" if self.unknown else ""
        if self.size <= _PRINTED_IN_FULL:
            return f"Vector({list(self)}{unknown})"
        return f"Vector(size={self.size}, nonzero={dict(sorted(self.nonzero.items()))}{unknown})"
