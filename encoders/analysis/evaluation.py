"""Judge a classifier on examples that it has not seen."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from encoders.naive_bayes import label_key


def hold_out(labels: Sequence[str], share: float, seed: int = 0) -> set[int]:
    """Pick rows to test on: the same share of each label, and the same rows every time.

    >>> len(hold_out(["ham"] * 8 + ["spam"] * 4, 0.25))
    3
    """
    rows_of: defaultdict[str, list[int]] = defaultdict(list)
    for row, label in enumerate(labels):
        rows_of[label_key(label)].append(row)
    chance = random.Random(seed)
    return {
        row
        for rows in rows_of.values()
        for row in chance.sample(rows, min(round(share * len(rows)), len(rows) - 1))
    }


@dataclass(frozen=True)
class Confusion:
    """How often each true label got each verdict.

    >>> table = Confusion(Counter({("ham", "ham"): 3, ("ham", "spam"): 1, ("spam", "spam"): 1}))
    >>> table.accuracy, table.precision("spam"), table.recall("spam")
    (0.8, 0.5, 1.0)
    """

    counts: Counter[tuple[str, str]]  # by (truth, verdict)

    @property
    def labels(self) -> list[str]:
        return sorted({label for pair in self.counts for label in pair}, key=label_key)

    @property
    def right(self) -> int:
        return sum(self.counts[label, label] for label in self.labels)

    @property
    def accuracy(self) -> float:
        return self.right / self.counts.total()

    def baseline(self, majority: str) -> float:
        """The accuracy of always answering with the commonest label."""
        return self._truly(majority) / self.counts.total()

    def precision(self, label: str) -> float | None:
        """Of the rows given this verdict, the share that deserved it."""
        given = sum(self.counts[truth, label] for truth in self.labels)
        return self.counts[label, label] / given if given else None

    def recall(self, label: str) -> float | None:
        """Of the rows with this label, the share that was found."""
        truly = self._truly(label)
        return self.counts[label, label] / truly if truly else None

    def _truly(self, label: str) -> int:
        return sum(self.counts[label, verdict] for verdict in self.labels)
