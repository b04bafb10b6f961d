"""Many texts at once: a SciPy matrix with a row for each text and a column for each entry."""

from encoders.counting.array_tally import holders_of
from encoders.counting.arrays import Matrix
from encoders.matrix.counts import count_matrix, count_with_unknown, learn_matrix
from encoders.matrix.weights import idf_of, rarities, weigh_matrix

__all__ = [
    "Matrix",
    "count_matrix",
    "count_with_unknown",
    "holders_of",
    "idf_of",
    "learn_matrix",
    "rarities",
    "weigh_matrix",
]
