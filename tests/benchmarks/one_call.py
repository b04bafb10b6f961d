"""Time one fit_transform in this process, and print [milliseconds, megabytes added]."""

import re
import sys
import time
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import CountVectorizer


def with_polars(lines):
    """A hand-written pipeline with scikit-learn's fixed pattern."""
    words = pl.Series(lines).str.to_lowercase().str.extract_all(r"\w\w+")
    bounds = np.append(0, words.list.len().to_numpy().cumsum())
    flat = words.filter(words.list.len() > 0).explode()
    columns = flat.cast(pl.Enum(flat.unique().sort())).to_physical().to_numpy()
    matrix = csr_matrix((np.ones(len(columns), np.int64), columns, bounds))
    matrix.sum_duplicates()
    return matrix


def kilobytes(field):
    return int(re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[1])


who, path, longest = sys.argv[1:]
if who == "polars":
    import polars as pl

    count = with_polars
elif who == "scikit-learn":
    count = CountVectorizer(ngram_range=(1, int(longest))).fit_transform
else:
    from encoders.estimator import Vectorizer

    count = Vectorizer(tokenizer=who, ngrams=(1, int(longest))).fit_transform

with Path(path).open(encoding="utf-8") as file:
    lines = list(file)
count(["warm the code up", "but on other words"])
Path("/proc/self/clear_refs").write_text("5")  # forget the peak so far
before, start = kilobytes("VmRSS"), time.perf_counter()
count(lines)
print([(time.perf_counter() - start) * 1000, (kilobytes("VmHWM") - before) / 1000])
