import random
from pathlib import Path

import numpy as np
import pytest
from scipy.sparse import load_npz
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB

from encoders.files.fitted import load
from tests.tui.cli.printed import records, refusal


def made_up(rows, seed):
    chance = random.Random(seed)
    words = [f"word{number}" for number in range(300)]
    weights = [1 / rank for rank in range(1, 301)]
    texts = [" ".join(chance.choices(words, weights, k=20)) for _ in range(rows)]
    return chance.choices("abc", k=rows), texts


@pytest.mark.parametrize("rows", [40, 14_000], ids=["plain", "on the matrix"])
def test_a_fitted_workspace_equals_scikit_learn_on_new_texts(hotbag, write, rows):
    (labels, texts), (_, new) = made_up(rows, 1), made_up(rows // 3, 2)
    train = write(
        "t.csv", "label,text\n" + "\n".join(map(",".join, zip(labels, texts, strict=True)))
    )
    options = ["--tokenizer=sklearn", "--ngrams=1-2", "--min-docs=2", "--smoothing=0.5"]
    hotbag("fit", train, "-o", "m.hotbag", *options)
    same = {"ngram_range": (1, 2), "min_df": 2}

    counter = CountVectorizer(**same)
    model = MultinomialNB(alpha=0.5).fit(counter.fit_transform(texts), labels)
    found = records(
        hotbag("classify", "m.hotbag", "--predict", write("n.txt", "\n".join(new)), "--json")
    )
    probabilities = [list(row["probabilities"].values()) for row in found]
    assert np.allclose(probabilities, model.predict_proba(counter.transform(new)))

    hotbag("encode", "n.txt", "--vocab", "m.hotbag", "--as", "tfidf", "-o", "n.npz")
    expected = TfidfVectorizer(**same).fit(texts).transform(new)
    assert abs(load_npz("n.npz") - expected).max() < 1e-12


@pytest.fixture
def fitted(hotbag, write):
    train = write("t.txt", "spam | win win\nham | lunch win\nham | lunch\n")
    hotbag("fit", train, "-o", "m.hotbag", "--tfidf", "gensim", "--max-words", "5")
    return "m.hotbag"


def test_it_holds_its_weighting_and_frequencies(hotbag, fitted):
    (row,) = records(hotbag("encode", "-", "--vocab", fitted, "--format=jsonl", stdin="win win"))
    assert row["vector"] == {"win": 1.0}  # by its own frequencies, log2(1/1) would leave nothing
    assert records(hotbag("compare", "win", "win", "--vocab", fitted, "--json"))[0]["cosine"] == 1
    (hit,) = records(hotbag("search", "win", "-", "--vocab", fitted, "--json", stdin="win"))
    assert hit["score"] == pytest.approx(np.log(1 + 1.5 / 2.5) / (1 + 1.5 * (0.25 + 0.75 * 3 / 5)))
    assert hotbag("vocab", fitted, "--counts").stdout.split()[:3] == ["lunch", "2", "2"]


@pytest.mark.parametrize(
    "option", ["--keep-case", "--stem=english", "--max-words=1", "--vocab=t.txt"]
)
def test_it_refuses_what_would_change_its_tokens_or_entries(hotbag, fitted, option):
    assert option.split("=")[0] in refusal(hotbag("classify", fitted, "win", option))


def test_it_takes_what_changes_neither(hotbag, fitted):
    result = hotbag("classify", fitted, "lunch", "--max-words=5", "--smoothing=0")
    assert result.stdout.startswith("ham 100.0%")
    assert "1 of 1 right" in hotbag("classify", fitted, "--test=-", stdin="ham | lunch").stdout
    assert "--test" in refusal(hotbag("classify", fitted, "--holdout=0.5"))


def test_a_stray_bar_makes_no_labels(hotbag, write):
    result = hotbag("fit", write("t.txt", "a | b\nc | d\ne\nf\ng"), "-o", "m")
    assert "2 of 5" in result.stderr
    assert (load("m.hotbag").classifier, len(load("m.hotbag").vocabulary)) == (None, 7)
    assert "without labels" in refusal(hotbag("classify", "m.hotbag", "a"))


def test_a_table_needs_no_labels(hotbag, write):
    hotbag("fit", write("t.csv", "text\na | b\nc | d"), "-o", "m")
    assert list(load("m.hotbag").vocabulary) == ["a", "b", "c", "d"]


def test_it_never_replaces_its_input(hotbag, fitted):
    before = Path(fitted).read_bytes()
    assert "is an input" in refusal(hotbag("fit", "t.txt", "--vocab", fitted, "-o", fitted))
    assert Path(fitted).read_bytes() == before


def test_why_answers_from_the_fitted_counts(hotbag, fitted):
    (found,) = records(hotbag("why", "Win", fitted, "--json"))
    assert (found["index"], found["count"], found["sentences"]) == (1, 3, 2)
    assert "--max-words 5" in hotbag("why", "new", "-", "--vocab", fitted, stdin="new").stdout
    assert "--ngrams 1," in hotbag("why", "win win", fitted).stdout
    assert "Fit again with --" in hotbag("why", "win!", fitted).stdout
