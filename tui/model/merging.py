"""The pairs that byte-pair encoding could join next, kept up join by join.

An entry can change only the words that hold it. So only those are cut up and counted again.
"""

import heapq
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, islice, pairwise, takewhile
from operator import eq
from typing import NamedTuple

from encoders.counting.learning import word_counts
from encoders.text.bpe import Pair, Ranks
from encoders.text.bpe_quickly import pieces_of
from tui.model.figures import PAUSE
from tui.model.jobs import Job
from tui.model.scene import Scene

MOST_PAIRS = 60
_FEW_ENTRIES = 20  # when more have changed, looking for each costs more than it saves


class Candidate(NamedTuple):
    pair: Pair
    uses: int
    words: list[str]  # the commonest that hold it


@dataclass
class Pairs:
    source: object = None  # what the words were counted from
    words: Mapping[str, int] = field(default_factory=dict)
    listed: str = ""  # the words, commonest first, each between two line breaks
    entries: list[str] = field(default_factory=list)
    pieces: dict[str, str] = field(default_factory=dict)  # of each word, between spaces
    counts: Counter[Pair] = field(default_factory=Counter)
    unjoined: Counter[str] = field(default_factory=Counter)  # letters that are pieces
    ranked: list[Candidate] = field(default_factory=list)
    tokens: int = 0
    characters: int = 0

    def holding(self, part: str) -> Iterator[str]:
        end = 0
        while (at := self.listed.find(part, end)) >= 0:
            end = self.listed.find("\n", at)
            yield self.listed[self.listed.rfind("\n", 0, at) + 1 : end]

    def tally(self, word: str, times: int) -> None:
        pieces = self.pieces[word].split(" ")
        self.tokens += times * len(pieces)
        for pair in pairwise(pieces):
            self.counts[pair] += times
        for piece in pieces:
            if len(piece) == 1:
                self.unjoined[piece] += times


def pairs(scene: Scene) -> Pairs | None:
    """None while they are pending."""
    index, workspace, entries = scene.index, scene.workspace, scene.entries
    before: Pairs = index.latest.get("counting pairs", Pairs())
    source = (workspace.sentences.version, workspace.settings)

    def work(job: Job) -> Pairs:
        now = replace(before, pieces=before.pieces.copy(), counts=before.counts.copy())
        now.unjoined = before.unjoined.copy()
        now.entries = [key for key in entries.keys if isinstance(key, str)]
        if source != before.source:
            _read(now, word_counts(index.each_text(job), workspace.settings), job)
            now.source = source
        _recount(before, now, entries.known, job)
        now.ranked = _ranked(now, job)
        return now

    return index.derive("counting pairs", source, work, delay=PAUSE * (source != before.source))


def _read(now: Pairs, words: Mapping[str, int], job: Job) -> None:
    now.words = words
    now.listed = "\n".join(["", *job.sort(list(words), lambda word: -words[word]), ""])
    now.characters = sum(len(word) * count for word, count in words.items())


def _recount(before: Pairs, now: Pairs, ranks: Ranks, job: Job) -> None:
    changed = _differing(before.entries, now.entries)
    stale = set(now.words)
    if len(changed) <= _FEW_ENTRIES:
        stale = {word for entry in changed for word in now.holding(entry)}
    if now.words is not before.words:
        both = chain(before.words, now.words)
        stale |= {word for word in both if before.words.get(word) != now.words.get(word)}
    for word in job.track(list(stale)):
        if word in before.words:
            now.tally(word, -before.words[word])
            del now.pieces[word]
        if word in now.words:
            now.pieces[word] = " ".join(pieces_of(word, ranks))
            now.tally(word, now.words[word])


def _differing(old: list[str], new: list[str]) -> list[str]:
    """The entries of both that lie between their common start and their common end.

    >>> _differing(["a", "b", "z"], ["a", "c", "d", "z"])
    ['b', 'c', 'd']
    """
    start = sum(takewhile(bool, map(eq, old, new, strict=False)))
    old, new = old[start:], new[start:]
    end = sum(takewhile(bool, map(eq, reversed(old), reversed(new), strict=False)))
    return old[: len(old) - end] + new[: len(new) - end]


def _ranked(now: Pairs, job: Job) -> list[Candidate]:
    """In the order of `bpe.commonest_first`."""
    best = heapq.nsmallest(MOST_PAIRS, ((-n, pair) for pair, n in now.counts.items() if n))

    def examples(left: str, right: str) -> list[str]:
        words = islice(now.holding(left + right), 200)
        return list(islice((w for w in words if f" {left} {right} " in f" {now.pieces[w]} "), 8))

    return [Candidate(pair, -count, examples(*pair)) for count, pair in job.track(best, every=4)]
