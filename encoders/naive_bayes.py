"""Sort texts by their bags: multinomial naive Bayes, with add-one smoothing.

A label's score is its share of the examples, times how likely it is to use each word of the
text. Logarithms turn that product into a sum, which no text is long enough to round to zero.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import exp, log
from typing import Self

from encoders.errors import InputError

Bag = Mapping[str, int]


def label_key(label: str) -> str:
    """Labels match whatever their case and outer spaces."""
    return label.strip().casefold()


@dataclass(frozen=True)
class Verdict:
    label: str
    probabilities: dict[str, float]
    runner_up: str
    prior_push: float  # log odds of `label` over `runner_up` before any word is read
    pushes: dict[str, float]  # what each known word adds to that; none means "only the prior"


@dataclass(frozen=True)
class NaiveBayes:
    """
    >>> model = NaiveBayes.train([("spam", {"win": 2}), ("ham", {"lunch": 1, "win": 1})])
    >>> verdict = model.classify({"win": 1})
    >>> verdict.label, round(verdict.probabilities["spam"], 3)  # 3/4 against 2/4
    ('spam', 0.6)
    """

    examples: Mapping[str, int]  # by label, which is spelled as it was first seen
    counts: Mapping[str, Counter[str]]  # by label, then by word
    totals: Mapping[str, int]
    words: frozenset[str]  # those of the examples; nothing is learned from any other text

    @classmethod
    def train(cls, labelled: Iterable[tuple[str, Bag]]) -> Self:
        spellings: dict[str, str] = {}
        examples: Counter[str] = Counter()
        counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for typed, bag in labelled:
            label = spellings.setdefault(label_key(typed), typed.strip())
            examples[label] += 1
            counts[label].update(bag)
        if len(examples) < 2:
            raise InputError(f"sorting needs examples of two labels or more; found {len(examples)}")
        return cls(
            examples={label: examples[label] for label in sorted(examples, key=label_key)},
            counts=dict(counts),
            totals={label: words.total() for label, words in counts.items()},
            words=frozenset().union(*counts.values()),
        )

    def log_prior(self, label: str) -> float:
        return log(self.examples[label] / sum(self.examples.values()))

    def log_likelihood(self, word: str, label: str) -> float:
        """Every count is raised by one, so that a single unseen word cannot rule a label out."""
        return log((self.counts[label][word] + 1) / (self.totals[label] + len(self.words)))

    def scores(self, bag: Bag) -> dict[str, float]:
        """Each label's score, as a logarithm."""
        known = [(word, count) for word, count in bag.items() if word in self.words]
        return {
            label: self.log_prior(label)
            + sum(count * self.log_likelihood(word, label) for word, count in known)
            for label in self.examples
        }

    def classify(self, bag: Bag) -> Verdict:
        scores = self.scores(bag)
        best, second, *_ = sorted(scores, key=scores.__getitem__, reverse=True)
        odds = {label: exp(score - scores[best]) for label, score in scores.items()}
        total = sum(odds.values())
        pushes = {
            word: count * (self.log_likelihood(word, best) - self.log_likelihood(word, second))
            for word, count in bag.items()
            if word in self.words
        }
        return Verdict(
            label=best,
            probabilities={label: odd / total for label, odd in odds.items()},
            runner_up=second,
            prior_push=self.log_prior(best) - self.log_prior(second),
            pushes=dict(sorted(pushes.items(), key=lambda push: -abs(push[1]))),
        )

    def telling_words(self, label: str, count: int) -> list[str]:
        """The words that favour this label most over its closest rival."""
        rivals = [other for other in self.examples if other != label]

        def lead(word: str) -> float:
            closest = max(self.log_likelihood(word, rival) for rival in rivals)
            return self.log_likelihood(word, label) - closest

        return [word for word in heapq.nlargest(count, self.counts[label], lead) if lead(word) > 0]
