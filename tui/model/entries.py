"""The vocabulary while it is being typed: `Vocabulary`'s matching rule, at the cost of one line.

Each line has a *rank*, a number that only says what comes before what. A new line takes a rank
between its neighbours', so nothing is renumbered, and a slot is found by bisection when needed.
"""

from bisect import bisect_left, bisect_right, insort
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import batched

from encoders.counting.analyzer import Analyzer
from encoders.counting.keys import Flaw, entry_keys, never_joined, repeat_of
from encoders.text.memo import Memo
from tui.model.buffer import Change

Rank = int | Fraction
Key = str | Flaw | None  # None for a blank line
_GAP = 1 << 20  # between neighbouring ranks at first, so that fractions are seldom needed
_AT_ONCE = 200  # lines: tokenizing them together is quicker


class Entries:
    def __init__(self, lines: Iterable[str], analyzer: Analyzer) -> None:
        self.analyzer = analyzer
        self.known: dict[str, Rank] = {}  # the first line with each key
        self.phrase_lengths: Counter[int] = Counter()
        self.stamp = object()  # another one whenever a sentence may have other terms or phrases
        self.slots = Memo(lambda key: bisect_left(self._filled, self.known[key]))  # for drawing
        self.keys: list[Key] = []  # by line
        self._ranks: list[Rank] = []  # by line
        self._filled: list[Rank] = []  # by slot
        self._repeats: dict[str, list[Rank]] = {}
        for number, key in enumerate(self._keys_of(lines)):
            rank = number * _GAP
            self.keys.append(key)
            self._ranks.append(rank)
            if key is not None:
                self._filled.append(rank)
                self._add(key, rank)
        self._tell_the_analyzer()

    def __len__(self) -> int:
        return len(self._filled)

    def slot_of(self, key: str) -> int | None:
        return bisect_left(self._filled, self.known[key]) if key in self.known else None

    def slot_at(self, line: int) -> int | None:
        return None if self.keys[line] is None else bisect_left(self._filled, self._ranks[line])

    def line_of(self, slot: int) -> int:
        return bisect_left(self._ranks, self._filled[slot])

    def flaw_at(self, line: int) -> Flaw | None:
        key = self.keys[line]
        if not isinstance(key, str):
            return key
        if self.known[key] != self._ranks[line]:
            return repeat_of(self.slots[key])
        return never_joined(key, self.analyzer)

    def key_at(self, line: int) -> str | None:
        """What this line counts, if anything."""
        key = self.keys[line]
        return key if isinstance(key, str) and self.known[key] == self._ranks[line] else None

    def apply(self, change: Change) -> None:
        lines = slice(change.first, change.first + len(change.removed))
        old = self._ranks[lines]
        for key, rank in zip(self.keys[lines], old, strict=True):
            self._remove(key, rank)

        ranks = old[: len(change.added)]
        if extra := len(change.added) - len(old):
            ranks += self._ranks_after(lines.stop - 1, extra)
        keys = list(self._keys_of(change.added))
        self.keys[lines], self._ranks[lines] = keys, ranks
        slots = slice(bisect_left(self._filled, old[0]), bisect_right(self._filled, old[-1]))
        self._filled[slots] = [r for key, r in zip(keys, ranks, strict=True) if key is not None]
        for key, rank in zip(keys, ranks, strict=True):
            self._add(key, rank)
        self.slots.clear()
        self._tell_the_analyzer()

    def _tell_the_analyzer(self) -> None:
        """Under `bpe` the entries are the tokenizer, so all that was cut up before is void."""
        if self.analyzer.follows_entries:
            self.analyzer = self.analyzer.with_entries(self.known)
            self.stamp = object()

    def _keys_of(self, lines: Iterable[str]) -> Iterator[Key]:
        for some in batched(lines, _AT_ONCE, strict=False):
            keys = iter(entry_keys(list(filter(str.strip, some)), self.analyzer))
            for line in some:
                key = next(keys) if line.strip() else None
                yield line if key == line else key  # one string in memory, not two

    def _ranks_after(self, line: int, count: int) -> list[Rank]:
        low = self._ranks[line]
        room = self._ranks[line + 1] - low if line + 1 < len(self._ranks) else _GAP * (count + 1)
        step = room // (count + 1) or Fraction(room, count + 1) if count > 0 else 0
        return [low + step * number for number in range(1, count + 1)]

    def _add(self, key: Key, rank: Rank) -> None:
        if not isinstance(key, str):
            return
        if key in self.known:
            self.known[key], later = sorted((self.known[key], rank))
            insort(self._repeats.setdefault(key, []), later)
        else:
            self.known[key] = rank
            self._count_phrase(key, 1)

    def _remove(self, key: Key, rank: Rank) -> None:
        if not isinstance(key, str):
            return
        repeats = self._repeats.get(key)
        if not repeats:
            del self.known[key]
            self._count_phrase(key, -1)
        elif self.known[key] == rank:
            self.known[key] = repeats.pop(0)
        else:
            repeats.remove(rank)

    def _count_phrase(self, key: str, change: int) -> None:
        if spaces := key.count(" "):
            self.stamp = object()
            self.phrase_lengths[spaces + 1] += change
            if not self.phrase_lengths[spaces + 1]:
                del self.phrase_lengths[spaces + 1]
