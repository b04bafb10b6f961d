"""hotbag as a scikit-learn transformer, and `why` for theirs. It needs the extra `sklearn`."""

import warnings
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise
from typing import Any, Self

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.exceptions import NotFittedError
from sklearn.feature_extraction.text import CountVectorizer

from encoders.analysis.explain import explain
from encoders.analysis.scikit_learn import Answer, why_in
from encoders.counting import learning
from encoders.counting.arrays import Numbers
from encoders.errors import InputError
from encoders.matrix import Matrix, count_matrix, learn_matrix, rarities, weigh_matrix
from encoders.settings import Settings, from_format_1
from encoders.vocabulary import Vocabulary, list_of

_CALLED_HERE = {
    "min_df": "min_docs, a number of texts",
    "max_df": "max_share, a share of the texts",
    "max_features": "max_words",
    "ngram_range": "ngrams",
    "lowercase": "keep_case, which is its opposite",
    "token_pattern": "pattern",
    "binary": 'weighting="binary"',
    "use_idf": 'weighting="tfidf"',
    "analyzer": 'tokenizer; "char_wb" is tokenizer="chars"',
    **dict.fromkeys(("norm", "smooth_idf", "sublinear_tf"), "part of the formula that tfidf names"),
}


class UnknownParameter(InputError, TypeError):
    """To Python, a wrong keyword is a `TypeError`."""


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
        pattern: str | None = Settings.pattern,
        keep_case: bool = Settings.keep_case,
        strip_accents: bool = Settings.strip_accents,
        stop_words: str | Iterable[str] | None = Settings.stop_words,
        stem: str | None = Settings.stem,
        ngrams: tuple[int, int] = Settings.ngrams,
        min_docs: int = Settings.min_docs,
        max_share: float = Settings.max_share,
        max_words: int | None = Settings.max_words,
        order: str = Settings.order,
        merges: int = Settings.merges,
        weighting: str = Settings.weighting,
        tfidf: str = Settings.tfidf,
        vocabulary: Iterable[str] | None = None,
        **others: object,
    ) -> None:
        _refuse(others)
        self.tokenizer = tokenizer
        self.pattern = pattern
        self.keep_case = keep_case
        self.strip_accents = strip_accents
        self.stop_words = _lasting(stop_words)
        self.stem = stem
        self.ngrams = ngrams
        self.min_docs = min_docs
        self.max_share = max_share
        self.max_words = max_words
        self.order = order
        self.merges = merges
        self.weighting = weighting
        self.tfidf = tfidf
        self.vocabulary = _lasting(vocabulary)

    def set_params(self, **parameters: Any) -> Self:
        _refuse(parameters.keys() & _CALLED_HERE)
        super().set_params(**{name: _lasting(value) for name, value in parameters.items()})
        return self

    def fit(self, X: Iterable[str], y: object = None) -> Self:
        self.fit_transform(X)
        return self

    def fit_transform(self, X: Iterable[str], y: object = None) -> Matrix:
        settings = self._settings()
        if self.vocabulary is None:
            self.entries_, counts = learn_matrix(X, settings)
        else:
            entries = Vocabulary(self.vocabulary, settings)
            self.entries_, counts = entries, count_matrix(X, entries)
        self.idf_ = rarities(counts, settings) if settings.weighting == "tfidf" else None
        if warning := self.entries_.analyzer.stop_warning:
            warnings.warn(warning, stacklevel=2)
        return weigh_matrix(counts, settings, self.idf_)

    def transform(self, X: Iterable[str]) -> Matrix:
        entries = self._fitted()
        return weigh_matrix(count_matrix(X, entries), entries.settings, self.idf_)

    def inverse_transform(self, X: Matrix) -> list[Numbers]:
        """For each row, the entries that are not zero."""
        names, rows = self.get_feature_names_out(), csr_matrix(X) != 0
        if rows.shape[1] != len(names):
            raise InputError(f"expected {len(names):,} columns, not {rows.shape[1]:,}")
        rows.sort_indices()
        return [names[rows.indices[start:end]] for start, end in pairwise(rows.indptr)]

    def get_feature_names_out(self, input_features: object = None) -> Numbers:
        return np.array(self._fitted().entries, dtype=object)

    @property
    def vocabulary_(self) -> dict[str, int]:
        """Each entry that can count, with its column."""
        return self._fitted().columns

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = True
        tags.input_tags.two_d_array = False
        return tags

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__({"pattern": Settings.pattern, "merges": Settings.merges} | state)
        if "merges" not in state:  # hotbag 0.1 pickled it
            same = from_format_1(self._settings())
            self.stop_words, self.stem = same.stop_words, same.stem

    def _settings(self) -> Settings:
        parameters = self.get_params()
        del parameters["vocabulary"]
        return Settings(**parameters)

    def _fitted(self) -> Vocabulary:
        if not hasattr(self, "entries_"):
            raise NotFittedError("This Vectorizer is not fitted yet. Call fit first.")
        return self.entries_


def why(word: str, vectorizer: Any, texts: Iterable[Any]) -> Answer:
    """Why a fitted vectorizer, scikit-learn's or ours, has a column for a word, or has none.

    >>> from sklearn.feature_extraction.text import CountVectorizer
    >>> texts = ["red cat", "red dog"]
    >>> why("Cat", CountVectorizer(min_df=2).fit(texts), texts)
    "Cat" is not in the vocabulary. It is in 1 of 2 texts, which is too few for min_df=2.
    """
    if not isinstance(word, str) or not word.strip():
        raise InputError("the word must be a string that is not empty")
    if not isinstance(vectorizer, Vectorizer | CountVectorizer):
        kind = type(vectorizer).__name__
        raise InputError(f"expected a CountVectorizer, TfidfVectorizer or Vectorizer, not a {kind}")
    if not hasattr(vectorizer, "vocabulary_"):
        raise InputError("the vectorizer is not fitted yet. Call fit first")
    if isinstance(texts, str | bytes) or getattr(texts, "ndim", 1) != 1:
        raise InputError("expected the list of texts that it was fitted on")
    if not isinstance(vectorizer, Vectorizer):
        return why_in(word, vectorizer, texts)

    entries, texts = vectorizer.entries_, list_of(texts)
    tally = partial(learning.tally, texts, entries.settings)
    is_learned = vectorizer.vocabulary is None
    lines = list(enumerate(texts, 1))
    found = explain(word, lines, entries.settings, entries.slot_of, tally if is_learned else None)
    if found.cure is None:
        return Answer(word, found.slot, found.reason)
    name = found.cure.setting
    value = getattr(found.cure.applied(entries.settings), name)
    return Answer(word, found.slot, f"{found.reason} Set {name}={value!r} to keep it.", name)


def _refuse(names: Iterable[str]) -> None:
    causes = [
        f"{name} is scikit-learn's name. Here it is {_CALLED_HERE[name]}"
        if name in _CALLED_HERE
        else f"Vectorizer has no parameter {name}"
        for name in sorted(names)
    ]
    if causes:
        raise UnknownParameter(". ".join(causes))


def _lasting(value: Any) -> Any:
    """A generator would be empty at the second fit."""
    return tuple(value) if isinstance(value, Iterator) else value
