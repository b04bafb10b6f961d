"""One-hot: every word gets a switch of its own in a long row. One 1, and all else 0.

No word is then bigger than another, or closer to a third. None means anything, either.
"""

from collections.abc import Iterable
from typing import NamedTuple

from encoders.counting.matching import words_and_phrases
from encoders.vector import Vector
from encoders.vocabulary import Slots, as_vocabulary


def switch(key: str, vocabulary: Slots, unknown_as: str | None = None) -> Vector:
    """The row with this entry's switch on. With no such entry, there is no switch to turn on."""
    slot = vocabulary.slot_of(key)
    if slot is None:
        return Vector(len(vocabulary), unknown={} if unknown_as is None else {unknown_as: 1})
    return Vector(len(vocabulary), {slot: 1})


def one_hot(word: str, vocabulary: Iterable[str]) -> Vector:
    """The switch row of a word.

    >>> one_hot("apple", ["cat", "dog", "apple", "run"])
    Vector([0, 0, 1, 0])
    >>> one_hot("pear", ["cat", "dog", "apple", "run"])
    Vector([0, 0, 0, 0], unknown={'pear': 1})
    """
    vocabulary = as_vocabulary(vocabulary)
    return switch(vocabulary.key_of(word), vocabulary, unknown_as=word)


class SwitchRow(NamedTuple):
    word: str  # as it was typed
    vector: Vector

    def __radd__(self, total: Vector | int) -> Vector:
        """So that `sum(rows)` is their bag of words."""
        return total + self.vector


def switch_rows(sentence: str, vocabulary: Iterable[str]) -> list[SwitchRow]:
    """A switch row for each word of a sentence, and one for each phrase entry found in it.

    >>> for word, vector in switch_rows("Ice cream, please", ["ice", "ice cream"]):
    ...     print(word, vector)
    Ice Vector([1, 0])
    Ice cream Vector([0, 1])
    cream Vector([0, 0])
    please Vector([0, 0], unknown={'please': 1})
    """
    vocabulary = as_vocabulary(vocabulary)
    return [
        SwitchRow(found.typed, switch(found.key, vocabulary, found.unknown_as))
        for found in words_and_phrases(sentence, vocabulary)
    ]
