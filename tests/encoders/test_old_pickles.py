"""Commit 028ef49 wrote the fixture: fitted vectorizers, each with its columns and its matrix."""

import pickle
from pathlib import Path

import numpy as np
import pytest
from sklearn.base import clone

NAMES = ["default", "basic", "listed", "turkish", "french", "given"]


@pytest.fixture
def stored():
    return pickle.loads(Path(__file__).with_name("vectorizers_0_1.pickle").read_bytes())


@pytest.mark.parametrize("name", NAMES)
def test_it_loads_prints_and_gives_the_matrix_that_it_gave(stored, name):
    vectorizer, columns, matrix = stored["cases"][name]
    texts = stored["fitted_on"] + stored["new"]
    assert repr(vectorizer).startswith("Vectorizer(")
    for each in (vectorizer, pickle.loads(pickle.dumps(vectorizer))):
        assert list(each.get_feature_names_out()) == columns
        assert np.allclose(each.transform(texts).toarray(), matrix)


def test_its_stop_words_are_still_those_of_its_time_when_it_is_fitted_again(stored):
    vectorizer, columns, _ = stored["cases"]["basic"]
    assert "i'm" in clone(vectorizer).fit(stored["fitted_on"]).vocabulary_.keys() & set(columns)
