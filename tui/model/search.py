"""The hits for the query of the Search page.

`Ranking` gives the scores, as it does for the command. To spare it a whole book at each key, an
inverted index first picks the sentences that will come out on top.
"""

import heapq
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from encoders import bm25
from encoders.analysis.search import RANKS, Hit, Ranking
from encoders.counting.matching import bag_by_key
from encoders.naive_bayes import PLACES, Bag
from encoders.tf_idf import FORMULAS
from tui.model.jobs import Job
from tui.model.postings import Postings, postings
from tui.model.scene import Scene
from tui.model.workspace import Workspace

MOST_HITS = 100


class Found(NamedTuple):
    hits: list[Hit]  # the best, each numbered by its line
    matches: int  # how many sentences score at all
    query: Bag
    among: Postings


def rank_of(workspace: Workspace) -> str:
    return workspace.choices.get("rank", RANKS[0])


def hits(scene: Scene) -> list[Hit] | None:
    """None while they are pending."""
    return found.hits if (found := search(scene)) else None


def search(scene: Scene) -> Found | None:
    workspace, index = scene.workspace, scene.index
    among, corpus = postings(scene), scene.frequencies
    if among is None or corpus is None:
        return None
    words = sum(workspace.fitted.counts.values()) if workspace.fitted else among.words
    ranking = Ranking(rank_of(workspace), corpus, words, workspace.settings)
    state = (among, ranking.rank)
    lengths = index.derive("weighing", state, lambda job: _lengths(among, ranking, job), delay=0)
    if lengths is None:
        return None
    query = bag_by_key(workspace.choices.get("query", ""), scene.entries)

    def work(job: Job) -> Found:
        scores: defaultdict[int, float] = defaultdict(float)
        for line, part in _parts(query, among, ranking, lengths, job):
            scores[line] += part
        best = job.track(_best(scores), every=4)
        bags = ((line, bag_by_key(among.texts[line], scene.entries)) for line in best)
        return Found(ranking.best(query, bags, MOST_HITS), len(scores), query, among)

    is_quick = index.is_small or not query
    return index.derive("searching", (state, query), work, is_quick, delay=0)


def _weight(key: str, ranking: Ranking) -> Callable[[int], float]:
    """From a count of this key to its weight, before any row is scaled."""
    if ranking.rank != "tfidf":
        return float
    formula, corpus = FORMULAS[ranking.settings.tfidf], ranking.corpus
    rarity = formula.rarity(corpus.df.get(key, 0), corpus.sentences)
    return lambda count: formula.tf(count) * rarity


def _lengths(among: Postings, ranking: Ranking, job: Job) -> array[float]:
    """Of each line: its number of words for BM25, and for a cosine the length of its row."""
    power = 1 if ranking.rank == "bm25" else 2
    sums = array("d", [0]) * (max(among.texts, default=0) + 1)
    for key in job.track(among.keys):
        weight = _weight(key, ranking)
        for line, count in zip(among.lines(key), among.counts(key), strict=True):
            sums[line] += weight(count) ** power
    return array("d", (each ** (1 / power) for each in sums))


def _parts(
    query: Bag, among: Postings, ranking: Ranking, lengths: array[float], job: Job
) -> Iterator[tuple[int, float]]:
    """What each word of the query earns for each line. Cosines lack the query's own length."""
    corpus, saturation = ranking.corpus, cache(bm25.saturation)
    average = ranking.words / max(1, corpus.sentences)
    for key, asked in query.items():
        uses = zip(job.track(among.lines(key), every=512), among.counts(key), strict=True)
        weight = _weight(key, ranking)
        if ranking.rank == "bm25":
            worth = asked * bm25.idf(corpus.df.get(key, 0), corpus.sentences)
            yield from ((n, worth * saturation(count, lengths[n], average)) for n, count in uses)
        elif worth := weight(asked):
            yield from ((n, worth * weight(count) / lengths[n]) for n, count in uses)


def _best(scores: dict[int, float]) -> list[int]:
    lowest = min(heapq.nlargest(MOST_HITS, scores.values()), default=0) - 10**-PLACES
    close = ((-round(score, PLACES), line) for line, score in scores.items() if score >= lowest)
    return [line for _, line in heapq.nsmallest(MOST_HITS, close)]
