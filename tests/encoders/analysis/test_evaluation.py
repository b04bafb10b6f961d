from pathlib import Path

import pytest
from sklearn.metrics import precision_recall_fscore_support

from encoders import InputError
from encoders.analysis.evaluation import copies, hold_out, judge
from encoders.naive_bayes import NaiveBayes

MODEL = NaiveBayes.train([("a", {}), ("b", {}), ("b", {}), ("c", {})])


def test_the_figures_are_scikit_learns():
    truths, verdicts = "aaaabbbcccccc", "aabcbbaccccab"
    table = judge(MODEL, zip(range(13), truths.upper(), verdicts, strict=True))
    expected = precision_recall_fscore_support(list(truths), list(verdicts), average=None)
    for ours, theirs in zip((table.precision, table.recall, table.f1), expected, strict=False):
        assert list(map(ours, "abc")) == pytest.approx(theirs)
    assert (table.accuracy, table.baseline) == (8 / 13, 3 / 13)
    assert (table.mistakes, table.rows["c", "a"]) == ([2, 3, 6, 11, 12], [11])


def test_rows_that_share_no_label_with_training_are_refused():
    with pytest.raises(InputError, match=r"\(x\).*\(a, b, c\)"):
        judge(MODEL, [(0, "x", "a")])


def test_some_held_out_messages_have_a_copy_in_training(sms):
    rows = [line.split("\t", 1) for line in Path(sms).read_text().rstrip("\n").split("\n")[1:]]
    held = hold_out([label for label, _ in rows], 0.2)
    trained = [text for row, (_, text) in enumerate(rows) if row not in held]
    assert (copies([rows[row][1] for row in held], trained), len(held)) == (133, 1114)
