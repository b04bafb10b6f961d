"""One-hot: every word gets a switch of its own in a long row. One 1, and all else 0.

No word is then bigger than another, or closer to a third. None means anything, either.
"""

from collections.abc import Iterable
from typing import NamedTuple

from encoders.counting.matching import find_phrases, unknown_at
from encoders.vector import Vector
from encoders.vocabulary import as_vocabulary


def one_hot(word: str, vocabulary: Iterable[str]) -> Vector:
    """The switch row of a word. A word outside the vocabulary has no switch to turn on.

    >>> one_hot("apple", ["cat", "dog", "apple", "run"])
    Vector([0, 0, 1, 0])
    >>> one_hot("pear", ["cat", "dog", "apple", "run"])
    Vector([0, 0, 0, 0], unknown={'pear': 1})
    """
    vocabulary = as_vocabulary(vocabulary)
    slot = vocabulary.slot(word)
    if slot is None:
        return Vector(len(vocabulary), unknown={word: 1})
    return Vector(len(vocabulary), {slot: 1})


class SwitchRow(NamedTuple):
    word: str  # as it was typed
    vector: Vector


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
    tokens = vocabulary.analyzer.tokens(sentence)
    terms = vocabulary.analyzer.stems([token.text for token in tokens])
    phrases = find_phrases(terms, vocabulary)
    unknown = set(unknown_at(terms, phrases, vocabulary))

    rows = []
    for first, length, key in sorted([(at, 1, term) for at, term in enumerate(terms)] + [*phrases]):
        switch = {vocabulary.known[key]: 1} if key in vocabulary.known else {}
        missed = {tokens[first].text: 1} if first in unknown else {}
        typed = sentence[tokens[first].start : tokens[first + length - 1].end]
        rows.append(SwitchRow(typed, Vector(len(vocabulary), switch, missed)))
    return rows
