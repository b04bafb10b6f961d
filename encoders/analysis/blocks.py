"""Choose a corner of the word × word table in which like words show as blocks."""

from itertools import chain, zip_longest

import numpy as np

from encoders.matrix.company import Company
from encoders.matrix.word_vectors import WordVectors

_COMMON = 300  # the words to choose other groups from, or twice as many in a large text
_UNLIKE = 0.25  # a cosine


def like_rows(vectors: WordVectors, row: int, count: int, size: int) -> list[list[int]]:
    """A word with its nearest, then other groups that are alike within and unlike the rest."""
    common = vectors.directions[:_COMMON]
    cosines = common @ common.T
    closeness = (
        np.sort(cosines, axis=1)[:, -size:].sum(axis=1)
        * np.log1p(vectors.company.seen[:_COMMON]) ** 0.25
    )
    groups: list[list[int]] = []
    while count > 0:
        taken = list(chain.from_iterable(groups))
        wanted = (count if count < size + 2 else size) - 1
        nearest = vectors.nearest_rows(vectors.directions[row], wanted, [row, *taken])
        groups.append([row, *(other for other, _ in nearest)])
        count -= len(groups[-1])
        likeness = (common @ vectors.directions[taken + groups[-1]].T).max(axis=1)
        merit = closeness * (likeness < _UNLIKE)
        if merit.max() <= 0:
            break
        row = int(merit.argmax())
    return groups


def telling_columns(company: Company, groups: list[list[int]], count: int) -> list[tuple[int, int]]:
    """Columns, the most needed first, each with the number of the group that it tells of.

    The very first is the first group's commonest neighbour, which PPMI is there to put down.
    """
    ranked = []
    for number, rows in enumerate(groups):
        strengths = company.ppmi(rows).multiply(company.counts[rows].sqrt()).toarray()
        shared = np.sqrt(strengths).sum(axis=0) + np.sqrt(strengths[0])
        columns = np.flatnonzero(shared)
        best = columns[np.argsort(-shared[columns], kind="stable")[:count]]
        ranked.append([(column, number) for column in best.tolist()])
    chosen = {int(company.counts[groups[0][:1]].toarray().argmax()): 0}
    turns = [ranked[0][0::2], ranked[0][1::2], *ranked[1:]]  # the first group gets two
    for column, number in filter(None, chain.from_iterable(zip_longest(*turns))):
        chosen.setdefault(column, number)
    return list(chosen.items())[:count]
