"""One timed call. `bulk.py` runs each in a new process, so that no word is cached."""

import re
import time
from pathlib import Path

import numpy as np
import polars as pl
import rustbpe
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer

from encoders import Settings, Vocabulary
from encoders.estimator import Vectorizer

MERGES = 5_000
WARM_UP = ["warm the code up", "but on other wörds"] * 2_000


def with_polars(lines):
    """A hand-written pipeline with scikit-learn's fixed pattern."""
    words = pl.Series(lines).str.to_lowercase().str.extract_all(r"\w\w+")
    bounds = np.cumulative_sum(words.list.len().to_numpy(), dtype=int, include_initial=True)
    flat = words.filter(words.list.len() > 0).explode()
    columns = flat.cast(pl.Enum(flat.unique().sort())).to_physical().to_numpy()
    matrix = csr_matrix((np.ones(len(columns), np.int64), columns, bounds))
    matrix.sum_duplicates()
    return matrix


def vectorizer(who, longest=1, tfidf=False, chars=False):
    ngrams = (1, longest)
    if who == "scikit-learn":
        kind = TfidfVectorizer if tfidf else CountVectorizer
        return kind(ngram_range=ngrams, analyzer="char_wb" if chars else "word")
    weighting = "tfidf" if tfidf else "counts"
    return Vectorizer(tokenizer="chars" if chars else who, ngrams=ngrams, weighting=weighting)


def fit_transform(who, lines, **options):
    return with_polars if who == "polars" else vectorizer(who, **options).fit_transform


def transform(who, lines, at_once, **options):
    """Fitted on other lines than it is given, as in a service."""
    fitted = vectorizer(who, **options).fit(lines[::2])
    del lines[::2]
    del lines[2_000 * at_once :]

    def run(lines):
        for start in range(0, min(len(lines), 2_000 * at_once), at_once):
            fitted.transform(lines[start : start + at_once])

    return run


def merges(who, lines):
    if who == "rustbpe":
        return lambda lines: rustbpe.Tokenizer().train_from_iterator(iter(lines), 256 + MERGES)
    return lambda lines: Vocabulary.learn(lines, Settings(tokenizer="bpe", merges=MERGES))


def kilobytes(field):
    return int(re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[1])


def measure(work, who, path, options):
    """Milliseconds, and megabytes added."""
    lines = Path(path).read_text("utf-8").split("\n")[:-1]
    run = work(who, lines, **options)
    run(WARM_UP)
    Path("/proc/self/clear_refs").write_text("5")  # forget the peak so far
    before, start = kilobytes("VmRSS"), time.perf_counter()
    run(lines)
    return (time.perf_counter() - start) * 1000, (kilobytes("VmHWM") - before) / 1000
