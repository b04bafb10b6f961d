"""How alike two vectors are: by the angle between them, or by the distance.

Each function takes vectors, or mappings of their non-zero values.
"""

import heapq
from collections.abc import Iterable, Mapping
from math import hypot
from typing import Any

from encoders.display.visible import figure
from encoders.vector import Vector

Sparse = Vector | Mapping[Any, float]


def _values(vector: Sparse) -> Mapping[Any, float]:
    return vector.nonzero if isinstance(vector, Vector) else vector


def dot(a: Sparse, b: Sparse) -> float:
    """Multiply slot by slot, and add up. Only the words in both add anything."""
    a, b = _values(a), _values(b)
    return sum(a[slot] * b[slot] for slot in a.keys() & b.keys())


def length(vector: Sparse) -> float:
    return hypot(*_values(vector).values())


def cosine(a: Sparse, b: Sparse) -> float | None:
    """1 for the same mix of words, 0 for no word in common. All zeros have no direction: None.

    >>> round(cosine({"red": 1, "cat": 1}, {"red": 1, "dog": 1}), 3), cosine({"red": 1}, {})
    (0.5, None)
    """
    squares = dot(a, a) * dot(b, b)  # one root, so that equal counts give exactly 1
    return min(1.0, dot(a, b) / squares**0.5) if squares else None


def cosine_arithmetic(a: Sparse, b: Sparse) -> str:
    """The working, to check by hand.

    >>> cosine_arithmetic({"the": 2, "cat": 1}, {"the": 1, "dog": 1})
    '(2×1) / (2.236 × 1.414) = 0.6325'
    """
    score = cosine(a, b)
    if score is None:
        return "undefined: a row of zeros has no direction"
    a, b = _values(a), _values(b)
    products = [f"{figure(a[slot])}×{figure(b[slot])}" for slot in sorted(a.keys() & b.keys())]
    top = " + ".join(products) if 0 < len(products) <= 8 else figure(dot(a, b))
    return f"({top}) / ({length(a):.4g} × {length(b):.4g}) = {score:.4g}"


def euclidean(a: Sparse, b: Sparse) -> float:
    """The straight-line distance. Between any two one-hot rows it is √2.

    >>> round(euclidean({0: 1}, {5: 1}), 3)
    1.414
    """
    a, b = _values(a), _values(b)
    return hypot(*(a.get(slot, 0) - b.get(slot, 0) for slot in a.keys() | b.keys()))


def nearest[Name](
    vector: Sparse, others: Iterable[tuple[Name, Sparse]], count: int
) -> list[tuple[Name, float]]:
    """The named vectors with the highest cosine, best first. Those with 0 are left out."""
    scored = ((name, score) for name, other in others if (score := cosine(vector, other)))
    return heapq.nlargest(count, scored, key=lambda pair: pair[1])
