"""Of thousands of words a screen has room for a few. Choose those that show the idea best."""

from functools import lru_cache
from itertools import chain, islice, zip_longest
from typing import NamedTuple

import numpy as np

from encoders.matrix.word_vectors import WordVectors
from encoders.text.stop_words import stop_list

MOST_WORDS = 250
_STOP_WORDS = frozenset(stop_list("basic"))
_UNLIKE, _ALIKE = 0.3, 0.5  # cosines
_MOST_BLOCKS = 8
_BLOCK_ROWS, _BLOCK_COLUMNS = 5, 20


class Block(NamedTuple):
    """A word and its nearest, with the neighbours that make them alike, the most telling first."""

    rows: list[int]
    columns: list[int]


def is_dull(word: str) -> bool:
    return word in _STOP_WORDS or word.isdigit()


@lru_cache(maxsize=2)
def worth_showing(vectors: WordVectors) -> list[int]:
    """The commonest words' rows. First come those that have a stand-in, as cat has kitten: a
    word that keeps the same company, without being drawn to the word itself."""
    company = vectors.company
    usable = (row for row, word in enumerate(company.words) if not is_dull(word))
    rows = list(islice(filter(vectors.has_direction.__getitem__, usable), MOST_WORDS))
    if len(rows) < 10:
        rows = np.flatnonzero(vectors.has_direction).tolist()[:MOST_WORDS]
    directions = vectors.directions[rows]
    are_apart = (company.ppmi(rows)[:, rows].toarray() == 0) & ~np.eye(len(rows), dtype=bool)
    likeness = (directions @ directions.T * are_apart).max(axis=1, initial=0)
    merit = likeness * np.log1p([company.seen[row] for row in rows])
    return [rows[number] for number in np.argsort(-merit, kind="stable")]


@lru_cache(maxsize=2)
def blocks_worth_showing(vectors: WordVectors) -> list[Block]:
    """Each is unlike all those before it."""
    blocks: list[Block] = []
    others = np.array(worth_showing(vectors), int)
    while len(others) and len(blocks) < _MOST_BLOCKS:
        blocks.append(_block(vectors, int(others[0])))
        cosines = vectors.directions[others] @ vectors.directions[blocks[-1].rows].T
        others = others[cosines.max(axis=1) < _UNLIKE]
    return blocks


def blocks_from(vectors: WordVectors, row: int, height: int) -> list[Block]:
    """A word's own block, and then others to set it off, with up to `height` rows in all."""
    first, size = _block(vectors, row), 3 if height < 10 else 4
    own = vectors.directions[first.rows].T
    others = blocks_worth_showing(vectors)
    unlike = [each for each in others if (vectors.directions[each.rows[0]] @ own).max() < _ALIKE]
    blocks: list[Block] = []
    taken: set[int] = set()
    for rows, columns in [first, *unlike]:
        room = height - len(taken)
        if rows := [row for row in rows if row not in taken][: room if room < size + 2 else size]:
            blocks.append(Block(rows, columns))
            taken.update(rows)
    return blocks


def columns_by_need(vectors: WordVectors, blocks: list[Block]) -> dict[int, int]:
    """Each column with the number of its block. The blocks take turns, and the first gets two.

    The very first is the word's commonest neighbour, which PPMI is there to put down.
    """
    chosen = {int(vectors.company.counts[blocks[0].rows[:1]].toarray().argmax()): 0}
    ranked = [[(column, n) for column in block.columns] for n, block in enumerate(blocks)]
    turns = [ranked[0][0::2], ranked[0][1::2], *ranked[1:]]
    for column, number in filter(None, chain.from_iterable(zip_longest(*turns))):
        chosen.setdefault(column, number)
    return chosen


def _block(vectors: WordVectors, row: int) -> Block:
    nearest = vectors.nearest_rows(vectors.directions[row], _BLOCK_ROWS - 1, [row])
    rows = [row, *(other for other, _ in nearest)]
    company, closest = vectors.company, rows[:3]
    strengths = company.ppmi(closest).toarray() * np.sqrt(company.counts[closest].toarray())
    shared = np.sqrt(strengths).sum(axis=0) + np.sqrt(strengths[0])
    columns = np.flatnonzero(shared)
    return Block(
        rows, columns[np.argsort(-shared[columns], kind="stable")[:_BLOCK_COLUMNS]].tolist()
    )
