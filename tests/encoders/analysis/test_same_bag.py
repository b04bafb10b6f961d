import pytest

from encoders import Settings
from encoders.analysis.same_bag import same_bag


@pytest.mark.parametrize(
    ("first", "second", "ngrams", "expected"),
    [
        ("ab", "ab", (1, 1), None),
        ("ab", "ac", (1, 1), ("they differ only in unknown words", "those words", None)),
        ("ab", "ba", (1, 2), ("word order is gone", "word pairs", None)),
        ("abaca", "acaba", (1, 2), ("word order is gone", "runs of 3 words", ("ngrams", (1, 3)))),
    ],
)
def test_the_cure_is_one_that_works(first, second, ngrams, expected):
    assert same_bag(first, second, Settings(ngrams=ngrams)) == expected
