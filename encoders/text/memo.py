"""A cache for functions of a text, bounded by characters because one text can be huge."""

from collections.abc import Callable, Iterable
from contextlib import suppress


class Memo[T](dict[str, T]):
    """Look a text up to get `compute(text)`. Starts afresh once it holds `budget` characters.

    >>> Memo(str.upper)["cat"]
    'CAT'
    """

    def __init__(self, compute: Callable[[str], T], budget: int = 1_000_000) -> None:
        self._compute = compute
        self._budget = budget
        self._held = 0

    def __missing__(self, text: str) -> T:
        self._make_room(len(text))
        value = self[text] = self._compute(text)
        return value

    def remember(self, texts: list[str], values: Iterable[T]) -> None:
        self._make_room(sum(map(len, texts)))
        self.update(zip(texts, values, strict=False))

    def _make_room(self, characters: int) -> None:
        if self._held > self._budget:
            self._held = 0
            with suppress(KeyError):  # another thread may be emptying it too
                for _ in range(len(self)):  # `clear` would hold up every thread, and so a key
                    self.popitem()
        self._held += characters
