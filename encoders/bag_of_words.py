"""Bag-of-words: count each vocabulary word in a sentence. It is the sum of the switch rows.

Adding forgets the order, so "dog bites man" and "man bites dog" fill the same bag.
`Vocabulary.bag` gives the same sum without making the rows, which matters for a book.
"""

from collections.abc import Iterable

from encoders.one_hot import switch_rows
from encoders.vector import Vector
from encoders.vocabulary import as_vocabulary


def bag_of_words(sentence: str, vocabulary: Iterable[str]) -> Vector:
    """How often each entry occurs. Words without an entry are reported, not lost.

    >>> bag_of_words("The dog sat on the rug", ["the", "cat", "sat", "on", "mat", "dog"])
    Vector([2, 0, 1, 1, 0, 1], unknown={'rug': 1})
    """
    vocabulary = as_vocabulary(vocabulary)
    rows = [row.vector for row in switch_rows(sentence, vocabulary)]
    return Vector.sum(rows, size=len(vocabulary))
