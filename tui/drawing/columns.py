"""Lay out the columns of a matrix that may be a million wide, looking only at those on screen."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from encoders.display.width import width_of
from tui.drawing.rows import clip

_SHORTEST_FOLD = 3
_LONGEST_NAME = 11


class Column(NamedTuple):
    """One slot, or a folded run of them."""

    start: int
    stop: int
    title: str
    width: int  # with a cell on the left and one on the right, for the selection's brackets

    @property
    def is_fold(self) -> bool:
        return self.stop - self.start > 1


@dataclass(frozen=True)
class Columns:
    size: int
    name: Callable[[int], str]
    digits: Callable[[int], int]  # of the widest number in a slot's column
    kept: Sequence[int] | None = None  # sorted; runs of other slots fold. None folds nothing
    fold_title: str = "…{:,} zeros…"

    def at(self, slot: int) -> Column:
        if self.kept is not None:
            after = bisect_left(self.kept, slot)
            start = self.kept[after - 1] + 1 if after else 0
            stop = self.kept[after] if after < len(self.kept) else self.size
            if stop != slot and stop - start >= _SHORTEST_FOLD:
                title = self.fold_title.format(stop - start)
                return Column(start, stop, title, len(title) + 1)
        title = clip(self.name(slot), _LONGEST_NAME)
        return Column(slot, slot + 1, title, max(width_of(title), self.digits(slot), 3) + 1)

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
