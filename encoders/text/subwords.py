"""Two ways to cut a word into pieces, and where in the word those pieces lie."""

from collections.abc import Iterator
from math import inf

from encoders.text.bpe import Ranks
from encoders.text.bpe_quickly import pieces_of
from encoders.text.tokens import Token

PAD = "␣"


def joined_pieces(word: str, lengths: tuple[int, int], ranks: Ranks) -> list[str]:
    return pieces_of(word, ranks)


def place_in_a_row(pieces: list[str]) -> Iterator[Token]:
    start = 0
    for piece in pieces:
        yield Token(piece, start, start + len(piece))
        start += len(piece)


def character_runs(word: str, lengths: tuple[int, int], ranks: Ranks) -> list[str]:
    """As scikit-learn's `char_wb`: pad the word, and take every run. Too short a word is one.

    >>> character_runs("cat", (3, 4), {})
    ['␣ca', '␣cat', 'cat', 'cat␣', 'at␣']
    """
    padded, (shortest, longest) = PAD + word + PAD, lengths
    size, shortest = len(padded), min(shortest, len(padded))
    return [
        padded[start:end]
        for start in range(size)
        for end in range(start + shortest, min(start + longest, size) + 1)
    ]


def place_runs(runs: list[str]) -> Iterator[Token]:
    """The first run starts on the padding. One no longer than the last starts a place on."""
    start, last_length = -2, inf
    for run in runs:
        start += len(run) <= last_length
        last_length = len(run)
        yield Token(run, start, start + len(run))
