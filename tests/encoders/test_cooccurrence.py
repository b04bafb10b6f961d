from math import log2

import pytest

from encoders.cooccurrence import Cell, count_pairs, ppmi


def test_ppmi_is_that_of_hand_arithmetic():
    counts = count_pairs([["a", "b"], ["a", "b"], ["a", "c"]], window=1)
    assert counts.total() == 6
    assert ppmi(counts)["a", "b"] == pytest.approx(log2((2 / 6) / (3 / 6 * 2 / 6)))


def test_a_window_reaches_both_ways_and_stays_inside_its_sentence():
    counts = count_pairs([list("abcde"), list("fg")], window=2)
    assert {neighbour for word, neighbour in counts if word == "d"} == {"b", "c", "e"}


def test_a_word_can_be_its_own_neighbour():
    assert count_pairs([["ha", "ha", "ha"]], window=1) == {("ha", "ha"): 4}


def test_fewer_meetings_than_by_chance_weigh_nothing():
    cell = Cell(together=1, row_total=4, column_total=5, total=10)
    assert (cell.by_chance, cell.pmi, cell.ppmi) == (2, -1, 0)
    assert cell.arithmetic() == "log2((1/10) / (4/10 × 5/10)) = -1.00, so 0"
    assert Cell(0, 4, 5, 10).ppmi == 0
