"""Fit once, use anywhere: what was counted from some sentences, without the sentences."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from encoders.bag_of_words import bag_of_words
from encoders.counting.matching import bag_by_key
from encoders.errors import InputError
from encoders.naive_bayes import Bag, NaiveBayes, Verdict
from encoders.settings import Settings
from encoders.tf_idf import Frequencies, weigh
from encoders.vector import Vector
from encoders.vocabulary import Vocabulary


@dataclass(frozen=True)
class Fitted:
    """
    >>> rows = [("spam", "win win"), ("ham", "lunch win")]
    >>> fitted = Fitted.count(rows, Vocabulary(["lunch", "win"]))
    >>> fitted.frequencies.df["win"], fitted.counts["win"], fitted.classify("Win!").label
    (2, 3, 'spam')
    """

    vocabulary: Vocabulary
    frequencies: Frequencies  # by key
    counts: Mapping[str, int]  # by key: its uses in all the sentences
    classifier: NaiveBayes | None = None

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

    @property
    def settings(self) -> Settings:
        return self.vocabulary.settings

    def vector(self, text: str) -> Vector:
        """A new text's row, weighted as the settings say. It changes no frequency."""
        bag, keys = bag_of_words(text, self.vocabulary), self.vocabulary.entry_keys
        df = {slot: self.frequencies.df.get(keys[slot], 0) for slot in bag.nonzero}
        corpus = Frequencies(df, self.frequencies.sentences)
        return replace(bag, nonzero=weigh(bag.nonzero, corpus, self.settings))

    def classify(self, text: str) -> Verdict:
        if self.classifier is None:
            raise InputError("it was fitted without labels, so it has no classifier")
        return self.classifier.classify(bag_by_key(text, self.vocabulary))
