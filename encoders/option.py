"""How one setting is typed, and which values it may have. `settings.py` declares them all."""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass
from math import inf
from typing import Any

OFF = "off"
LONGEST_NGRAM = 10


@dataclass(frozen=True)
class Option:
    """How people see and type one setting."""

    group: str  # analysis, learning, weights, classifier, meaning or app
    help: str
    offers: tuple[str, ...]  # values worth trying, as they are typed
    expects: str = ""  # what else may be typed; empty if only the offers are allowed
    accepts: Callable[[Any], bool] = lambda value: False
    parse: Callable[[str], Any] = str.lower

    def read(self, typed: str) -> Any:
        """The value that `typed` stands for. Whether it is allowed is for `Settings` to say."""
        typed = typed.strip()
        if self.is_flag:
            return typed.lower() == "on"
        try:
            return None if typed.lower() == OFF else self.parse(typed)
        except ValueError:
            return typed

    def allows(self, value: Any) -> bool:
        if self.is_flag:
            return value in (False, True)
        if isinstance(value, bool):  # to Python, True is the number 1
            return False
        if self.expects and value is not None:
            return self.accepts(value)
        return any(value == self.read(offer) for offer in self.offers)

    @property
    def is_flag(self) -> bool:
        return self.offers == (OFF, "on")


def span(typed: str) -> tuple[int, int]:
    low, *high = typed.replace(",", "-").split("-", 1)
    return int(low), int(high[0] if high else low)


def is_span(value: Any) -> bool:
    is_pair = isinstance(value, tuple) and len(value) == 2 and all(map(is_count, value))
    return is_pair and value[0] <= value[1] <= LONGEST_NGRAM


def is_count(value: Any, least: int = 1, most: float = inf) -> bool:
    is_whole = isinstance(value, int) and not isinstance(value, bool)
    return is_whole and least <= value <= most


def is_stop_list(value: Any) -> bool:
    if isinstance(value, tuple):
        return all(isinstance(word, str) for word in value)
    return value in ("basic", "sklearn")


def plain(value: Any) -> Any:
    """Arrays, sets and NumPy's numbers as Python's own values, which can be hashed and saved."""
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, Set):
        value = sorted(value, key=str)
    if isinstance(value, Iterable) and not isinstance(value, str | bytes):
        return tuple(map(plain, value))
    return value
