import pickle
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.base import clone
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS, CountVectorizer, TfidfVectorizer
from sklearn.model_selection import GridSearchCV
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from encoders import InputError, Vocabulary, bag_of_words
from encoders.counting import array_analyzer, arrays, grams, learning
from encoders.estimator import Vectorizer
from encoders.tf_idf import frequencies, weigh
from tests.strategies import all_settings, corpora, settings_with_pieces

pytestmark = pytest.mark.filterwarnings("ignore:.*stop.(words|list)")

PAIRS = [
    ({}, {}),
    ({"ngrams": (1, 2)}, {"ngram_range": (1, 2)}),
    ({"ngrams": (2, 3), "keep_case": True}, {"ngram_range": (2, 3), "lowercase": False}),
    ({"ngrams": (1, 2), "stop_words": "sklearn"}, {"ngram_range": (1, 2), "stop_words": "english"}),
    ({"min_docs": 2, "max_share": 0.9}, {"min_df": 2, "max_df": 0.9}),
    ({"stop_words": ["won't", "e-mail", "the"]}, {"stop_words": ["won't", "e-mail", "the"]}),
]
SPANS = [(1, 1), (1, 3), (2, 2), (3, 5)]
ascii_corpora = st.lists(st.text("abAB1#&'-  \t", max_size=20), min_size=1, max_size=5)


def assert_equals_scikit_learn(texts, ours, theirs):
    ours, theirs = Vectorizer(tokenizer="sklearn", **ours), CountVectorizer(**theirs)
    try:
        expected = theirs.fit_transform(texts)
    except ValueError:
        with pytest.raises(InputError):
            ours.fit(texts)
        return
    found = ours.fit_transform(texts)
    assert list(ours.get_feature_names_out()) == list(theirs.get_feature_names_out())
    assert ours.vocabulary_ == theirs.vocabulary_
    assert (found.format, found.dtype, (found != expected).nnz) == ("csr", expected.dtype, 0)
    assert (ours.transform(texts) != expected).nnz == 0


def messages(path):
    return [
        line.split("\t", 1)[1] for line in Path(path).read_text("utf-8").split("\n")[1:] if line
    ]


@given(corpora, st.sampled_from(PAIRS))
def test_it_equals_scikit_learn_on_any_text(texts, pair):
    assert_equals_scikit_learn(texts, *pair)


@pytest.mark.parametrize("pair", PAIRS)
def test_it_equals_scikit_learn_on_real_texts(sms, alice, pair):
    assert_equals_scikit_learn(messages(sms), *pair)
    assert_equals_scikit_learn(Path(alice).read_text("utf-8").split("\n"), *pair)


@given(ascii_corpora, st.sampled_from([r"\w+", r"[#&\w]+", r"#(\w+)", r"\b\w\w+\b", r"\S+"]))
def test_a_pattern_equals_token_pattern(texts, pattern):
    assert_equals_scikit_learn(texts, {"pattern": pattern}, {"token_pattern": pattern})


@given(ascii_corpora.filter(lambda texts: "".join(texts).strip()), st.sampled_from(SPANS))
def test_characters_count_as_char_wb(texts, span):
    ours = Vectorizer(tokenizer="chars", ngrams=span)
    theirs = CountVectorizer(analyzer="char_wb", ngram_range=span)
    found, expected = ours.fit_transform(texts).toarray(), theirs.fit_transform(texts).toarray()
    names = [name.replace("␣", " ") for name in ours.get_feature_names_out()]
    assert (names, found.tolist()) == (list(theirs.get_feature_names_out()), expected.tolist())


@given(corpora, corpora)
def test_tf_idf_equals_scikit_learns_for_entries_unseen_at_fit(texts, new):
    entries = ["cat", "the", "running", "zebra"]
    ours = Vectorizer(tokenizer="sklearn", weighting="tfidf", vocabulary=entries).fit(texts)
    theirs, new = TfidfVectorizer(vocabulary=entries).fit(texts), [*new, "cat zebra"]
    assert np.allclose(ours.transform(new).toarray(), theirs.transform(new).toarray())


@given(st.permutations([1, 2, 3, 4]), st.integers(1, 4))
def test_the_size_cut_of_binary_columns_goes_by_documents(times, most):
    """No two words are in as many texts, as scikit-learn breaks ties in no stated way."""
    texts = [" ".join(f"w{n} " * times[n] ** 2 for n in range(row + 1)) for row in range(4)]
    ours, theirs = (
        {"max_words": most, "weighting": "binary"},
        {"max_features": most, "binary": True},
    )
    assert_equals_scikit_learn(texts, ours, theirs)


