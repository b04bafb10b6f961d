"""The figures by which a vocabulary is tuned: each entry's, and the whole text's."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from encoders.counting.analyzer import Analyzer
from encoders.counting.learning import is_bulk
from encoders.naive_bayes import NaiveBayes
from encoders.tf_idf import FORMULAS, Frequencies


class WordFigures(NamedTuple):
    uses: int
    docs: int
    idf: float
    label: str | None = None  # the one that the word favours, if any
    lead: float = 0.0  # the log of how many times likelier that label is to use it than the next


class Census(NamedTuple):
    tokens: int
    types: int
    once: int  # the types that were seen only once


def word_figures(
    key: str,
    counts: Mapping[str, int],
    corpus: Frequencies,
    formula: str,
    classifier: NaiveBayes | None = None,
) -> WordFigures:
    """
    >>> word_figures("cat", {"cat": 3}, Frequencies({"cat": 2}, 8), "gensim")
    WordFigures(uses=3, docs=2, idf=2.0, label=None, lead=0.0)
    """
    docs = corpus.df.get(key, 0)
    figures = counts.get(key, 0), docs, FORMULAS[formula].rarity(docs, corpus.sentences)
    if classifier and key in classifier.words:
        label, lead = classifier.leaning(key)
        if lead > 0:
            return WordFigures(*figures, label, lead)
    return WordFigures(*figures)


def census(counts: Mapping[str, int]) -> Census:
    """From the count of every term, in the vocabulary or not. Phrases and zeros are passed over.

    >>> census({"a": 3, "cat": 1, "a cat": 1, "dog": 0})
    Census(tokens=4, types=2, once=1)
    """
    terms = [count for key, count in counts.items() if count and " " not in key]
    return Census(sum(terms), len(terms), terms.count(1))


def term_counts(texts: Sequence[str], analyzer: Analyzer) -> Counter[str]:
    if is_bulk(sum(map(len, texts))):
        from encoders.matrix.sums import by_term

        return by_term(texts, analyzer)
    return Counter(chain.from_iterable(map(analyzer.terms, texts)))
