"""`tf_idf.py` for every row of a matrix."""

import numpy as np
from scipy.sparse import csr_matrix

from encoders.counting.array_tally import holders_of
from encoders.counting.arrays import Matrix, Numbers
from encoders.settings import Settings
from encoders.tf_idf import FORMULAS, Frequencies
from encoders.vocabulary import Vocabulary


def rarities(counts: Matrix, settings: Settings) -> Numbers:
    """The idf of each column, among these rows."""
    return _idf(holders_of(counts), counts.shape[0], settings)


def idf_of(frequencies: Frequencies, vocabulary: Vocabulary) -> Numbers:
    """The idf of each slot, from document frequencies by key."""
    holders = np.zeros(len(vocabulary), np.int64)
    holders[list(vocabulary.known.values())] = [frequencies.df.get(k, 0) for k in vocabulary.known]
    return _idf(holders, frequencies.sentences, vocabulary.settings)


def weigh_matrix(counts: Matrix, settings: Settings, idf: Numbers | None = None) -> Matrix:
    """Counts, binary or TF-IDF. The idf is that of these rows, unless it is given."""
    if settings.weighting == "counts":
        return counts
    if settings.weighting == "binary":
        return _with_cells(counts, np.sign(counts.data))
    formula = FORMULAS[settings.tfidf]
    idf = rarities(counts, settings) if idf is None else idf
    tf = np.array([0.0, *map(formula.tf, range(1, counts.data.max(initial=0) + 1))])
    weights = _with_cells(counts, tf[counts.data] * idf[counts.indices])
    weights.eliminate_zeros()
    if formula.scaled:
        sizes = np.diff(weights.indptr)
        is_filled = sizes > 0
        squares = np.add.reduceat(weights.data**2, weights.indptr[:-1][is_filled])
        weights.data /= np.sqrt(squares).repeat(sizes[is_filled])
    return weights


def _idf(holders: Numbers, sentences: int, settings: Settings) -> Numbers:
    distinct, which = np.unique(holders, return_inverse=True)
    formula = FORMULAS[settings.tfidf]
    idf: Numbers = np.array([formula.rarity(df, sentences) for df in distinct.tolist()], float)
    return idf[which]


def _with_cells(like: Matrix, cells: Numbers) -> Matrix:
    return csr_matrix((cells, like.indices.copy(), like.indptr.copy()), shape=like.shape)
