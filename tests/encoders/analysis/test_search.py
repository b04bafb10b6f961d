from collections import Counter

import bm25s
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity

from encoders.analysis.search import Ranking
from encoders.tf_idf import Frequencies

texts = st.lists(st.sampled_from(["aa", "bb", "cc", "dd"]), min_size=1, max_size=9).map(" ".join)


def ranked(rank, query, collection, top=99):
    bags = [Counter(text.split()) for text in collection]
    df = Counter(word for bag in bags for word in bag)
    ranking = Ranking(rank, Frequencies(df, len(bags)), sum(bag.total() for bag in bags))
    return ranking.best(Counter(filter(df.get, query.split())), enumerate(bags), top)


def scores(rank, query, collection):
    found = {hit.number: hit.score for hit in ranked(rank, query, collection)}
    return pytest.approx([found.get(number, 0) for number in range(len(collection))], abs=1e-5)


def test_the_worked_example_of_bm25():
    collection = ["red fox red", "blue hen", "red hen and a fox in the barn", "green barn"]
    assert scores("bm25", "red barn", collection) == [0.42330, 0, 0.36723, 0.35096]


@given(texts, st.lists(texts, min_size=1))
def test_bm25_equals_bm25s(query, collection):
    theirs = bm25s.BM25()
    theirs.index([text.split() for text in collection], show_progress=False)
    assert theirs.get_scores(query.split()).tolist() == scores("bm25", query, collection)


@pytest.mark.parametrize(
    ("rank", "vectorizer"), [("counts", CountVectorizer), ("tfidf", TfidfVectorizer)]
)
def test_the_other_ranks_are_scikit_learns_cosines(rank, vectorizer):
    collection, query = ["aa bb bb", "cc", "aa aa dd cc", "bb"], "aa bb aa zz"
    theirs = vectorizer().fit(collection)
    expected = cosine_similarity(theirs.transform([query]), theirs.transform(collection))[0]
    assert expected.tolist() == scores(rank, query, collection)


def test_the_best_come_first_and_ties_in_order():
    hits = ranked("counts", "a b", ["a c", "a b b", "c", "a c", "a c"], top=3)
    assert [hit.number for hit in hits] == [1, 0, 3]
    assert list(hits[0].earned) == ["b", "a"]
