"""Where words begin and end. ICU knows, also in Chinese, Japanese and Thai, which write no spaces.

`boundaries_elsewhere.py` runs this file as a script, so it imports nothing of ours.
"""

import re
import sys
from itertools import batched

from icu4py.breakers import WordBreaker
from icu4py.locale import Locale

_ANY_LANGUAGE = Locale("en")  # fixed, so that the machine's locale changes no result
_COLOUR_CODE = re.compile(r"\x1b(?:\[[0-9;:]*[mK]|\(B)")
_UNSEEN = "\u2060"  # stands in for a colour code: it parts no word, and folding drops it


def segments(text: str) -> list[str]:
    """Cut text at its word boundaries. Nothing is dropped yet.

    >>> segments("can't,3.14")
    ["can't", ',', '3.14']
    """
    if text.isascii() and text.isalnum():  # no boundary inside, and a breaker is dear to make
        return [text]
    return list(WordBreaker(text, _ANY_LANGUAGE))


def spaced(lines: str) -> str:
    """The text with a blank at each boundary."""
    return " ".join(segments(hide_colour_codes(lines)))


def hide_colour_codes(text: str, *, keep_places: bool = False) -> str:
    """Swap each terminal colour code for an invisible character, or for as many as it has."""
    if keep_places:
        return _COLOUR_CODE.sub(lambda code: _UNSEEN * len(code[0]), text)
    return _COLOUR_CODE.sub(_UNSEEN, text)


if __name__ == "__main__":
    batches = batched(sys.stdin.buffer.readlines(), 1_000, strict=False)
    sys.stdout.buffer.write(b"".join(spaced(b"".join(some).decode()).encode() for some in batches))
