"""Bag-of-words: count each vocabulary word in a sentence. It is the sum of the switch rows.

Adding forgets the order, so "dog bites man" and "man bites dog" fill the same bag.
"""

from collections import Counter
from collections.abc import Iterable

from encoders.counting.matching import count_keys, find_phrases, unknown_at
from encoders.vector import Vector
from encoders.vocabulary import as_vocabulary


def bag_of_words(sentence: str, vocabulary: Iterable[str]) -> Vector:
    """How often each entry occurs. Words without an entry are reported, not lost.

    >>> bag_of_words("The dog sat on the rug", ["the", "cat", "sat", "on", "mat", "dog"])
    Vector([2, 0, 1, 1, 0, 1], unknown={'rug': 1})
    """
    vocabulary = as_vocabulary(vocabulary)
    analyzer = vocabulary.analyzer
    words = analyzer.words(sentence)
    terms = analyzer.stems(words)
    phrases = find_phrases(terms, vocabulary)

    slots = vocabulary.known
    counts = {slots[key]: count for key, count in count_keys(terms, phrases, vocabulary).items()}
    unknown = Counter(words[at] for at in unknown_at(terms, phrases, vocabulary))
    return Vector(len(vocabulary), counts, dict(unknown))
