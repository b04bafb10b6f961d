"""Lay out the columns of a matrix that may be a million wide, looking only at those on screen."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from encoders.display.visible import visible
from encoders.display.width import characters, width_of
from tui.drawing.rows import clip

_SHORTEST_FOLD = 3
_LONGEST_NAME = 18
FOLD_TITLES = ("…{:,} zeros…", "…{:,}…", "…")  # the first that lets the row fit


class Column(NamedTuple):
    """One slot, or a folded run of them."""

    start: int
    stop: int
    title: str
    width: int  # with the gap on its left

    @property
    def is_fold(self) -> bool:
        return self.stop - self.start > 1


def title_of(entry: str) -> str:
    """An entry as one word. A long one keeps its end, where neighbours in a list differ.

    >>> title_of("dog bites"), title_of("counterrevolutionaries")
    ('dog+bites', 'counterrevol…aries')
    """
    title = "+".join(entry[:400].split())
    if width_of(title) <= _LONGEST_NAME:
        return visible(title)
    end = visible("".join(characters(title)[-5:]))
    return clip(title, max(2, _LONGEST_NAME - width_of(end))) + end


def told_apart(columns: list[Column]) -> list[Column]:
    """Shortened titles that still read alike end in their slots."""
    seen = Counter(column.title for column in columns)

    def numbered(column: Column) -> Column:
        if column.is_fold or seen[column.title] == 1 or "…" not in column.title:
            return column
        slot = f"#{column.start + 1}"
        return column._replace(title=clip(column.title, column.width - 1 - len(slot)) + slot)

    return list(map(numbered, columns))


@dataclass(frozen=True)
class Columns:
    size: int
    name: Callable[[int], str]
    digits: Callable[[int], int]  # of the widest number in a slot's column
    kept: Sequence[int] | None = None  # sorted; runs of other slots fold. None folds nothing
    fold_title: str = FOLD_TITLES[0]
    narrowest: int = 3

    def at(self, slot: int) -> Column:
        if self.kept is not None:
            after = bisect_left(self.kept, slot)
            start = self.kept[after - 1] + 1 if after else 0
            stop = self.kept[after] if after < len(self.kept) else self.size
            if stop != slot and stop - start >= _SHORTEST_FOLD:
                title = self.fold_title.format(stop - start)
                return Column(start, stop, title, len(title) + 1)
        title = title_of(self.name(slot))
        return Column(
            slot, slot + 1, title, max(width_of(title), self.digits(slot), self.narrowest) + 1
        )

    def walk(self, slot: int, step: int, room: int) -> Iterator[Column]:
        """As many columns as fit, from this slot's on, to the right (1) or to the left (-1)."""
        is_first = True
        while 0 <= slot < self.size:
            column = self.at(slot)
            room -= column.width
            if room < 0 and not is_first:
                return
            yield column
            slot, is_first = column.stop if step > 0 else column.start - 1, False

    def all_within(self, room: int) -> list[Column] | None:
        columns = list(self.walk(0, 1, room))
        return columns if not columns or columns[-1].stop == self.size else None

    def window(self, first: int, wanted: int | None, room: int) -> list[Column]:
        """The columns from `first` on, scrolled just enough to show `wanted`."""
        first = min(first, self.size - 1, self.size if wanted is None else wanted)
        columns = list(self.walk(first, 1, room))
        if columns[-1].stop == self.size:
            last_page = list(self.walk(self.size - 1, -1, room))
            return last_page[::-1]
        if wanted is not None and wanted >= columns[-1].stop:
            start = list(self.walk(wanted, -1, room))[-1].start
            return list(self.walk(start, 1, room))
        return columns
