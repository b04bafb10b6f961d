from pathlib import Path

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from encoders import Settings, Vocabulary
from encoders.analysis.fitted import Fitted
from encoders.files import workspaces
from encoders.files.fitted import as_saved
from encoders.files.reading import Reading
from encoders.files.snippet import as_python, fitted_as_python

WORDS = ["the", "The", "cat", "Cat,", "don't", "a", "ΣΑΣ", "İs", "straße", "café", "x_1"]
texts = st.lists(st.lists(st.sampled_from(WORDS), max_size=6).map(" ".join), min_size=1, max_size=5)
entries = st.lists(st.sampled_from(["cat", "the", "the cat", "café", "Cat", "a"]), min_size=1)
like_scikit_learns = st.builds(
    Settings,
    tokenizer=st.sampled_from(["sklearn", "spaces"]),
    keep_case=st.booleans(),
    stop_words=st.sampled_from([None, None, "basic", "sklearn", ("Cat", "don't", "a the")]),
    ngrams=st.sampled_from([(1, 1), (1, 2), (2, 2)]),
    min_docs=st.sampled_from([1, 1, 2]),
    max_share=st.sampled_from([1, 1, 0.7]),
    weighting=st.sampled_from(["counts", "binary", "tfidf"]),
)


def run(code):
    names = {}
    exec(code, names)
    return names


@pytest.mark.filterwarnings("ignore::UserWarning")
@given(texts, st.none() | entries, like_scikit_learns)
def test_the_plain_constructor_gives_the_same_matrix(texts, entries, settings):
    assume(entries or Vocabulary.learn(texts, settings))
    made = run(as_python(texts, entries, settings))
    assert "plain" in made or entries
    if "plain" in made:
        theirs = made["plain"].fit_transform(texts).toarray()
        assert list(made["plain"].get_feature_names_out()) == list(made["vectorizer"].entries_)
        assert np.allclose(made["matrix"].toarray(), theirs, rtol=1e-12)


@pytest.mark.parametrize(
    "changed",
    [
        {"tokenizer": "words"},
        {"pattern": r"\w+"},
        {"stem": "english"},
        {"strip_accents": True},
        {"max_words": 1},
        {"order": "frequency"},
        {"weighting": "tfidf", "tfidf": "gensim"},
    ],
)
def test_no_plain_constructor_is_offered_where_it_could_differ(changed):
    settings = Settings(**{"tokenizer": "sklearn", **changed})
    assert "plain" not in run(as_python(["cats dog"], None, settings))


def test_the_vectorizer_reads_the_files_and_drops_into_a_pipeline(write):
    table = Path(write("t.csv", "win big,spam\nlunch,ham")), Reading("1", no_header=True)
    words = Path(write("v.txt", "lunch\n\nwin big\n"))
    made = run(as_python(table, words, Settings(tokenizer="sklearn")))
    assert made["matrix"].toarray().tolist() == [[0, 1], [1, 0]]
    for step in ("vectorizer", "plain"):
        model = make_pipeline(made[step], MultinomialNB()).fit(made["texts"], ["spam", "ham"])
        assert list(model.predict(["Win big!", "lunch"])) == ["spam", "ham"]


def test_given_character_runs_keep_their_length():
    made = run(as_python(["aba"], ["ab"], Settings(tokenizer="chars", ngrams=(2, 2))))
    assert made["matrix"].toarray().tolist() == [[1]]


def test_a_fitted_workspace_keeps_its_frequencies(write):
    vocabulary = Vocabulary(["cat", "red"], Settings(weighting="tfidf"))
    fitted = Fitted.count([("", "red cat"), ("", "red dog")], vocabulary)
    path = Path(write("f.hotbag", b"".join(workspaces.encode(as_saved(fitted)))))
    matrix = run(fitted_as_python(["red cat cat"], path))["matrix"]
    assert np.allclose(matrix.toarray(), [[0.94216, 0.33518]], atol=1e-5)
