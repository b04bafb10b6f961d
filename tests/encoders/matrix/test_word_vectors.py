import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from encoders import Settings, cooccurrence
from encoders.counting.analyzer import analyzer_for
from encoders.matrix import word_vectors
from encoders.matrix.company import count_company
from encoders.matrix.word_vectors import learn_vectors
from tests.strategies import all_settings, corpora

WORDS = analyzer_for(Settings())
few_words = st.lists(st.lists(st.sampled_from("abcde")).map(" ".join), min_size=1, max_size=6)


def by_pair(company, matrix):
    terms = list(company.rows)
    return {(terms[row], terms[column]): value for (row, column), value in matrix.todok().items()}


def topics(count, words_each, sentences_each):
    """Sentences that each draw on the words of one topic: t3w7 is a word of topic 3."""
    chance = random.Random(0)
    return [
        " ".join(f"t{topic}w{chance.randrange(words_each)}" for _ in range(8))
        for topic in range(count)
        for _ in range(sentences_each)
    ]


@given(corpora | few_words, all_settings, st.integers(1, 6))
def test_the_arrays_equal_the_plain_form(texts, settings, window):
    analyzer = analyzer_for(settings)
    counts = cooccurrence.count_pairs(map(analyzer.terms, texts), window)
    company = count_company(texts, analyzer, window)
    assert by_pair(company, company.counts) == counts
    weights = by_pair(company, company.ppmi())
    for (word, neighbour), weight in cooccurrence.ppmi(counts).items():
        assert weights.get((word, neighbour), 0) == pytest.approx(weight, abs=1e-5)
        [[cell]] = company.cells([company.rows[word]], [company.rows[neighbour]])
        assert cell.ppmi == weight


def test_rare_words_are_left_out_of_a_large_text_only_and_keep_their_place():
    texts = ["a rare b"] * 4 + ["five c"] * 5
    assert count_company(texts, WORDS, 1).rare == 0
    company = count_company(texts + ["a c b"] * 4_000, WORDS, 1)
    assert (company.words, company.rare) == (["c", "a", "b", "five"], 1)
    assert company.counts[company.rows["a"], company.rows["b"]] == 0


def test_a_stem_is_shown_as_its_commonest_word():
    stemmer = analyzer_for(Settings(stem="english"))
    vectors = learn_vectors(["ponies run", "pony runs", "ponies eat"], stemmer, 1, 5)
    assert vectors.company.words[0] == "ponies"
    assert vectors.row("Pony") == 0


@pytest.mark.parametrize(("words_each", "tolerance"), [(20, 1e-4), (100, 0.01)])
def test_the_table_is_u_root_s_of_a_full_svd(words_each, tolerance):
    vectors = learn_vectors(topics(8, words_each, 600), WORDS, 5, 8)
    u, s, _ = np.linalg.svd(vectors.company.ppmi().toarray())
    expected = u[:, :8] * np.sqrt(s[:8])
    products = vectors.table @ vectors.table.T
    assert np.abs(products - expected @ expected.T).max() < tolerance


def test_the_same_sentences_give_the_same_vectors_in_any_order_and_any_blocks(monkeypatch):
    texts = topics(8, 100, 300)
    first = learn_vectors(texts, WORDS, 5, 20)
    monkeypatch.setattr(word_vectors, "_CELLS_AT_ONCE", 5_000)
    assert np.array_equal(first.table, learn_vectors(texts[::-1], WORDS, 5, 20).table)


def test_one_more_sentence_hardly_changes_a_large_texts_cosines():
    texts = topics(8, 100, 300)
    before, after = (learn_vectors(texts + more, WORDS, 5, 30) for more in ([], ["t7w1 t7w2"]))
    for word in range(1, 20):
        pair = "t0w0", f"t0w{word}"
        assert after.cosine(*pair) == pytest.approx(before.cosine(*pair), abs=0.01)


def test_words_in_the_same_company_are_nearest_though_they_never_meet():
    vectors = learn_vectors(["a b", "a b", "a c", "x y"], WORDS, 1, 100)
    assert vectors.nearest("B", 1) == [("c", pytest.approx(1))]
    assert vectors.cosine("b", "y") == pytest.approx(0, abs=1e-6)


def test_a_word_without_company_or_beyond_the_kept_directions_has_no_cosine():
    vectors = learn_vectors(["alone", "x y", *["a b"] * 9], WORDS, 1, 2)
    for word in ("alone", "a", "unseen", "x y", ""):
        assert vectors.cosine(word, "x") is vectors.nearest(word) is None
    assert [word for word, _ in vectors.nearest("x")] == ["y"]


@pytest.mark.parametrize("texts", [[], [""], ["!"], [f"w{n}" for n in range(900)]])
def test_a_text_without_pairs_gives_no_vectors(texts):
    assert not learn_vectors(texts, WORDS, 5, 10).table.any()
