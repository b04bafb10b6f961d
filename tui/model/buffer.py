"""The text of one pane, with its cursor. It announces each change as lines removed and added."""

from collections.abc import Callable, Iterator
from itertools import filterfalse
from typing import NamedTuple

from encoders.files.lines import is_blank


class Place(NamedTuple):
    line: int
    column: int


class Change(NamedTuple):
    first: int
    removed: list[str]
    added: list[str]

    def reversed(self) -> Change:
        return Change(self.first, self.added, self.removed)


START = Place(0, 0)


class Buffer:
    def __init__(self, lines: list[str]) -> None:
        self.lines = list(lines) or [""]
        self.cursor = self.anchor = START  # the selection lies between the two
        self.version = 0
        self.characters = _characters(self.lines)
        self.filled = _filled(self.lines)
        self.listeners: list[Callable[[Change], None]] = []

    @property
    def end(self) -> Place:
        return Place(len(self.lines) - 1, len(self.lines[-1]))

    @property
    def line(self) -> str:
        return self.lines[self.cursor.line]

    @property
    def selection(self) -> tuple[Place, Place]:
        return min(self.cursor, self.anchor), max(self.cursor, self.anchor)

    def move(self, place: Place, select: bool = False) -> None:
        line = max(0, min(place.line, len(self.lines) - 1))
        self.cursor = Place(line, max(0, min(place.column, len(self.lines[line]))))
        if not select:
            self.anchor = self.cursor

    def select(self, anchor: Place, cursor: Place) -> None:
        self.move(anchor)
        self.move(cursor, select=True)

    def text(self, start: Place, end: Place) -> str:
        lines = self.lines[start.line : end.line + 1]
        lines[-1] = lines[-1][: end.column]
        lines[0] = lines[0][start.column :]
        return "\n".join(lines)

    def replace(self, start: Place, end: Place, text: str) -> Change:
        r"""Put `text` between two places, and the cursor after it.

        >>> Buffer(["a cat"]).replace(Place(0, 1), Place(0, 2), "\n")
        Change(first=0, removed=['a cat'], added=['a', 'cat'])
        """
        added = text.split("\n")
        added[0] = self.lines[start.line][: start.column] + added[0]
        cursor = Place(start.line + len(added) - 1, len(added[-1]))
        added[-1] += self.lines[end.line][end.column :]
        change = Change(start.line, self.lines[start.line : end.line + 1], added)
        self.replay(change)
        self.move(cursor)
        return change

    def replay(self, change: Change) -> None:
        """Carry out a change that `replace` made, or its reverse."""
        first, removed, added = change
        self.lines[first : first + len(removed)] = added
        self.version += 1
        self.characters += _characters(added) - _characters(removed)
        self.filled += _filled(added) - _filled(removed)
        self.move(self.cursor)
        for listener in self.listeners:
            listener(change)

    def filled_from(self, line: int, step: int) -> Iterator[int]:
        """The numbers of the non-blank lines from this one on, downwards (1) or upwards (-1)."""
        last = len(self.lines) - 1
        numbers = range(max(0, line), last + 1) if step > 0 else range(min(line, last), -1, -1)
        return (number for number in numbers if not is_blank(self.lines[number]))


def _characters(lines: list[str]) -> int:
    return sum(map(len, lines)) + len(lines)


def _filled(lines: list[str]) -> int:
    return len(lines) - sum(map(is_blank, filterfalse(str.strip, lines)))
