"""A vocabulary: the list of entries that decides what each slot of a vector means."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self, overload

from encoders.counting import learning
from encoders.counting.analyzer import Analyzer, analyzer_for
from encoders.counting.matching import Flaw, entry_key, repeat_of
from encoders.errors import InputError
from encoders.settings import DEFAULTS, Settings


@dataclass(frozen=True, init=False)
class Vocabulary(Sequence[str]):
    """Entries in slot order. Each keeps its slot and its spelling, even if it can never count.

    >>> vocabulary = Vocabulary(["Cat", "ice cream", "cat"])
    >>> vocabulary.slot("CAT"), vocabulary.slot("dog")
    (0, None)
    >>> print(vocabulary.flaw(2))
    it repeats slot 1. Delete one of the two.
    """

    entries: tuple[str, ...]
    settings: Settings

    def __init__(self, entries: Iterable[str], settings: Settings = DEFAULTS) -> None:
        listed = in_slot_order(entries) if isinstance(entries, Mapping) else many(entries)
        object.__setattr__(self, "entries", tuple(filter(None, map(str.strip, listed))))
        object.__setattr__(self, "settings", settings)

    @classmethod
    def learn(cls, texts: Iterable[str], settings: Settings = DEFAULTS) -> Self:
        """The vocabulary of some texts.

        >>> list(Vocabulary.learn(["b a", "c a"]))
        ['a', 'b', 'c']
        """
        found = learning.tally(many(texts), settings)
        return cls.from_tally(found, learning.choose(found, settings), settings)

    @classmethod
    def from_tally(cls, found: learning.Tally, chosen: Sequence[int], settings: Settings) -> Self:
        learned = cls(map(found.spellings.__getitem__, chosen), settings)
        keys = map(found.keys.__getitem__, chosen) if settings.stem else learned.entries
        return learned.with_keys(keys)

    def with_keys(self, keys: Iterable[str | Flaw]) -> Self:
        """Take the entries' keys from one who has them, to spare tokenizing every entry again."""
        object.__setattr__(self, "entry_keys", tuple(keys))
        return self

    @cached_property
    def analyzer(self) -> Analyzer:
        return analyzer_for(self.settings)

    @cached_property
    def entry_keys(self) -> tuple[str | Flaw, ...]:
        analyzer = self.analyzer
        return tuple(entry_key(entry, analyzer) for entry in self.entries)

    @cached_property
    def known(self) -> Mapping[str, int]:
        """Each key's slot. Of two entries with one key, the first counts."""
        slots: dict[str, int] = {}
        for slot, key in enumerate(self.entry_keys):
            if isinstance(key, str):
                slots.setdefault(key, slot)
        return slots

    @cached_property
    def phrase_lengths(self) -> Counter[int]:
        return Counter(key.count(" ") + 1 for key in self.known if " " in key)

    @cached_property
    def phrase_terms(self) -> frozenset[str]:
        return frozenset(term for key in self.known if " " in key for term in key.split())

    def slot(self, word: str) -> int | None:
        """The Python index of the entry that counts this word or phrase."""
        return self.known.get(" ".join(self.analyzer.terms(word)))

    def flaw(self, slot: int) -> Flaw | None:
        """Why the entry in this slot stays zero, if it does."""
        key = self.entry_keys[slot]
        if isinstance(key, Flaw):
            return key
        first = self.known[key]
        return None if first == slot % len(self) else repeat_of(first)

    @overload
    def __getitem__(self, slot: int) -> str: ...
    @overload
    def __getitem__(self, slot: slice) -> Sequence[str]: ...
    def __getitem__(self, slot: int | slice) -> str | Sequence[str]:
        return self.entries[slot]

    def __iter__(self) -> Iterator[str]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)

    def __getstate__(self) -> dict[str, object]:
        """Pickle the entries and settings alone; the rest follows from them."""
        return {"entries": self.entries, "settings": self.settings}

    def __repr__(self) -> str:
        rest = f" and {len(self) - 12:,} more" if len(self) > 12 else ""
        return f"Vocabulary({list(self.entries[:12])}{rest})"


def as_vocabulary(entries: Iterable[str]) -> Vocabulary:
    return entries if isinstance(entries, Vocabulary) else Vocabulary(entries)


def many(texts: Iterable[str]) -> Iterable[str]:
    """Refuse a lone string, which Python would take for a list of its letters."""
    if isinstance(texts, str):
        raise InputError("expected a list of strings, not one string")
    return texts


def in_slot_order(slots: Mapping[str, int]) -> list[str]:
    """The entries of a mapping such as scikit-learn's `vocabulary_`."""
    if not all(slot in range(len(slots)) for slot in slots.values()) or (
        len(set(slots.values())) < len(slots)
    ):
        raise InputError(f"the indexes must be 0 to {len(slots) - 1}, each used once")
    return sorted(slots, key=slots.__getitem__)
