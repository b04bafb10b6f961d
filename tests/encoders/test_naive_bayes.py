from collections import Counter
from math import inf, log

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction import DictVectorizer
from sklearn.naive_bayes import MultinomialNB

from encoders import InputError
from encoders.naive_bayes import NaiveBayes

bags = st.dictionaries(st.sampled_from("abcdef"), st.integers(1, 4), min_size=1)
examples = st.lists(st.tuples(st.sampled_from("wxyz"), bags), min_size=2).filter(
    lambda rows: len({label for label, _ in rows}) > 1
)


def trained(*lines, smoothing=1.0):
    rows = [line.split() for line in lines]
    return NaiveBayes.train(((label, Counter(words)) for label, *words in rows), smoothing)


@given(examples, bags, st.sampled_from([1, 0.5, 0.01, 7]))
def test_any_smoothing_gives_scikit_learns_probabilities(rows, bag, smoothing):
    columns = DictVectorizer()
    counts = columns.fit_transform([bag for _, bag in rows])
    theirs = MultinomialNB(alpha=smoothing).fit(counts, [label for label, _ in rows])
    ours = NaiveBayes.train(rows, smoothing).classify(bag).probabilities
    assert np.allclose(list(ours.values()), theirs.predict_proba(columns.transform([bag]))[0])


def test_a_share_shows_its_working():
    share = trained("spam win win now", "ham lunch now", smoothing=0.5).share("win", "spam")
    assert (str(share), share.value) == ("(2+0.5)/(3+1.5)", 2.5 / 4.5)


def test_without_smoothing_one_unseen_word_rules_a_label_out():
    model = trained("spam win now", "ham lunch now", "ham now", smoothing=0)
    verdict = model.classify({"win": 1, "now": 9})
    assert (verdict.probabilities, verdict.pushes["win"]) == ({"ham": 0, "spam": 1}, inf)
    assert str(model.share("win", "ham")) == "0/3"
    assert verdict.is_decided
    assert not model.classify({"win": 1, "lunch": 1}).is_decided


@given(examples)
def test_a_word_leans_to_its_likeliest_label_against_the_next(rows):
    model = NaiveBayes.train(rows)
    for word in model.words:
        shares = {label: model.share(word, label).value for label in model.examples}
        best, second, *_ = sorted(shares.values(), reverse=True)
        label, lead = model.leaning(word)
        assert (shares[label], lead) == (best, pytest.approx(log(best / second)))


def test_the_telling_words_come_strongest_first():
    model = trained("spam prize win win win now", "ham lunch lunch at noon now")
    assert model.telling_words("spam", 5) == ["win", "prize"]


def test_whole_numbers_are_one_label_however_they_are_written():
    assert trained("1 a", "1.0 a", "+1 a", "-1 b", "01 c").examples == {"-1": 1, "01": 1, "1": 3}


def test_a_label_is_one_however_unicode_spells_it():
    assert trained("café a", "cafe\u0301 a", "ｃａｆé a", "tea b").examples == {"café": 3, "tea": 1}


def test_too_many_labels_are_refused():
    with pytest.raises(InputError, match="10,000 labels"):
        NaiveBayes.train((str(number), {}) for number in range(10_001))
