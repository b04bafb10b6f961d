"""Text to numbers, one idea a file. Start with `one_hot.py`, then `bag_of_words.py`.

>>> vocabulary = Vocabulary(["the", "cat", "sat", "on", "mat", "dog"])
>>> one_hot("cat", vocabulary)
Vector([0, 1, 0, 0, 0, 0])
>>> bag_of_words("The cat sat on the mat.", vocabulary)
Vector([2, 1, 1, 1, 1, 0])
"""

from encoders.bag_of_words import bag_of_words
from encoders.counting.analyzer import tokenize
from encoders.errors import InputError
from encoders.one_hot import one_hot, switch_rows
from encoders.settings import Settings
from encoders.text.tokens import Token
from encoders.vector import Vector
from encoders.vocabulary import Vocabulary

__all__ = [
    "InputError",
    "Settings",
    "Token",
    "Vector",
    "Vocabulary",
    "bag_of_words",
    "one_hot",
    "switch_rows",
    "tokenize",
]