def test_the_size_cut_equals_scikit_learns():
    assert_equals_scikit_learn(["cc cc cc aa", "bb bb"], {"max_words": 2}, {"max_features": 2})
    assert "fire" in ENGLISH_STOP_WORDS
    assert list(Vectorizer(stop_words="basic").fit(["the fire"]).vocabulary_) == ["fire"]


def test_tf_idf_equals_scikit_learns_on_new_text_too():
    texts, new = ["red cat cat", "red dog", "", "big red dog dog"], ["cat dog dog fish", "fish"]
    ours, theirs = Vectorizer(tokenizer="sklearn", weighting="tfidf"), TfidfVectorizer()
    assert np.allclose(ours.fit_transform(texts).toarray(), theirs.fit_transform(texts).toarray())
    assert np.allclose(ours.transform(new).toarray(), theirs.transform(new).toarray())


@given(corpora, corpora, all_settings | settings_with_pieces, st.booleans())
def test_the_bulk_path_equals_the_one_sentence_path(texts, others, settings, tiny_blocks):
    parameters = {k: v for k, v in asdict(settings).items() if k in Vectorizer().get_params()}
    learned = Vocabulary.learn(texts, settings)
    typed = Vocabulary([*others, *learned, "cat"], settings)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(learning, "_BULK_FROM_WARM", -1)
        if tiny_blocks:
            patch.setattr(array_analyzer, "_BLOCK", 7)
            patch.setattr(array_analyzer, "_WORTH_STEPS", -1)
            patch.setattr(array_analyzer, "_TOKENIZED_AT_ONCE", 8)
            patch.setattr(arrays, "_STRINGS_A_GROUP", 2)
            patch.setattr(grams, "_WORDS_AT_ONCE", 3)
        for vocabulary, entries in [(typed, list(typed))] + [(learned, None)] * bool(learned):
            vectorizer = Vectorizer(**parameters, vocabulary=entries)
            found = vectorizer.fit_transform(texts).toarray()
            assert list(vectorizer.get_feature_names_out()) == list(vocabulary)
            bags = [bag_of_words(text, vocabulary) for text in texts]
            for row, bag in zip(found, bags, strict=True):
                weights = weigh(bag.nonzero, frequencies(bags), settings)
                assert np.allclose(row, [weights.get(slot, 0) for slot in range(len(row))])


def test_more_n_grams_than_arrow_can_hold_are_refused(monkeypatch):
    monkeypatch.setattr(arrays, "MOST_BYTES", 100_000)
    texts = [" ".join(f"w{row}x{column}" for column in range(20)) for row in range(200)]
    with pytest.raises(InputError, match="shorter --ngrams"):
        Vectorizer(ngrams=(1, 10)).fit(texts)


def test_it_is_a_well_behaved_transformer():
    texts, labels = ["win a prize", "see you at lunch"] * 4, ["spam", "ham"] * 4
    grid = {"vectorizer__ngrams": [(1, 1), (1, 2)], "vectorizer__stem": [None, "english"]}
    search = GridSearchCV(make_pipeline(Vectorizer(), MultinomialNB()), grid, cv=2, n_jobs=2)
    revived = pickle.loads(pickle.dumps(search.fit(texts, labels)))
    assert list(revived.predict(["a prize"])) == ["spam"]
    assert clone(Vectorizer(stop_words=["a"])).get_params()["stop_words"] == ["a"]


def test_it_has_the_rest_of_scikit_learns_interface():
    fitted = Vectorizer(stop_words=np.array(["the"])).fit(["the red cat", "dog"])
    rows = fitted.inverse_transform(fitted.transform(["red dog dog", "the"]))
    assert [list(row) for row in rows] == [["dog", "red"], []]
    assert fitted.vocabulary_ is fitted.vocabulary_


@pytest.mark.parametrize(("theirs", "ours"), [("min_df", "min_docs"), ("ngram_range", "ngrams")])
def test_a_parameter_of_scikit_learns_is_given_its_name_here(theirs, ours):
    with pytest.raises(TypeError, match=ours):
        Vectorizer(**{theirs: 2})
    with pytest.raises(InputError, match=ours):
        Vectorizer().set_params(**{theirs: 2})


@pytest.mark.parametrize(
    ("texts", "message"),
    [([], "no text"), (["!"], "no word is left"), (["a", None], "number 2"), ("a", "one string")],
)
def test_bad_input_is_explained(texts, message):
    with pytest.raises(InputError, match=message):
        Vectorizer().fit(texts)
