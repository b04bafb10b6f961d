"""Byte-pair encoding: join the commonest neighbours, again and again, and words become pieces.

The vocabulary is the whole tokenizer: there is no end-of-word mark, and no other state. This is
the plain version. `bpe_quickly.py` gives the same answers for a book, or for a very long word.
"""

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from typing import Any, Protocol

Pair = tuple[str, str]


class Ranks(Protocol):
    """For each entry, something that is lower the earlier it stands: its slot, say."""

    def get(self, entry: str, /) -> Any: ...


def pieces_of(word: str, ranks: Ranks) -> list[str]:
    """Start from characters, and join the pair that makes the earliest entry, leftmost first.

    >>> pieces_of("lower", {"er": 0, "lo": 1, "low": 2})
    ['low', 'er']
    """
    pieces = list(word)
    while joins := [
        (rank, at)
        for at, (left, right) in enumerate(pairwise(pieces))
        if (rank := ranks.get(left + right)) is not None
    ]:
        _, at = min(joins)
        pieces[at : at + 2] = [pieces[at] + pieces[at + 1]]
    return pieces


def commonest_first(cut_words: list[tuple[list[str], int]]) -> list[tuple[Pair, int]]:
    """The neighbouring pairs in some (pieces, how often), with ties in code-point order.

    >>> commonest_first([(["c", "a", "t"], 2), (["a", "t"], 1)])
    [(('a', 't'), 3), (('c', 'a'), 2)]
    """
    pairs: Counter[Pair] = Counter()
    for pieces, count in cut_words:
        for pair in pairwise(pieces):
            pairs[pair] += count
    return sorted(pairs.items(), key=lambda counted: (-counted[1], counted[0]))


def characters_of(word_counts: Mapping[str, int]) -> list[str]:
    return sorted(set("".join(word_counts)))


def learn(word_counts: Mapping[str, int], merges: int) -> list[str]:
    """The characters, and then the joins in the order made.

    >>> learn({"cat": 2, "at": 1}, merges=2)
    ['a', 'c', 't', 'at', 'cat']
    """
    entries = characters_of(word_counts)
    for _ in range(merges):
        ranks = {entry: slot for slot, entry in enumerate(entries)}
        pairs = commonest_first([(pieces_of(w, ranks), n) for w, n in word_counts.items()])
        if not pairs:
            break
        (left, right), _count = pairs[0]
        entries.append(left + right)
    return entries
