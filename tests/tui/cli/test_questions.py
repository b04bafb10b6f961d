"""The commands that answer a question: compare, search, tokens and vocab."""

from math import log

import pytest
from sklearn.feature_extraction.text import TfidfVectorizer

from tests.installed import IN_CI
from tests.tui.cli.printed import records, refusal

BARNS = "red fox red\nblue hen\n\nred hen and a fox in the barn\ngreen barn\n"


def test_compare_as_json(hotbag):
    (same,) = records(hotbag("compare", "dog bites man", "man bites dog", "--json"))
    assert (same["cosine"], same["euclidean"], same["same_bag"]) == (1, 0, True)
    assert records(hotbag("compare", "a", "", "--json"))[0]["cosine"] is None


@pytest.mark.parametrize("asked", ["--tfidf=sklearn", "--as=tfidf"])
def test_compare_by_tf_idf_is_scikit_learns_cosine(hotbag, asked):
    texts = ["red cat cat", "red dog"]
    a, b = TfidfVectorizer().fit_transform(texts).toarray()
    assert records(hotbag("compare", *texts, asked, "--json"))[0]["cosine"] == pytest.approx(a @ b)


def test_compare_blames_word_order_only_when_it_is_to_blame(hotbag, write):
    assert "order is gone. --ngrams 1-2" in hotbag("compare", "a b", "b a").stdout
    assert hotbag("compare", "Cat", "cat!").stdout.endswith("Same words, same bag.\n")
    assert "unknown words" in hotbag("compare", "a b", "a c", "--vocab", write("v", "a")).stdout


def test_compare_reads_files_only_when_told_to(hotbag, write):
    names = write("a.md", "red\ncat\n"), write("b.md", "red dog\n")
    assert "--files" in refusal(hotbag("compare", *names))
    assert records(hotbag("compare", "--files", *names, "--json"))[0]["cosine"] == 0.5


def test_search_gives_the_worked_example_of_bm25(hotbag):
    hits = records(hotbag("search", "red barn", "-", "--json", stdin=BARNS))
    assert [(hit["line"], round(hit["score"], 5)) for hit in hits] == [
        (1, 0.42330),
        (4, 0.36723),
        (5, 0.35096),
    ]
    assert (hits[2]["text"], list(hits[1]["words"])) == ("green barn", ["red", "barn"])


def test_search_ranks_as_asked_and_names_unknown_words(hotbag):
    result = hotbag("search", "red zebra", "-", "--rank", "counts", "--top", "1", stdin=BARNS)
    assert result.stdout == "0.894  line 1: red fox red\n    red 0.894\n"  # 2 / √5
    assert "zebra" in result.stderr


def test_tokens_gives_ids_from_one_and_zero_for_unknown(hotbag, write):
    found = records(hotbag("tokens", "The rug, the", "--vocab", write("v", "a\nthe"), "--json"))
    assert found == [{"tokens": ["the", "rug", "the"], "ids": [2, 0, 2]}]
    assert hotbag("tokens", "b a").stdout.split() == ["2", "b", "1", "a"]


def test_vocab_gives_each_entrys_figures(hotbag):
    text = "cat cat dog\ncat hen hen\nfox"
    cat = records(hotbag("vocab", "-", "--json", stdin=text))[0]
    assert cat == {"entry": "cat", "count": 3, "docs": 2, "idf": log(4 / 3) + 1}
    result = hotbag("vocab", "-", "--counts", "--min-docs", "2", stdin=text)
    assert result.stdout == "cat\t3\t2\t1.288\n"
    assert "7 tokens, 4 types, 2 seen once" in result.stderr


def test_with_labels_vocab_says_which_each_entry_favours(hotbag):
    found = records(hotbag("vocab", "-", "--json", "--label=1", stdin="s | win win\nh | lunch win"))
    assert [(row["label"], row["lead"]) for row in found] == [
        ("h", pytest.approx(log(2))),
        ("s", pytest.approx(log(3 / 2))),
    ]


@pytest.mark.skipif(not IN_CI, reason="it downloads a tokenizer")
def test_a_command_that_names_a_model_downloads_it(hotbag, monkeypatch, tmp_path):
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "models"))
    result = hotbag("tokens", "Hello world", "--tokenizer", "bert", "--json")
    assert ("downloading" in result.stderr, records(result)[0]["ids"]) == (True, [7592, 2088])
