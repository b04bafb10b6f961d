"""Where a word or phrase is used in some numbered sentences."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from operator import itemgetter
from typing import NamedTuple

from encoders.counting.analyzer import Analyzer, reading_ahead
from encoders.counting.learning import is_bulk
from encoders.counting.matching import ngrams
from encoders.display.visible import plural
from encoders.vocabulary import Vocabulary

MOST_USES = 50

Lines = Iterable[tuple[int, str]]  # numbered sentences


class Use(NamedTuple):
    line: int
    text: str
    start: int
    end: int

    def context(self, reach: int) -> tuple[str, str, str]:
        """What comes before, the word as it was typed, and what comes after."""
        text, start, end = self.text, self.start, self.end
        return text[max(0, start - reach) : start], text[start:end], text[end : end + reach]


@dataclass
class Uses:
    count: int = 0
    sentences: int = 0
    first: list[Use] = field(default_factory=list)

    def __str__(self) -> str:
        return f"Used {plural(self.count, 'time')}, in {plural(self.sentences, 'sentence')}"


def find_uses(key: str, lines: Lines, analyzer: Analyzer) -> Uses:
    """A long list is counted on arrays, and only the sentences that are shown are read."""
    is_long = isinstance(lines, list) and is_bulk(sum(len(text) for _, text in lines))
    if not isinstance(lines, list) or not is_long or analyzer.follows_entries:
        return _read_through(key, lines, analyzer)
    from encoders.matrix import count_matrix

    alone = Vocabulary([key], analyzer.settings).with_keys([key])
    counts = count_matrix([text for _, text in lines], alone)
    holding = [lines[row] for row in counts.nonzero()[0][:MOST_USES]]
    return Uses(int(counts.sum()), counts.nnz, _read_through(key, holding, analyzer).first)


def _read_through(key: str, lines: Lines, analyzer: Analyzer) -> Uses:
    wanted, uses = key.split(), Uses()
    for line, text in reading_ahead(lines, itemgetter(1), analyzer):
        terms = analyzer.terms(text)
        if wanted[0] not in terms:
            continue
        firsts = [at for at, run in enumerate(ngrams(terms, len(wanted))) if run == key]
        uses.count += len(firsts)
        uses.sentences += bool(firsts)
        if shown := firsts[: MOST_USES - len(uses.first)]:
            tokens = analyzer.tokens(text)
            last = len(wanted) - 1
            uses.first += [Use(line, text, tokens[at].start, tokens[at + last].end) for at in shown]
    return uses


def find_literally(word: str, lines: Lines) -> Uses:
    uses = Uses()
    for line, text in lines:
        if word and (start := text.find(word)) >= 0:
            uses.count += text.count(word)
            uses.sentences += 1
            if len(uses.first) < MOST_USES:
                uses.first.append(Use(line, text, start, start + len(word)))
    return uses


def token_that_holds(
    word: str, texts: Iterable[str], analyzer: Analyzer
) -> tuple[str, bool] | None:
    """A longer token with this word in it, and whether signs set the word off there.

    >>> from encoders import Settings
    >>> token_that_holds("arbre", ["marbre", "L'arbre"], Analyzer(Settings()))
    ("l'arbre", True)
    """
    bare = analyzer.tokenizer.folding.simply(word)
    set_off = re.compile(rf"(?<![^\W_]){re.escape(bare)}(?![^\W_])")
    holder = None
    for chunk in _chunks_with(bare, texts, analyzer):
        if holder and not set_off.search(chunk):
            continue
        for token in analyzer.words(chunk):
            if token != bare and set_off.search(token):
                return token, True
            if token != bare and bare in token:
                holder = holder or (token, False)
    return holder


def _chunks_with(bare: str, texts: Iterable[str], analyzer: Analyzer) -> Iterator[str]:
    for text in map(analyzer.tokenizer.folding.simply, texts):
        if bare in text:
            yield from (chunk for chunk in text.split() if bare in chunk)
