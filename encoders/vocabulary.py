"""A vocabulary: the list of entries that decides what each slot of a vector means."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol, Self, overload

from encoders.counting import learning
from encoders.counting.analyzer import Analyzer, analyzer_for
from encoders.counting.keys import Flaw, entry_keys, never_joined, repeat_of
from encoders.counting.matching import Match
from encoders.counting.tally import Tally
from encoders.errors import InputError
from encoders.settings import DEFAULTS, Settings
from encoders.vector import Vector


class Slots(Protocol):
    """What a switch row needs of a vocabulary, be it frozen or still being typed."""

    def __len__(self) -> int: ...
    def slot_of(self, key: str) -> int | None: ...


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
        listed = (
            in_slot_order(entries) if isinstance(entries, Mapping) else list_of(entries, "entry")
        )
        if isinstance(entries, Set):  # its own order changes from one run to the next
            listed.sort()
        object.__setattr__(self, "entries", tuple(filter(None, map(str.strip, listed))))
        object.__setattr__(self, "settings", settings)

    @classmethod
    def learn(cls, texts: Iterable[str], settings: Settings = DEFAULTS) -> Self:
        """The vocabulary of some texts.

        >>> list(Vocabulary.learn(["b a", "c a"]))
        ['a', 'b', 'c']
        """
        # An iterator is read as it goes, so that a text of any size fits in memory.
        texts = texts if isinstance(texts, Iterator) else list_of(texts)
        if analyzer_for(settings).follows_entries and settings.ngrams == (1, 1):
            return cls(learning.own_list(texts, settings)[: settings.max_words], settings)
        found = learning.tally(texts, settings)
        return cls.from_tally(found, learning.choose(found, settings), settings)

    @classmethod
    def from_tally(cls, found: Tally, chosen: Sequence[int], settings: Settings) -> Self:
        def picked(column: Sequence[str]) -> Iterable[str]:
            return column if chosen == range(len(column)) else map(column.__getitem__, chosen)

        learned = cls((), settings)
        object.__setattr__(learned, "entries", tuple(picked(found.spellings)))
        is_respelled = found.keys is not found.spellings
        return learned.with_keys(picked(found.keys) if is_respelled else learned.entries)

    def with_keys(self, keys: Iterable[str | Flaw]) -> Self:
        """Take the entries' keys from one who has them, to spare tokenizing every entry again."""
        object.__setattr__(self, "entry_keys", tuple(keys))
        return self

    @cached_property
    def analyzer(self) -> Analyzer:
        analyzer = analyzer_for(self.settings)
        return analyzer.with_entries(self.known) if analyzer.follows_entries else analyzer

    @cached_property
    def entry_keys(self) -> tuple[str | Flaw, ...]:
        return tuple(entry_keys(self.entries, analyzer_for(self.settings)))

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

    @cached_property
    def columns(self) -> dict[str, int]:
        """Each entry that can count, with its slot."""
        return {self.entries[slot]: slot for slot in self.known.values()}

    def key_of(self, word: str) -> str:
        if self.analyzer.kind.is_literal and word in self.known:
            return word
        return " ".join(self.analyzer.terms(word))

    def slot_of(self, key: str) -> int | None:
        return self.known.get(key)

    def slot(self, word: str) -> int | None:
        """The Python index of the entry that counts this word or phrase."""
        return self.slot_of(self.key_of(word))

    def bag(self, text: str) -> Vector:
        """What `bag_of_words` gives, counted directly."""
        words = self.analyzer.words(text)
        found = Match(self.analyzer.stems(words), self)
        counts = {self.known[key]: count for key, count in found.counts.items()}
        return Vector(len(self), counts, dict(Counter(words[at] for at in found.unknown)))

    def flaw(self, slot: int) -> Flaw | None:
        """Why the entry in this slot stays zero, if it does."""
        key = self.entry_keys[slot]
        if isinstance(key, Flaw):
            return key
        first = self.known[key]
        return never_joined(key, self.analyzer) if first == slot % len(self) else repeat_of(first)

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


def list_of(strings: Iterable[str], each: str = "text") -> list[str]:
    """Refuse what Python would misread: a string as its letters, a table as its column names."""
    if isinstance(strings, str | bytes):
        raise InputError("expected a list of strings, not one string")
    if getattr(strings, "ndim", 1) != 1:
        raise InputError("expected one column of strings, not a table")
    if not hasattr(strings, "__iter__") and not hasattr(strings, "__getitem__"):
        raise InputError(f"expected a list of strings, not {type(strings).__name__}")
    listed = strings.tolist() if hasattr(strings, "tolist") else list(strings)
    if not all(issubclass(kind, str) for kind in set(map(type, listed))):
        at, odd = next(pair for pair in enumerate(listed) if not isinstance(pair[1], str))
        raise InputError(f"{each} number {at + 1} is {type(odd).__name__}, not a string")
    return listed


def in_slot_order(slots: Mapping[str, int]) -> list[str]:
    """The entries of a mapping such as scikit-learn's `vocabulary_`."""
    if not all(slot in range(len(slots)) for slot in slots.values()) or (
        len(set(slots.values())) < len(slots)
    ):
        raise InputError(f"the indexes must be 0 to {len(slots) - 1}, each used once")
    return sorted(slots, key=slots.__getitem__)
