"""Fit once, use anywhere: what was counted from some sentences, without the sentences.

Little work is done a text at a time, by the plain ideas. Much is done on the matrix of counts.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

from encoders.analysis.evaluation import NO_VERDICT
from encoders.counting import learning
from encoders.counting.analyzer import reading_ahead
from encoders.counting.matching import bag_by_key
from encoders.errors import InputError
from encoders.naive_bayes import Bag, NaiveBayes, Verdict
from encoders.settings import DEFAULTS, Settings
from encoders.tf_idf import Frequencies, weigh
from encoders.vector import Vector
from encoders.vocabulary import Vocabulary, list_of

if TYPE_CHECKING:
    from encoders.matrix import Matrix
    from encoders.matrix.bayes import Scorer


@dataclass(frozen=True)
class Fitted:
    """
    >>> fitted = Fitted.fit(["win win", "lunch win"], ["spam", "ham"])
    >>> fitted.frequencies.df["win"], fitted.counts["win"], fitted.classify("Win!").label
    (2, 3, 'spam')
    """

    vocabulary: Vocabulary
    frequencies: Frequencies  # by key
    counts: Mapping[str, int]  # by key: its uses in all the sentences
    classifier: NaiveBayes | None = None

    @classmethod
    def fit(
        cls,
        texts: Iterable[str],
        labels: Iterable[str] | None = None,
        settings: Settings = DEFAULTS,
        vocabulary: Vocabulary | None = None,
    ) -> Self:
        """Learn a vocabulary, unless one is given, and count. A blank label is no label."""
        texts = list_of(texts)
        labels = [""] * len(texts) if labels is None else list(map(str, labels))
        if len(labels) != len(texts):
            raise InputError(f"there are {len(texts):,} texts, but {len(labels):,} labels")
        if not texts:
            raise InputError("there is no text to learn from")
        if learning.is_bulk(2 * sum(map(len, texts))):  # they are read to learn, and to count
            return cls.from_matrix(*matrix_of(texts, settings, vocabulary), labels)
        if vocabulary is None:
            vocabulary = Vocabulary.learn(texts, settings)
            if not vocabulary:
                raise InputError(learning.why_nothing(learning.tally(texts, settings), settings))
        ahead = reading_ahead(texts, str, vocabulary.analyzer)
        return cls.count(zip(labels, ahead, strict=True), vocabulary)

    @classmethod
    def count(cls, rows: Iterable[tuple[str, str]], vocabulary: Vocabulary) -> Self:
        """From each sentence's label and text. If any has a label, there is a classifier."""
        counts: Counter[str] = Counter()
        holders: Counter[str] = Counter()
        examples: list[tuple[str, Bag]] = []
        sentences = 0
        for label, text in rows:
            bag = bag_by_key(text, vocabulary)
            counts.update(bag)
            holders.update(bag.keys())
            sentences += 1
            if label.strip():
                examples.append((label, bag))
        smoothing = vocabulary.settings.smoothing
        classifier = NaiveBayes.train(examples, smoothing) if examples else None
        return cls(vocabulary, Frequencies(holders, sentences), counts, classifier)

    @classmethod
    def from_matrix(
        cls, vocabulary: Vocabulary, counts: Matrix, labels: Sequence[str] = ()
    ) -> Self:
        from encoders.matrix import bayes, sums

        holders, uses = sums.by_column(counts, vocabulary)
        classifier = bayes.train(counts, labels, vocabulary)
        return cls(vocabulary, Frequencies(holders, counts.shape[0]), uses, classifier)

    @property
    def settings(self) -> Settings:
        return self.vocabulary.settings

    @property
    def model(self) -> NaiveBayes:
        """The classifier, for those who cannot do without."""
        if self.classifier is None:
            raise InputError("it was fitted without labels, so it has no classifier")
        return self.classifier

    def entry(self, key: str) -> str:
        return self.vocabulary.entries[self.vocabulary.known[key]]

    def weighed(self, bag: Vector) -> Vector:
        """As the settings say, by the fitted frequencies."""
        keys = self.vocabulary.entry_keys
        df = {slot: self.frequencies.df.get(keys[slot], 0) for slot in bag.nonzero}
        corpus = Frequencies(df, self.frequencies.sentences)
        return replace(bag, nonzero=weigh(bag.nonzero, corpus, self.settings))

    def vector(self, text: str) -> Vector:
        """A new text's row. It changes no frequency."""
        return self.weighed(self.vocabulary.bag(text))

    def transform(self, texts: Iterable[str]) -> Matrix:
        """Their rows, as a SciPy CSR matrix."""
        from encoders.matrix import count_matrix, weigh_matrix

        return weigh_matrix(count_matrix(texts, self.vocabulary), self.settings, self._idf)

    def classify(self, text: str) -> Verdict:
        return self.model.classify(bag_by_key(text, self.vocabulary))

    def verdicts(self, texts: Iterable[str]) -> Iterator[Verdict]:
        texts = list_of(texts)
        if self._is_much_to_sort(texts):
            return self._scorer.verdicts(texts)
        return map(self.classify, reading_ahead(texts, str, self.vocabulary.analyzer))

    def answers(self, texts: Iterable[str]) -> list[tuple[str, float]]:
        """Each text's label and its probability, which is quicker than whole verdicts."""
        texts = list_of(texts)
        if self._is_much_to_sort(texts):
            found = self._scorer.answers(texts)
        else:
            found = [(v.label, v.probabilities[v.label]) for v in self.verdicts(texts)]
        return [answer if answer[1] else (NO_VERDICT, 0.0) for answer in found]

    def _is_much_to_sort(self, texts: Sequence[str]) -> bool:
        passes = 3 * len(self.model.examples)  # each label takes as long as three readings
        return learning.is_bulk(passes * sum(map(len, texts)))

    @cached_property
    def _idf(self) -> Any:
        from encoders.matrix import idf_of

        return idf_of(self.frequencies, self.vocabulary)

    @cached_property
    def _scorer(self) -> Scorer:
        from encoders.matrix.bayes import Scorer

        return Scorer(self.model, self.vocabulary)


def matrix_of(
    texts: Sequence[str], settings: Settings, vocabulary: Vocabulary | None
) -> tuple[Vocabulary, Matrix]:
    from encoders.matrix import count_matrix, learn_matrix

    if vocabulary is None:
        return learn_matrix(texts, settings)
    return vocabulary, count_matrix(texts, vocabulary)
