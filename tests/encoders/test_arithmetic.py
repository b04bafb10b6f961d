"""Expected values are from Manning, Raghavan and Schütze, from scikit-learn, or by hand."""

from collections import Counter
from math import exp, sqrt

import pytest
from pytest import approx
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB

from encoders import Settings, Vector, Vocabulary, bag_of_words, one_hot
from encoders.analysis.evaluation import hold_out
from encoders.analysis.size import measure
from encoders.ids import false_claims
from encoders.naive_bayes import NaiveBayes
from encoders.similarity import cosine, euclidean
from encoders.tf_idf import tf_idf


def test_any_two_switch_rows_are_equally_far_apart():
    cat, dog = (one_hot(word, ["cat", "dog", "run"]) for word in ("cat", "dog"))
    assert (cosine(cat, dog), euclidean(cat, dog)) == (0, sqrt(2))


def test_the_cosine_with_all_zeros_is_undefined():
    assert cosine(Vector(2, {0: 1}), Vector(2)) is None


@pytest.mark.parametrize(("ngrams", "expected"), [((1, 1), 1), ((1, 2), 0.6)])
def test_word_pairs_bring_order_back(ngrams, expected):
    texts = ["dog bites man", "man bites dog"]
    vocabulary = Vocabulary.learn(texts, Settings(ngrams=ngrams))
    assert cosine(*(bag_of_words(text, vocabulary) for text in texts)) == expected


def test_the_cosines_of_three_novels():
    a, b, c = (dict(enumerate(row)) for row in [(115, 10, 2), (58, 7, 0), (20, 11, 6)])
    assert (cosine(a, b), cosine(a, c)) == approx((0.9993, 0.8889), abs=5e-5)


@pytest.mark.parametrize(
    ("formula", "weights"),
    [("sklearn", [0.94216, 0.33518, 0]), ("gensim", [1, 0, 0]), ("textbook", [0.39165, 0, 0])],
)
def test_the_three_tf_idf_formulas(formula, weights):
    bags = [bag_of_words(text, ["cat", "red", "unused"]) for text in ("red cat cat", "red dog")]
    assert list(tf_idf(bags, formula)[0]) == approx(weights, abs=5e-6)


def test_the_textbook_naive_bayes_example():
    rows = [
        ("china", "Chinese Beijing Chinese"),
        (" China", "Chinese Chinese Shanghai"),
        ("CHINA ", "Chinese Macao"),
        ("other", "Tokyo Japan Chinese"),
    ]
    model = NaiveBayes.train((label, Counter(text.split())) for label, text in rows)
    bag = {"Chinese": 3, "Tokyo": 1, "Japan": 1}
    assert list(map(exp, model.scores(bag).values())) == approx([0.00030121, 0.00013548], abs=5e-9)
    assert model.classify(bag).probabilities["china"] == approx(0.68976, abs=5e-6)


def test_naive_bayes_equals_scikit_learn_for_three_labels_and_a_long_text():
    texts, labels = ["aa bb", "bb cc cc", "dd aa", "cc", "dd dd ee"], list("xyzyx")
    vectorizer = CountVectorizer()
    reference = MultinomialNB().fit(vectorizer.fit_transform(texts), labels)
    model = NaiveBayes.train(zip(labels, (Counter(text.split()) for text in texts), strict=True))
    for text in ("aa cc new", "", "dd cc " * 2000):
        expected = reference.predict_proba(vectorizer.transform([text]))[0]
        assert list(model.classify(Counter(text.split())).probabilities.values()) == approx(
            expected
        )


def test_a_holdout_is_stratified_and_repeatable():
    labels = ["ham"] * 40 + ["spam"] * 10
    held = hold_out(labels, 0.2)
    assert Counter(labels[row] for row in held) == {"ham": 8, "spam": 2}
    assert held == hold_out(labels, 0.2) != hold_out(labels, 0.2, seed=1)


def test_ids_claim_only_what_their_numbers_say():
    assert false_claims({"a": 4, "b": 6, "c": 13}) == [
        "c is about 3.25 times a (13 / 4)",
        "b is more like a than like c (2 apart, not 7)",
    ]


def test_size_counts_non_zeros_and_growth():
    size = measure(["a b a", "c a"], Vocabulary(["a", "c"]), 2)
    assert (size.rows, size.nonzeros, size.growth) == (2, 3, [(1, 1), (2, 2), (4, 3), (5, 3)])
