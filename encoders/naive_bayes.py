"""Sort texts by their bags: multinomial naive Bayes.

A label's score is its share of the examples, times how likely it is to use each word of the
text. Logarithms turn that product into a sum, which no text is long enough to round to zero.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from heapq import nsmallest
from math import exp, inf, log
from typing import NamedTuple, Self

from encoders.counting.labels import Labels

Bag = Mapping[str, int]

PLACES = 9  # scores that agree this far are a tie, whatever order they were added up in


class Share(NamedTuple):
    """How likely a label is to use a word. Smoothing keeps one unseen word from ruling it out.

    >>> print(Share(uses=1, total=14, smoothing=1, words=20))
    (1+1)/(14+20)
    """

    uses: int  # of this word, in the label's examples
    total: int  # of all words
    smoothing: float
    words: int

    @property
    def value(self) -> float:
        top = self.uses + self.smoothing
        return top / (self.total + self.smoothing * self.words) if top else 0.0

    def __str__(self) -> str:
        if not self.smoothing:
            return f"{self.uses}/{self.total}"
        return f"({self.uses}+{self.smoothing:g})/({self.total}+{self.smoothing * self.words:.10g})"


@dataclass(frozen=True)
class Verdict:
    label: str
    probabilities: dict[str, float]
    runner_up: str
    prior_push: float  # log odds of `label` over `runner_up` before any word is read
    pushes: dict[str, float]  # what each known word adds to that; none means "only the prior"

    @property
    def is_decided(self) -> bool:
        """Without smoothing, every label may be ruled out. Then `label` means nothing."""
        return self.probabilities[self.label] > 0


@dataclass(frozen=True)
class NaiveBayes:
    """
    >>> model = NaiveBayes.train([("spam", {"win": 2}), ("ham", {"lunch": 1, "win": 1})])
    >>> verdict = model.classify({"win": 1})
    >>> verdict.label, round(verdict.probabilities["spam"], 3)  # 3/4 against 2/4
    ('spam', 0.6)
    """

    examples: Mapping[str, int]  # by label, which is spelled as it was first seen
    counts: Mapping[str, Bag]  # by label, then by word
    smoothing: float = 1.0

    @classmethod
    def train(cls, labelled: Iterable[tuple[str, Bag]], smoothing: float = 1.0) -> Self:
        names = Labels()
        examples: Counter[str] = Counter()
        counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for typed, bag in labelled:
            examples[names[typed]] += 1
            counts[names[typed]].update(bag)
        return cls({label: examples[label] for label in names.in_order()}, dict(counts), smoothing)

    @cached_property
    def words(self) -> frozenset[str]:
        """Those of the examples. Nothing is learned from any other text."""
        return frozenset().union(*self.counts.values())

    @cached_property
    def totals(self) -> dict[str, int]:
        return {label: sum(self.counts[label].values()) for label in self.examples}

    @cached_property
    def priors(self) -> dict[str, float]:
        every = sum(self.examples.values())
        return {label: count / every for label, count in self.examples.items()}

    def share(self, word: str, label: str) -> Share:
        uses = self.counts[label].get(word, 0)
        return Share(uses, self.totals[label], self.smoothing, len(self.words))

    def log_likelihood(self, word: str, label: str) -> float:
        share = self.share(word, label).value
        return log(share) if share else -inf

    def seen(self, bag: Bag) -> dict[str, int]:
        """The part of a bag that a verdict rests on."""
        return {word: count for word, count in bag.items() if word in self.words}

    def scores(self, bag: Bag) -> dict[str, float]:
        """Each label's score, as a logarithm."""
        seen = self.seen(bag).items()
        return {
            label: log(prior) + sum(count * self.log_likelihood(w, label) for w, count in seen)
            for label, prior in self.priors.items()
        }

    def push(self, word: str, label: str, rival: str) -> float:
        """What one use of a word adds to the log odds of `label` over `rival`."""
        ours, theirs = self.log_likelihood(word, label), self.log_likelihood(word, rival)
        return 0.0 if ours == theirs else ours - theirs

    def classify(self, bag: Bag) -> Verdict:
        scores = self.scores(bag)
        best, second, *_ = sorted(scores, key=lambda label: -round(scores[label], PLACES))
        top = scores[best]
        odds = {label: exp(score - top) if top > -inf else 0.0 for label, score in scores.items()}
        total = sum(odds.values()) or 1
        pushes = {word: n * self.push(word, best, second) for word, n in self.seen(bag).items()}
        return Verdict(
            label=best,
            probabilities={label: odd / total for label, odd in odds.items()},
            runner_up=second,
            prior_push=log(self.priors[best] / self.priors[second]),
            pushes=dict(sorted(pushes.items(), key=lambda push: -abs(push[1]))),
        )

    def leaning(self, word: str) -> tuple[str, float]:
        """The label likeliest to use a word, and the word's push against the closest rival."""
        # Of the labels that never use the word, those with the fewest words give it most.
        contenders = dict.fromkeys([*self._users.get(word, ()), *self._two_shortest])
        best, second, *_ = sorted(contenders, key=lambda label: -self.share(word, label).value)
        return best, self.push(word, best, second)

    def telling_words(self, label: str, count: int) -> list[str]:
        """The words that favour this label most over its closest rival."""
        return [word for _, _, word in nsmallest(count, self._favouring.get(label, ()))]

    @cached_property
    def _favouring(self) -> dict[str, list[tuple[float, int, str]]]:
        words = defaultdict(list)
        for word in self.words:
            label, lead = self.leaning(word)
            if lead > 0 and (uses := self.counts[label].get(word)):
                words[label].append((-lead, -uses, word))
        return words

    @cached_property
    def _users(self) -> dict[str, list[str]]:
        users = defaultdict(list)
        for label in self.examples:
            for word in self.counts[label]:
                users[word].append(label)
        return users

    @cached_property
    def _two_shortest(self) -> list[str]:
        return sorted(self.totals, key=self.totals.__getitem__)[:2]
