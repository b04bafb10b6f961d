"""How the pieces of a sentence look, on every page that shows them."""

from tui.drawing.marks import COLOURS, colour
from tui.model.sentence import Sentence


def piece_colour(number: int) -> str:
    """By ID, so that a piece always looks the same. The last colour, red, means unknown."""
    return colour(number % (COLOURS - 1))


def is_continued(sentence: Sentence, word: int) -> bool:
    """Whether this piece follows the one before it with no space between."""
    if word == 0:
        return False
    start = sentence.token(word).start
    return start <= sentence.token(word - 1).end and not sentence.line[start].isspace()
