"""What is worked out on the matrix equals what the plain ideas give."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from encoders import Settings, Vocabulary
from encoders.analysis.fitted import Fitted
from encoders.analysis.search import RANKS, Ranking
from encoders.counting.matching import bag_by_key
from encoders.matrix import bayes, count_matrix, sums

text = st.lists(st.sampled_from(["a", "B", "cat", "cats", "d", "e"]), max_size=6).map(" ".join)
texts = st.lists(text, min_size=1, max_size=8)
rows = st.lists(st.tuples(st.sampled_from(["x", "X ", "y", "z", ""]), text), max_size=8).map(
    lambda rows: [("y", "a"), *rows, ("x", "")]
)
vocabularies = st.builds(
    Vocabulary,
    st.permutations(["a", "b", "Cat", "cats", "a b", "d", "!", "never"]),
    st.builds(
        Settings,
        tokenizer=st.sampled_from(["words", "bpe", "chars"]),
        stem=st.sampled_from([None, "english"]),
        smoothing=st.sampled_from([1.0, 0.3, 0.0]),
        tfidf=st.sampled_from(["sklearn", "gensim", "textbook"]),
    ),
)


@given(rows, vocabularies)
def test_fitting(rows, vocabulary):
    labels, texts = zip(*rows, strict=True)
    on_matrix = Fitted.from_matrix(vocabulary, count_matrix(texts, vocabulary), labels)
    assert on_matrix == Fitted.count(rows, vocabulary)
    terms = Counter(term for text in texts for term in vocabulary.analyzer.terms(text))
    assert sums.by_term(texts, vocabulary.analyzer) == terms


@given(rows, vocabularies, texts, st.sampled_from([5, 10_000]))
def test_verdicts(rows, vocabulary, texts, cells):
    fitted = Fitted.count(rows, vocabulary)
    scorer = bayes.Scorer(fitted.model, vocabulary)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bayes, "_CELLS_AT_ONCE", cells)
        found = list(zip(texts, scorer.verdicts(texts), scorer.answers(texts), strict=True))
    for text, verdict, answer in found:
        plain = fitted.classify(text)
        assert (verdict.label, verdict.runner_up) == (plain.label, plain.runner_up)
        assert answer == (plain.label, pytest.approx(plain.probabilities[plain.label]))
        assert verdict.probabilities == pytest.approx(plain.probabilities)
        assert verdict.prior_push == pytest.approx(plain.prior_push)
        assert verdict.pushes == pytest.approx(plain.pushes)
        strengths = [[abs(push) for push in each.pushes.values()] for each in (verdict, plain)]
        assert strengths[0] == pytest.approx(strengths[1])


@given(texts, vocabularies, text, st.sampled_from(RANKS), st.integers(1, 4))
def test_search(texts, vocabulary, query, rank, top):
    fitted = Fitted.fit(texts, vocabulary=vocabulary)
    ranking = Ranking(rank, fitted.frequencies, sum(fitted.counts.values()), vocabulary.settings)
    asked, bags = bag_by_key(query, vocabulary), [bag_by_key(text, vocabulary) for text in texts]
    shortlist = ranking.shortlist(asked, count_matrix(texts, vocabulary), vocabulary, top)
    assert shortlist == [hit.number for hit in ranking.best(asked, enumerate(bags), top)]
