"""`naive_bayes.py` for many texts at once: training and scoring are each one matrix product."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.sparse import csc_matrix, csr_matrix

from encoders.counting.arrays import Numbers
from encoders.counting.labels import Labels
from encoders.matrix import Matrix, count_matrix
from encoders.matrix.sums import as_row, rows_of
from encoders.naive_bayes import PLACES, NaiveBayes, Verdict
from encoders.vocabulary import Vocabulary

_CELLS_AT_ONCE = 8_000_000  # of (row or word) × label, so that memory does not grow with both


def train(counts: Matrix, labels: Sequence[str], vocabulary: Vocabulary) -> NaiveBayes | None:
    """A label's counts are the sum of its rows. None if no row has a label."""
    names = Labels()
    spelled = {typed: names[typed] for typed in dict.fromkeys(labels) if typed.strip()}
    if not spelled:
        return None
    in_order = names.in_order()
    numbers = {label: number for number, label in enumerate(in_order)}
    label_of = np.array([numbers[spelled[typed]] if typed in spelled else -1 for typed in labels])
    rows = np.flatnonzero(label_of >= 0)
    shape = len(in_order), len(labels)
    members = csr_matrix((np.ones(len(rows), counts.dtype), (label_of[rows], rows)), shape)
    return NaiveBayes(
        dict(zip(in_order, np.diff(members.indptr).tolist(), strict=True)),
        dict(zip(in_order, rows_of(members @ counts, vocabulary), strict=True)),
        vocabulary.settings.smoothing,
    )


class _Block(NamedTuple):
    slots: Numbers  # of the words that these texts use
    counts: Matrix  # text × those words
    likelihoods: Numbers  # those words × label, as logarithms
    ranks: Numbers  # text × label: the scores, rounded so that ties are ties
    probabilities: Numbers  # text × label


class Scorer:
    def __init__(self, model: NaiveBayes, vocabulary: Vocabulary) -> None:
        self._model, self._vocabulary = model, vocabulary
        self._labels = list(model.examples)
        rows = [as_row(model.counts[label], vocabulary) for label in self._labels]
        uses = np.concatenate([row.uses for row in rows], dtype=float)
        slots, ends = np.concatenate([row.slots for row in rows]), np.cumsum([0, *map(len, rows)])
        self._uses = csc_matrix((uses, slots, ends), (len(vocabulary), len(rows))).tocsr()
        self._is_seen = np.diff(self._uses.indptr) > 0
        totals = np.asarray(self._uses.sum(axis=0)).ravel()
        self._totals = totals + model.smoothing * self._is_seen.sum()
        self._totals[self._totals == 0] = 1  # a label with no words and no smoothing gives none
        self._priors = np.log(list(model.priors.values()))

    def answers(self, texts: Sequence[str]) -> list[tuple[str, float]]:
        found: list[tuple[str, float]] = []
        for block in self._blocks(texts):
            best = block.ranks.argmax(axis=1)
            sure = block.probabilities[np.arange(len(best)), best]
            found += zip(map(self._labels.__getitem__, best.tolist()), sure.tolist(), strict=True)
        return found

    def verdicts(self, texts: Sequence[str]) -> Iterator[Verdict]:
        labels = self._labels
        keys = np.fromiter(self._vocabulary.entry_keys, object, len(self._vocabulary))
        for slots, counts, likelihoods, ranks, probabilities in self._blocks(texts):
            best, second = np.argsort(-ranks, axis=1, kind="stable")[:, :2].T
            rows = np.arange(len(best)).repeat(np.diff(counts.indptr))
            ours, theirs = (likelihoods[counts.indices, side[rows]] for side in (best, second))
            gaps = np.subtract(ours, theirs, out=np.zeros(len(rows)), where=ours != theirs)
            order = np.lexsort((-abs(gaps * counts.data), rows))
            words = keys[slots[counts.indices[order]]].tolist()
            pushes = (gaps * counts.data)[order].tolist()
            prior_pushes = (self._priors[best] - self._priors[second]).tolist()
            for row, (start, end) in enumerate(pairwise(counts.indptr.tolist())):
                yield Verdict(
                    label=labels[best[row]],
                    probabilities=dict(zip(labels, probabilities[row].tolist(), strict=True)),
                    runner_up=labels[second[row]],
                    prior_push=prior_pushes[row],
                    pushes=dict(zip(words[start:end], pushes[start:end], strict=True)),
                )

    def _blocks(self, texts: Sequence[str]) -> Iterator[_Block]:
        counts = count_matrix(texts, self._vocabulary)
        counts.data *= self._is_seen[counts.indices]
        counts.eliminate_zeros()
        sizes = counts.indptr[:-1] + np.arange(len(texts))  # the words and rows before each row
        cuts = np.flatnonzero(np.diff(sizes * len(self._labels) // _CELLS_AT_ONCE)) + 1
        for start, end in pairwise([0, *cuts.tolist(), len(texts)]):
            yield self._score(counts[start:end])

    def _score(self, counts: Matrix) -> _Block:
        is_used = np.zeros(counts.shape[1], bool)
        is_used[counts.indices] = True
        slots = np.flatnonzero(is_used)
        counts = counts[:, slots]
        likelihoods = np.tile(self._logs(0, self._totals), (len(slots), 1))  # most are never used
        used = self._uses[slots].tocoo()
        likelihoods[used.row, used.col] = self._logs(used.data, self._totals[used.col])
        with np.errstate(invalid="ignore"):  # every label may be ruled out
            scores = counts @ likelihoods + self._priors
            odds = np.exp(scores - scores.max(axis=1, keepdims=True))
            probabilities = np.nan_to_num(odds / odds.sum(axis=1, keepdims=True), copy=False)
        return _Block(slots, counts, likelihoods, scores.round(PLACES), probabilities)

    def _logs(self, uses: Numbers | int, totals: Numbers) -> Numbers:
        with np.errstate(divide="ignore"):
            return np.asarray(np.log((uses + self._model.smoothing) / totals))
