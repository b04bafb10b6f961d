"""The matching rule: an entry counts wherever the terms of its key follow each other."""

from collections import Counter
from collections.abc import Collection, Container, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, Protocol

from encoders.counting.analyzer import Analyzer


class Matchable(Protocol):
    """What matching needs of a vocabulary, be it frozen or still being typed."""

    @property
    def analyzer(self) -> Analyzer: ...
    @property
    def known(self) -> Container[str]: ...
    @property
    def phrase_lengths(self) -> Collection[int]: ...


class Phrase(NamedTuple):
    """A run of terms in a sentence, from term number `first` on."""

    first: int
    length: int
    key: str


class Match:
    """A sentence's terms, held against a vocabulary.

    >>> from encoders import Vocabulary
    >>> found = read("Ice cream, please", Vocabulary(["ice", "ice cream"]))
    >>> dict(found.counts), found.unknown
    ({'ice': 1, 'ice cream': 1}, [2])
    """

    def __init__(self, terms: Sequence[str], columns: Matchable) -> None:
        self.terms = terms
        self.phrases = find_phrases(terms, columns)
        self._known = columns.known

    @property
    def keys(self) -> Sequence[str]:
        """Every term, known or not, and then the phrase entries found."""
        return [*self.terms, *(each.key for each in self.phrases)] if self.phrases else self.terms

    @property
    def counts(self) -> dict[str, int]:
        """How often each entry counts. Columns are independent: `ice` counts in `ice cream` too."""
        return Counter(filter(self._known.__contains__, self.keys))

    @cached_property
    def covered(self) -> set[int]:
        """The numbers of the terms that are part of a phrase entry."""
        return {at for first, length, _ in self.phrases for at in range(first, first + length)}

    @property
    def unknown(self) -> list[int]:
        """The numbers of the terms that no entry counts, alone or as part of a phrase."""
        known, covered = self._known, self.covered
        return [at for at, term in enumerate(self.terms) if term not in known and at not in covered]


def read(text: str, columns: Matchable) -> Match:
    return Match(columns.analyzer.terms(text), columns)


def bag_by_key(text: str, columns: Matchable) -> dict[str, int]:
    return read(text, columns).counts


class Found(NamedTuple):
    typed: str
    key: str
    unknown_as: str | None  # the word, if no entry counts it


def words_and_phrases(text: str, columns: Matchable) -> Iterator[Found]:
    """In reading order, each word, and after it the phrase entries that start with it."""
    tokens = columns.analyzer.tokens(text)
    found = Match(columns.analyzer.stems([token.text for token in tokens]), columns)
    unknown = set(found.unknown)
    words = [Phrase(at, 1, term) for at, term in enumerate(found.terms)]
    for first, length, key in sorted(words + found.phrases):
        start, end = tokens[first].start, tokens[first + length - 1].end
        yield Found(text[start:end], key, tokens[first].text if first in unknown else None)


def ngrams(terms: Sequence[str], length: int) -> Iterator[str]:
    """Every run of `length` terms.

    >>> list(ngrams(["dog", "bites", "man"], 2))
    ['dog bites', 'bites man']
    """
    if length == 1:
        return iter(terms)
    return map(" ".join, zip(*(terms[skip:] for skip in range(length)), strict=False))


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
