"""Word vectors in word2vec's text format: the table's size, then a word and its numbers a line."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from encoders.counting.arrays import in_parallel, strings
from encoders.matrix.word_vectors import WordVectors

_ROWS_AT_ONCE = 1_000


def word2vec_text(vectors: WordVectors) -> Iterator[str]:
    """In parts. A row of zeros has no direction, so its word is left out."""
    rows, dimensions = np.flatnonzero(vectors.has_direction), vectors.table.shape[1]

    def lines(start: int) -> str:
        some = rows[start : start + _ROWS_AT_ONCE]
        values = vectors.table[some].ravel()
        numbers = pa.Array.from_buffers(pa.float32(), len(values), [None, pa.py_buffer(values)])
        # Arrow writes the shortest digits that read back the same, several times as fast as Python.
        digits = pa.FixedSizeListArray.from_arrays(numbers.cast(pa.string()), dimensions)
        joined = pc.binary_join(digits.cast(pa.list_(pa.string())), strings([" "])[0]).to_pylist()
        words = [vectors.company.words[row] for row in some]
        return "".join(f"{word} {row}\n" for word, row in zip(words, joined, strict=True))

    yield f"{len(rows)} {dimensions}\n"
    yield from in_parallel(lines, range(0, len(rows), _ROWS_AT_ONCE))
