"""hotbag as a scikit-learn transformer. It needs the extra `sklearn`."""

from collections.abc import Iterable
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from encoders.counting.arrays import Numbers
from encoders.errors import InputError
from encoders.matrix import Matrix, count_matrix, learn_matrix, rarities, weigh_matrix
from encoders.settings import Settings
from encoders.vocabulary import Vocabulary, many


class Vectorizer(TransformerMixin, BaseEstimator, auto_wrap_output_keys=None):  # type: ignore[misc, call-arg]
    """Texts in, SciPy CSR matrix out. The parameters are those of `Settings`.

    >>> Vectorizer().fit_transform(["b a", "c a a"]).toarray().tolist()
    [[1, 1, 0], [2, 0, 1]]
    """

    # scikit-learn finds the parameters by reading this signature, so each is spelled out.
    def __init__(
        self,
        *,
        tokenizer: str = Settings.tokenizer,
        keep_case: bool = Settings.keep_case,
        strip_accents: bool = Settings.strip_accents,
        stop_words: str | Iterable[str] | None = Settings.stop_words,
        stem: str | None = Settings.stem,
        ngrams: tuple[int, int] = Settings.ngrams,
        min_docs: int = Settings.min_docs,
        max_share: float = Settings.max_share,
        max_words: int | None = Settings.max_words,
        order: str = Settings.order,
        weighting: str = Settings.weighting,
        tfidf: str = Settings.tfidf,
        vocabulary: Iterable[str] | None = None,
    ) -> None:
        self.tokenizer = tokenizer
        self.keep_case = keep_case
        self.strip_accents = strip_accents
        self.stop_words = stop_words
        self.stem = stem
        self.ngrams = ngrams
        self.min_docs = min_docs
        self.max_share = max_share
        self.max_words = max_words
        self.order = order
        self.weighting = weighting
        self.tfidf = tfidf
        self.vocabulary = vocabulary

    def fit(self, X: Iterable[str], y: object = None) -> Self:
        self.fit_transform(X)
        return self

    def fit_transform(self, X: Iterable[str], y: object = None) -> Matrix:
        parameters = self.get_params()
        entries = parameters.pop("vocabulary")
        settings = Settings(**parameters)
        if entries is None:
            self.entries_, counts = learn_matrix(_texts(X), settings)
        else:
            self.entries_ = Vocabulary(entries, settings)
            counts = count_matrix(_texts(X), self.entries_)
        self.idf_ = rarities(counts, settings) if settings.weighting == "tfidf" else None
        return weigh_matrix(counts, settings, self.idf_)

    def transform(self, X: Iterable[str]) -> Matrix:
        check_is_fitted(self)
        counts = count_matrix(_texts(X), self.entries_)
        return weigh_matrix(counts, self.entries_.settings, self.idf_)

    def get_feature_names_out(self, input_features: object = None) -> Numbers:
        check_is_fitted(self)
        return np.array(self.entries_.entries, dtype=object)

    @property
    def vocabulary_(self) -> dict[str, int]:
        """Each entry that can count, with its column."""
        return {self.entries_[slot]: slot for slot in self.entries_.known.values()}

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = True
        tags.input_tags.two_d_array = False
        return tags


def _texts(X: Iterable[str]) -> list[str]:
    if getattr(X, "ndim", 1) != 1:  # a data frame would be read as its column names
        raise InputError("expected one column of texts, not a table")
    return list(many(X))
