"""`bpe.py` at speed: a join touches only its own neighbours, and a heap knows the next one."""

from collections import defaultdict
from collections.abc import Mapping
from heapq import heapify, heappop, heappush, heapreplace
from itertools import pairwise
from typing import Any

from encoders.text import bpe
from encoders.text.bpe import Pair, Ranks

_LONG_WORD = 40  # the plain version's time grows as the square of a word's length


def pieces_of(word: str, ranks: Ranks) -> list[str]:
    if len(word) < _LONG_WORD:
        return bpe.pieces_of(word, ranks)
    end_of = {at: at + 1 for at in range(len(word))}  # each piece, by its start
    start_of = {at + 1: at for at in range(len(word))}  # and by its end
    joins: list[tuple[Any, int, int]] = []

    def offer(middle: int) -> None:
        if 0 < middle < len(word):
            start, end = start_of[middle], end_of[middle]
            if (rank := ranks.get(word[start:end])) is not None:
                heappush(joins, (rank, start, end))

    for middle in range(len(word)):
        offer(middle)
    while joins:
        _, start, end = heappop(joins)
        if start in end_of and end_of.get(end_of[start]) == end:
            del end_of[end_of[start]]
            end_of[start], start_of[end] = end, start
            offer(start)
            offer(end)
    return [word[start:end] for start, end in end_of.items()]


def learn(word_counts: Mapping[str, int], merges: int) -> list[str]:
    # All words lie in one row, with a blank between them. A piece is kept at the place of its
    # first character, and also of its last, where the piece on its right looks for it.
    row = list(f" {' '.join(word_counts)} ")
    starts_here = row.copy()
    ends_here = row
    weights = [0]
    for word, count in word_counts.items():
        weights += [count] * (len(word) + 1)

    places: defaultdict[Pair, list[int]] = defaultdict(list)  # where it is, or once was
    for at, pair in enumerate(pairwise(row)):
        places[pair].append(at)
    counts = defaultdict(int, {p: sum(map(weights.__getitem__, ats)) for p, ats in places.items()})
    queue = [(-count, pair) for pair, count in counts.items() if " " not in pair]
    heapify(queue)

    def join(left: str, right: str) -> set[Pair]:
        """Join a pair wherever it stands, and return the new pairs that this makes."""
        joined, made = left + right, set()
        left_size, right_size = len(left), len(right)
        for start in sorted(places.pop((left, right))):
            middle = start + left_size
            if starts_here[start] != left or starts_here[middle] != right:
                continue
            end, weight = middle + right_size, weights[start]
            before, after = ends_here[start - 1], starts_here[end]
            starts_here[start] = ends_here[end - 1] = joined
            starts_here[middle] = ""
            if before != " ":
                counts[before, left] -= weight
                counts[pair := (before, joined)] += weight
                places[pair].append(start - len(before))
                made.add(pair)
            if after != " ":
                counts[right, after] -= weight
                counts[pair := (joined, after)] += weight
                places[pair].append(start)
                made.add(pair)
        return made

    joins: list[str] = []
    while queue and len(joins) < merges:
        queued, pair = queue[0]
        if counts[pair] == -queued:
            heappop(queue)
            joins.append("".join(pair))
            for new in join(*pair):
                if counts[new]:
                    heappush(queue, (-counts[new], new))
        elif counts[pair]:  # it has lost some places to other joins since
            heapreplace(queue, (-counts[pair], pair))
        else:
            heappop(queue)
    return bpe.characters_of(word_counts) + joins
