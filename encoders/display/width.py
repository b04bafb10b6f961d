"""How many cells text takes in a terminal."""

import regex
from rich.cells import cell_len

from encoders.display.visible import FILLER, visible

_CHARACTER = regex.compile(r"\X")
_SPACING_MARK = regex.compile(r"\p{Mc}")
_SPACING_MARKS = regex.compile(r"\p{Mc}\p{M}*")


def characters(text: str) -> list[str]:
    r"""
    >>> len(characters("e\u0301👨‍👩‍👧🇫🇷"))
    3
    """
    return list(text) if text.isascii() else _CHARACTER.findall(text)


def width_of(text: str) -> int:
    """
    >>> width_of("cat"), width_of("猫"), width_of("सो")
    (3, 2, 2)
    """
    return len(text) if text.isascii() else cell_len(measurable(text))


def measurable(text: str) -> str:
    """Visible text that Rich measures as a terminal does. The fillers in it are never sent.

    Rich gives no cell to a vowel sign that stands beside its letter, as in Hindi, so the next
    letter would be drawn over it.
    """
    text = visible(text)
    if text.isascii():
        return text
    return _SPACING_MARKS.sub(lambda m: m[0] + FILLER * len(_SPACING_MARK.findall(m[0])), text)
