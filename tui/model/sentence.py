"""One line of Sentences, read against the live vocabulary."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, chain, pairwise

from encoders import Settings, Token
from encoders.counting.analyzer import Analyzer
from encoders.counting.matching import Match, Phrase
from encoders.display.visible import LINE_BREAK
from encoders.files.lines import is_blank, parts_of
from encoders.text.memo import Memo
from tui.model.entries import Entries

_STRETCH = 600  # a long line is analysed in stretches, and an edit changes only one of them


def label_and_text(line: str, settings: Settings) -> tuple[str, str]:
    """The text is just as a command would read it, since a model's tokenizer sees spaces too.

    >>> label_and_text("spam |  win ", Settings(labels=True))
    ('spam', 'win ')
    """
    if is_blank(line) or line == LINE_BREAK:
        return "", ""
    line = line.replace(LINE_BREAK, "\n")
    if not (settings.ids or settings.labels):
        return "", line
    _, label, start = parts_of(line, settings)
    return label, line[start:].lstrip(" ")


class Stretches:
    """What one analyzer has made of stretches of text."""

    def __init__(self, analyzer: Analyzer) -> None:
        self.analyzer = analyzer
        self.terms = Memo(analyzer.terms, budget=3_000_000)
        self.tokens = Memo(analyzer.tokens, budget=200_000)
        self.find_cut = analyzer.tokenizer.safe_cut.search


class Sentence:
    """Words are numbered from 0. So are switch rows, which include the phrases found."""

    def __init__(self, line: str, entries: Entries, settings: Settings, known: Stretches) -> None:
        self.line = line
        self.start = parts_of(line, settings).start
        self.label, self.as_read = label_and_text(line, settings)
        self._entries = entries
        self._known = known
        text, cuts = self.as_read, [0]
        while cut := known.find_cut(text, cuts[-1] + _STRETCH):
            cuts.append(cut.start())
        self._offsets = [len(line) - len(text) + cut for cut in cuts]
        self._stretches = [text[a:b] for a, b in pairwise([*cuts, len(text)])]
        terms = [known.terms[stretch] for stretch in self._stretches]
        self._firsts = [0, *accumulate(map(len, terms))]
        self.terms = list(chain.from_iterable(terms))
        self._match = Match(self.terms, entries)
        self.phrases = self._match.phrases

    @property
    def text(self) -> str:
        return self.line[self.start :].strip(" ")

    @cached_property
    def counts(self) -> dict[str, int]:
        return self._match.counts

    @cached_property
    def bag(self) -> dict[int, int]:
        slots = map(self._entries.slots.__getitem__, self.counts)
        return dict(zip(slots, self.counts.values(), strict=True))

    @property
    def unknown_count(self) -> int:
        return len(self._match.unknown)

    def is_unknown(self, word: int) -> bool:
        return self.terms[word] not in self._entries.known and word not in self._match.covered

    def token(self, word: int) -> Token:
        stretch = bisect_right(self._firsts, word) - 1
        text, start, end = self._known.tokens[self._stretches[stretch]][
            word - self._firsts[stretch]
        ]
        return Token(text, start + self._offsets[stretch], end + self._offsets[stretch])

    def words_between(self, start: int, end: int) -> Iterator[tuple[int, int, int]]:
        """The number, start and end of each word that touches these columns."""
        first = max(0, bisect_left(self._offsets, start) - 1)
        for stretch in range(first, bisect_right(self._offsets, end)):
            offset, tokens = self._offsets[stretch], self._known.tokens[self._stretches[stretch]]
            for at in range(bisect_left(tokens, start - offset, key=lambda t: t.end), len(tokens)):
                if tokens[at].start + offset > end:
                    return
                yield self._firsts[stretch] + at, tokens[at].start + offset, tokens[at].end + offset

    def word_at(self, column: int) -> int | None:
        return max((word for word, _, _ in self.words_between(column, column)), default=None)

    def word_before(self, column: int) -> int | None:
        words = self.words_between(max(0, column - _STRETCH), column)
        return max((word for word, _, _ in words), default=None)

    @property
    def row_count(self) -> int:
        return len(self.terms) + len(self.phrases)

    def row_of(self, word: int) -> int:
        return word + bisect_left(self.phrases, word, key=lambda phrase: phrase.first)

    def row(self, number: int) -> Phrase:
        """What a switch row stands for. A phrase's row follows that of its first word."""
        word = bisect_right(range(len(self.terms)), number, key=self.row_of) - 1
        if self.row_of(word) == number:
            return Phrase(word, 1, self.terms[word])
        return self.phrases[number - word - 1]

    def span(self, row: Phrase) -> tuple[int, int]:
        return self.token(row.first).start, self.token(row.first + row.length - 1).end

    def typed(self, word: int) -> str:
        _, start, end = self.token(word)
        return self.line[start:end]

    def uses(self, key: str) -> Iterator[Phrase]:
        if " " in key:
            return (phrase for phrase in self.phrases if phrase.key == key)
        return (Phrase(word, 1, key) for word, term in enumerate(self.terms) if term == key)
