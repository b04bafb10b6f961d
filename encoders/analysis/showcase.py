"""Of thousands of words a screen has room for a few. Choose those that show the idea best."""

from functools import lru_cache
from itertools import chain, islice, zip_longest

import numpy as np

from encoders.matrix.company import Company
from encoders.matrix.word_vectors import WordVectors
from encoders.text.stop_words import stop_list

MOST_WORDS = 250
DULL = frozenset(stop_list("basic"))
_UNLIKE = 0.25  # a cosine


@lru_cache(maxsize=1)
def worth_showing(vectors: WordVectors) -> list[int]:
    """The commonest words' rows. First come those that have a stand-in, as cat has kitten: a
    word that keeps the same company, without being drawn to the word itself."""
    company = vectors.company
    usable = (row for row, word in enumerate(company.words) if word not in DULL)
    rows = list(islice(filter(vectors.has_direction.__getitem__, usable), MOST_WORDS))
    if len(rows) < 10:
        rows = np.flatnonzero(vectors.has_direction).tolist()[:MOST_WORDS]
    directions = vectors.directions[rows]
    are_apart = (company.ppmi(rows)[:, rows].toarray() == 0) & ~np.eye(len(rows), dtype=bool)
    likeness = (directions @ directions.T * are_apart).max(axis=1, initial=0)
    merit = likeness * np.log1p([company.seen[row] for row in rows])
    return [rows[number] for number in np.argsort(-merit, kind="stable")]


def like_rows(vectors: WordVectors, row: int, count: int, size: int) -> list[list[int]]:
    """`count` rows: a word with its nearest, then other such groups, each unlike the rest."""
    others = worth_showing(vectors)
    groups: list[list[int]] = []
    while count > 0:
        taken = list(chain.from_iterable(groups))
        wanted = (count if count < size + 2 else size) - 1
        nearest = vectors.nearest_rows(vectors.directions[row], wanted, [row, *taken])
        groups.append([row, *(other for other, _ in nearest)])
        count -= len(groups[-1])
        cosines = vectors.directions[others] @ vectors.directions[taken + groups[-1]].T
        unlike = np.flatnonzero(cosines.max(axis=1) < _UNLIKE)
        if not len(unlike):
            break
        row = others[unlike[0]]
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
