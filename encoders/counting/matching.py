"""The matching rule: what an entry counts, and where in a sentence it counts it.

An entry's *key* is its terms joined by spaces. It counts wherever those terms follow each other.
"""

import re
from collections import Counter
from collections.abc import Collection, Container, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from encoders.counting.analyzer import Analyzer, ngrams
from encoders.text.words import without_invisibles

_JOINERS = re.compile(r"[\s\-\u2010\u2011/]*")


@dataclass(frozen=True)
class Flaw:
    """Why an entry stays zero, and what to do about it."""

    reason: str
    cure: str

    def __str__(self) -> str:
        return f"{self.reason}. {self.cure}."


class Matchable(Protocol):
    """What matching needs of a vocabulary, be it frozen or still being typed."""

    @property
    def analyzer(self) -> Analyzer: ...
    @property
    def known(self) -> Container[str]: ...
    @property
    def phrase_lengths(self) -> Collection[int]: ...


class Phrase(NamedTuple):
    """A phrase entry found in a sentence, from term number `first` on."""

    first: int
    length: int
    key: str


def entry_key(entry: str, analyzer: Analyzer) -> str | Flaw:
    """The key of an entry, or why it has none: `c++` must never count `c` in silence.

    >>> from encoders import Settings
    >>> entry_key("E-mail", Analyzer(Settings()))
    'e mail'
    >>> print(entry_key("c++", Analyzer(Settings())))
    the words tokenizer drops "++". Take that out, or use the spaces tokenizer.
    """
    entry = entry.strip()
    tokens = analyzer.tokenizer.tokens(entry)
    for token in tokens:
        if token.text in analyzer.stop_words:
            return Flaw(f'"{token.text}" is a stop word', "Turn stop words off to count it")
    if len(tokens) == 1 and tokens[0].end - tokens[0].start == len(entry):
        return analyzer.stem(tokens[0].text)
    ends = [0, *(token.end for token in tokens)]
    starts = [*(token.start for token in tokens), len(entry)]
    for number, (end, start) in enumerate(zip(ends, starts, strict=True)):
        gap = without_invisibles(entry[end:start]).strip()
        is_inside = 0 < number < len(tokens)
        if not tokens or (gap and not (is_inside and _JOINERS.fullmatch(gap))):
            name = analyzer.settings.tokenizer
            cure = "Take that out, or use" if tokens else "Use"
            return Flaw(
                f'the {name} tokenizer drops "{gap or entry}"', f"{cure} the spaces tokenizer"
            )
    return " ".join([analyzer.stem(token.text) for token in tokens])


def repeat_of(slot: int) -> Flaw:
    return Flaw(f"it repeats slot {slot + 1}", "Delete one of the two")


def find_phrases(terms: Sequence[str], columns: Matchable) -> list[Phrase]:
    """The phrase entries in a sentence, in reading order. They may overlap."""
    if not columns.phrase_lengths:
        return []
    known = columns.known
    return sorted(
        Phrase(first, length, key)
        for length in tuple(columns.phrase_lengths)
        for first, key in enumerate(ngrams(terms, length))
        if key in known
    )


def count_keys(
    terms: Sequence[str], phrases: Sequence[Phrase], columns: Matchable
) -> dict[str, int]:
    """How often each entry counts. Columns are independent: `ice` counts in `ice cream` too."""
    counts = Counter(filter(columns.known.__contains__, terms))
    if phrases:
        counts.update(phrase.key for phrase in phrases)
    return counts


def bag_by_key(text: str, columns: Matchable) -> dict[str, int]:
    terms = columns.analyzer.terms(text)
    return count_keys(terms, find_phrases(terms, columns), columns)


def covered_by(phrases: Sequence[Phrase]) -> set[int]:
    return {at for first, length, _ in phrases for at in range(first, first + length)}


def unknown_at(terms: Sequence[str], phrases: Sequence[Phrase], columns: Matchable) -> list[int]:
    """The numbers of the terms that no entry counts, alone or as part of a phrase."""
    known, covered = columns.known, covered_by(phrases)
    return [at for at, term in enumerate(terms) if term not in known and at not in covered]
