"""Judge a classifier on examples that it has not seen."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from encoders.counting.labels import Labels, label_key
from encoders.errors import InputError
from encoders.naive_bayes import NaiveBayes, Verdict

NO_VERDICT = "(no verdict)"


def hold_out(labels: Sequence[str], share: float, seed: int = 0) -> set[int]:
    """Pick rows to test on: the same share of each label, and the same rows every time.

    >>> len(hold_out(["ham"] * 8 + ["spam"] * 4, 0.25))
    3
    """
    names = Labels()
    rows_of: defaultdict[str, list[int]] = defaultdict(list)
    for row, label in enumerate(labels):
        rows_of[names[label]].append(row)
    chance = random.Random(seed)
    return {
        row
        for rows in rows_of.values()
        for row in chance.sample(rows, min(round(share * len(rows)), len(rows) - 1))
    }


def copies(unseen: Iterable[str], trained: Iterable[str]) -> int:
    """How many test texts have an exact copy in training. They flatter the classifier."""
    known = set(trained)
    return sum(text in known for text in unseen)


def said(verdict: Verdict) -> str:
    return verdict.label if verdict.is_decided else NO_VERDICT


@dataclass(frozen=True)
class Confusion:
    """Which rows of each true label got which verdict.

    >>> rows = {("ham", "ham"): [0, 1, 2], ("ham", "spam"): [3], ("spam", "spam"): [4]}
    >>> table = Confusion(rows, majority="ham")
    >>> table.accuracy, table.precision("spam"), table.recall("spam"), table.mistakes
    (0.8, 0.5, 1.0, [3])
    """

    rows: Mapping[tuple[str, str], Sequence[int]]  # by (truth, verdict)
    majority: str  # the commonest label in training

    @cached_property
    def counts(self) -> Counter[tuple[str, str]]:
        return Counter({cell: len(rows) for cell, rows in self.rows.items()})

    @cached_property
    def labels(self) -> list[str]:
        return sorted({label for cell in self.rows for label in cell}, key=label_key)

    @property
    def tested(self) -> int:
        return self.counts.total()

    @property
    def right(self) -> int:
        return sum(self.counts[label, label] for label in self.labels)

    @property
    def mistakes(self) -> list[int]:
        return sorted(row for (a, b), rows in self.rows.items() if a != b for row in rows)

    @property
    def accuracy(self) -> float:
        return self.right / self.tested

    @property
    def baseline(self) -> float:
        """The accuracy of always answering with the commonest label."""
        return self.truly[self.majority] / self.tested

    def precision(self, label: str) -> float | None:
        """Of the rows given this verdict, the share that deserved it."""
        return self.counts[label, label] / self.given[label] if self.given[label] else None

    def recall(self, label: str) -> float | None:
        """Of the rows with this label, the share that was found."""
        return self.counts[label, label] / self.truly[label] if self.truly[label] else None

    def f1(self, label: str) -> float | None:
        """The harmonic mean of precision and recall."""
        either = self.given[label] + self.truly[label]
        return 2 * self.counts[label, label] / either if either else None

    @cached_property
    def truly(self) -> Counter[str]:
        return self._margin(0)

    @cached_property
    def given(self) -> Counter[str]:
        return self._margin(1)

    def _margin(self, side: int) -> Counter[str]:
        sums: Counter[str] = Counter()
        for cell, count in self.counts.items():
            sums[cell[side]] += count
        return sums


def judge(model: NaiveBayes, results: Iterable[tuple[int, str, str]]) -> Confusion:
    """Each result is a row's number, its label as typed, and what the model `said`."""
    names = Labels()
    trained = [names[label] for label in model.examples]  # so that these spellings win
    rows: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for row, truth, verdict in results:
        rows[names[truth], verdict].append(row)
    truths = dict.fromkeys(truth for truth, _ in rows)
    if truths.keys().isdisjoint(trained):
        tested, learned = (", ".join(list(labels)[:5]) for labels in (truths, trained))
        raise InputError(
            f"no label of the test rows ({tested}) is among those of training ({learned}). "
            "Spell them alike, or name the right column with --label"
        )
    return Confusion(dict(rows), max(trained, key=model.examples.__getitem__))
