"""Score every row of a matrix for a query, to find the few that are worth a closer look."""

import numpy as np

from encoders.bm25 import saturation
from encoders.counting.arrays import Numbers
from encoders.matrix import Matrix
from encoders.naive_bayes import PLACES


def bm25_scores(counts: Matrix, asked: dict[int, float], average_length: float) -> Numbers:
    """`asked` is the most that each slot of the query can earn."""
    lengths = counts @ np.ones(counts.shape[1], counts.dtype)
    found = counts[:, list(asked)].astype(float)
    found.data = saturation(found.data, lengths.repeat(np.diff(found.indptr)), average_length)
    return np.asarray(found @ np.array(list(asked.values())))


def cosine_scores(weights: Matrix, asked: dict[int, float]) -> Numbers:
    query = np.array(list(asked.values()))
    lengths = np.sqrt(weights.power(2) @ np.ones(weights.shape[1])) * np.linalg.norm(query)
    return np.asarray(weights[:, list(asked)] @ query / np.where(lengths, lengths, 1))


def best_rows(scores: Numbers, top: int) -> list[int]:
    matches = np.flatnonzero(scores)
    order = np.argsort(-scores[matches].round(PLACES), kind="stable")
    return list(matches[order[:top]].tolist())
