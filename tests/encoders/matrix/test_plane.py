from math import dist

import numpy as np
import pytest

from encoders.matrix.plane import lay_out


def topics(count, each, seed=0):
    """Words such as t2w5, whose vectors lie about the axis of their topic."""
    words = [f"t{topic}w{n}" for topic in range(count) for n in range(each)]
    rows = np.eye(20)[:count].repeat(each, axis=0)
    rows += np.random.default_rng(seed).normal(0, 0.08, rows.shape)
    return words, rows / np.linalg.norm(rows, axis=1, keepdims=True)


def nearest(plane, spot, without):
    return min(plane.spots.keys() - {without}, key=lambda w: dist(plane.spots[w][:2], spot[:2]))


def test_each_word_lies_beside_one_of_its_topic():
    plane = lay_out(*topics(8, 10))
    assert all(nearest(plane, spot, word)[:2] == word[:2] for word, spot in plane.spots.items())


def test_only_a_word_whose_neighbours_change_moves_however_the_axes_turn():
    words, rows = topics(8, 10)
    before = lay_out(words, rows)
    rows[0] = rows[-1]
    after = lay_out(words[::-1], -rows[::-1, ::-1], before)
    shifts = {word: dist(after.spots[word][:2], before.spots[word][:2]) for word in words}
    assert [word for word in words if shifts[word] > 0.15] == ["t0w0"]
    assert not any(shifts[word] for word in words[10:70])
    assert nearest(after, after.spots["t0w0"], "t0w0").startswith("t7")
    assert list(after.spots) == list(before.spots)


def test_a_word_that_was_not_laid_out_lies_by_its_nearest():
    words, rows = topics(8, 10)
    plane = lay_out(words[1:], rows[1:])
    assert nearest(plane, plane.spot_of(words[0], rows[0]), None).startswith("t0")


def test_many_new_words_get_room_and_the_map_does_not_turn():
    words, rows = topics(8, 10)
    before = lay_out(words[:60], rows[:60])
    after = lay_out(words, rows[:, ::-1], before)
    assert all(nearest(after, after.spots[word], word)[:2] == word[:2] for word in words)
    shifts = [dist(after.spots[word][:2], before.spots[word][:2]) for word in words[:60]]
    assert np.mean(shifts) < 0.15


@pytest.mark.parametrize("count", [0, 1, 2, 3])
def test_few_and_equal_words_have_a_spot(count):
    plane = lay_out(list("abc")[:count], np.ones((count, 1)))
    assert len(plane.spots) == count
    assert all(0 <= x <= 1 and 0 <= y <= 1 for x, y, _ in plane.spots.values())
