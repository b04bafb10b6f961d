"""How often each term and phrase entry occurs in all the sentences, kept up edit by edit."""

from collections import Counter
from collections.abc import Iterable

from encoders import Settings
from encoders.counting.matching import Matchable, find_phrases
from encoders.files.sentences import is_blank, parts_of
from encoders.tf_idf import Frequencies
from tui.model.buffer import Change


class Totals:
    """Counted by key and not by slot, so that editing the vocabulary seldom disturbs them."""

    def __init__(self, lines: Iterable[str], columns: Matchable, settings: Settings) -> None:
        self._columns = columns
        self._settings = settings
        self.counts: Counter[str] = Counter()
        self.holders: Counter[str] = Counter()
        self.sentences = 0
        for line in lines:
            self._add(line)

    @property
    def frequencies(self) -> Frequencies:
        return Frequencies(self.holders, self.sentences)

    def apply(self, change: Change) -> None:
        for line in change.removed:
            self.sentences -= not is_blank(line)
            keys = Counter(self._keys(line))
            self.counts.subtract(keys)
            self.holders.subtract(keys.keys())
        for line in change.added:
            self._add(line)

    def _add(self, line: str) -> None:
        self.sentences += not is_blank(line)
        keys = self._keys(line)
        self.counts.update(keys)
        self.holders.update(set(keys))

    def _keys(self, line: str) -> list[str]:
        terms = self._columns.analyzer.terms(line[parts_of(line, self._settings).start :])
        return terms + [phrase.key for phrase in find_phrases(terms, self._columns)]
