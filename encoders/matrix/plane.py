"""Word vectors on a plane: like words near each other. Far distances there mean nothing.

Some words are laid out once, by t-SNE, and become landmarks. From then on every word lies where
its nearest landmarks pull it. So an edit moves only the words whose neighbours it changes.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from math import dist
from typing import NamedTuple

import numpy as np

from encoders.counting.arrays import Numbers

# A neighbour pulls by its cosine to a power: a low one to lay out, so that whole topics gather,
# and a high one to place a word, so that it joins its nearest.
_BROAD, _SHARP = 2, 8
_NEIGHBOURS = 25  # only so many pull in the layout: in some embeddings all words are a bit alike
_STEPS = 200
_GROUPS = 18
_UNNOTICED = 0.04  # of the plane's width; a word does not move for less
_MOST_CHANGED = 0.2  # with a larger share of the words new or moved, all are laid out again


class Spot(NamedTuple):
    x: float  # from 0 to 1, as is y
    y: float
    group: int  # of words with like vectors


@dataclass(frozen=True, eq=False)
class Landmarks:
    words: list[str]
    places: Numbers
    pulled_to: Numbers  # by the others, when they were laid out
    groups: Numbers


@dataclass(frozen=True, eq=False)
class Plane:
    spots: dict[str, Spot]  # the landmarks first, in an order that lasts
    landmarks: Landmarks
    directions: Numbers  # of the landmarks, as they are now; zeros for a word that has gone

    @cached_property
    def shifts(self) -> dict[str, float]:
        """The words that have left the place that they were laid out at, the farthest first.

        A new word has come all the way across.
        """
        homes = dict(zip(self.landmarks.words, self.landmarks.places.tolist(), strict=True))
        shifts = {w: dist(homes[w], s[:2]) if w in homes else 1 for w, s in self.spots.items()}
        return {w: shifts[w] for w in sorted(shifts, key=lambda w: -shifts[w]) if shifts[w]}

    def spot_of(self, word: str, direction: Numbers) -> Spot:
        """For any word, also one that was not asked for at first."""
        if word in self.spots:
            return self.spots[word]
        return _spots([word], direction[None], self.landmarks, self.directions)[word]


def lay_out(words: Sequence[str], directions: Numbers, before: Plane | None = None) -> Plane:
    """`directions` has a row of length 1 for each word. What `before` shows stays, if it can."""
    if not words:
        return Plane({}, Landmarks([], directions, directions, directions), directions)
    start = None
    if before and 2 * len(before.spots.keys() & words) > len(words):
        plane = _among(before.landmarks, words, directions)
        if len(plane.shifts) <= _MOST_CHANGED * len(words):
            return plane
        start = np.array([plane.spots[word][:2] for word in words])
    cosines = directions @ directions.T * (1 - np.eye(len(words)))
    first = _widest_view(directions) if start is None else start
    floor = np.sort(cosines)[:, -_NEIGHBOURS - 1, None] if len(words) > 2 * _NEIGHBOURS else 0
    places = _t_sne(_pulls(cosines - floor, _BROAD), first, is_afresh=start is None)
    marks = Landmarks(
        list(words), places, _pulls(cosines, _SHARP) @ places, _groups(directions, places)
    )
    return _among(marks, words, directions)


def _among(marks: Landmarks, words: Sequence[str], directions: Numbers) -> Plane:
    rows = {word: row for row, word in enumerate(words)}
    with_zeros = np.vstack([directions, np.zeros(directions.shape[1])])
    of_marks = with_zeros[[rows.get(word, -1) for word in marks.words]]
    in_order = [word for word in dict.fromkeys([*_by_turns(marks), *words]) if word in rows]
    spots = _spots(in_order, directions[[rows[word] for word in in_order]], marks, of_marks)
    return Plane(spots, marks, of_marks)


def _by_turns(marks: Landmarks) -> list[str]:
    """Two of each group, then two more: if only the first get labels, every group has some."""
    counters = [count() for _ in range(_GROUPS)]
    turns = {word: next(counters[marks.groups[n]]) // 2 for n, word in enumerate(marks.words)}
    return sorted(turns, key=turns.__getitem__)


def _spots(
    words: list[str], directions: Numbers, marks: Landmarks, of_marks: Numbers
) -> dict[str, Spot]:
    numbers = {word: number for number, word in enumerate(marks.words)}
    own = np.array([numbers.get(word, -1) for word in words])
    is_other = own[:, None] != np.arange(len(marks.words))
    pulls = _pulls(directions @ of_marks.T * is_other, _SHARP)
    pulled_to = pulls @ marks.places
    groups = (pulls @ np.eye(_GROUPS)[marks.groups]).argmax(axis=1)
    spots = {}
    for word, number, place, group in zip(words, own, pulled_to, groups, strict=True):
        if number >= 0:
            shift = place - marks.pulled_to[number]
            is_still = np.hypot(*shift) < _UNNOTICED
            place = marks.places[number] + shift * (not is_still)
            group = marks.groups[number] if is_still else group
        x, y = place.clip(0, 1).tolist()
        spots[word] = Spot(x, y, int(group))
    return spots


def _pulls(cosines: Numbers, power: int) -> Numbers:
    """Each row adds up to 1. A word that is like no other is pulled by all alike."""
    pulls = cosines.clip(0.003) ** power
    return np.asarray(pulls / pulls.sum(axis=1, keepdims=True))


def _widest_view(directions: Numbers) -> Numbers:
    """The two principal components, near the middle of the plane, and no two words on one spot."""
    places = np.random.default_rng(0).normal(0.5, 0.005, (len(directions), 2))
    components = np.linalg.svd(directions - directions.mean(axis=0), full_matrices=False)[0][:, :2]
    places[:, : components.shape[1]] += components / 10
    return places


def _t_sne(pulls: Numbers, places: Numbers, is_afresh: bool) -> Numbers:
    """Neighbours pull, and all words push each other away. Places are from 0 to 1."""
    size = np.array([1.2, 0.8], np.float32) * len(places) ** 0.5
    wanted = ((pulls + pulls.T) / 2).astype(np.float32)
    points = (places * size).astype(np.float32)
    speed = np.zeros_like(points)
    for step in range(_STEPS if is_afresh else _STEPS // 4):
        x, y = points.T
        nearness = 1 / (1 + (x[:, None] - x) ** 2 + (y[:, None] - y) ** 2)
        eagerness = 4 if is_afresh and step < _STEPS // 4 else 1  # at first, let groups gather
        forces = (wanted * eagerness - nearness * (len(places) / nearness.sum())) * nearness
        speed = 0.8 * speed + 0.2 * (forces @ points - forces.sum(axis=1)[:, None] * points)
        points = (points + speed).clip(0, size)
    low, high = points.min(axis=0), points.max(axis=0)
    return np.asarray(((points - low + 1e-6) / (high - low + 2e-6)).astype(float).clip(0, 1))


def _groups(directions: Numbers, places: Numbers) -> Numbers:
    """K-means by cosine. Groups are numbered from left to right, so that neighbours' differ."""
    cosines = directions @ directions.T
    seeds, covered = [], np.zeros(len(directions))
    for _ in range(min(_GROUPS, 1 + len(directions) // 5)):
        seeds.append(int(((cosines - covered).clip(0) ** 2).sum(axis=1).argmax()))
        covered = np.maximum(covered, cosines[seeds[-1]])
    centres = directions[seeds]
    for _ in range(5):
        members = np.eye(len(seeds))[(directions @ centres.T).argmax(axis=1)]
        centres = members.T @ directions
        centres /= np.linalg.norm(centres, axis=1, keepdims=True).clip(1e-9)
    middles = members.T @ places[:, 0] / members.sum(axis=0).clip(1)
    return np.asarray(middles.argsort().argsort()[members.argmax(axis=1)])
