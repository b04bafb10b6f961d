"""How often each term and phrase entry occurs in all the sentences, kept up edit by edit."""

from collections import Counter
from collections.abc import Iterable, Sequence

from encoders import Settings
from encoders.counting.analyzer import reading_ahead
from encoders.counting.matching import Matchable, read
from encoders.files.lines import is_blank
from encoders.tf_idf import Frequencies
from tui.model.buffer import Change
from tui.model.sentence import label_and_text


class Totals:
    """Counted by key and not by slot, so that editing the vocabulary seldom disturbs them."""

    def __init__(self, lines: Iterable[str], columns: Matchable, settings: Settings) -> None:
        self._columns = columns
        self._settings = settings
        self.counts: Counter[str] = Counter()
        self.holders: Counter[str] = Counter()
        self.sentences = 0
        for line in reading_ahead(lines, self._text, columns.analyzer):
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

    def _text(self, line: str) -> str:
        return label_and_text(line, self._settings)[1]

    def _keys(self, line: str) -> Sequence[str]:
        return read(self._text(line), self._columns).keys
