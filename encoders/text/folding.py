"""Folding: the spellings that count as one word."""

import re
import unicodedata
from functools import cache
from typing import Literal, NamedTuple

import regex

_INVISIBLE = regex.compile(
    r"""
    \p{Default_Ignorable_Code_Point}
    (?<! \p{ExtPict} [\p{EMod}\ufe0f]* \u200d (?=\p{ExtPict}) )  # glue inside an emoji stays,
    (?<! \U0001f3f4 [\U000e0020-\U000e007f]{1,32} )              # as do the tags of a flag
    """,
    regex.VERBOSE,
)
_FEW_LINES = re.compile("(?s:.{1,60}).*")
_DOTTED_I = re.compile("i\u0307+")
_UNDOTTED_CAPITAL_I = re.compile("I(?!\u0307)")
_IOTA_BELOW = re.compile("[\u0345\u1f80-\u1fff]")
_ACCENT = re.compile("[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\ufe20-\ufe2f]")


class Folding(NamedTuple):
    keep_case: bool = False
    strip_accents: bool = False
    is_turkish: bool = False  # there the small form of I is ı

    def lower(self, text: str) -> str:
        if self.is_turkish:
            text = _UNDOTTED_CAPITAL_I.sub("ı", text).replace("İ", "i")
        return text.lower()

    def simply(self, text: str) -> str:
        """Case and accents, and nothing else."""
        text = text if self.keep_case else self.lower(text)
        return without_accents(text) if self.strip_accents else text

    def fully(self, text: str) -> str:
        """Also ligatures, wide letters, curly apostrophes and what cannot be seen.

        >>> Folding().fully("ﬁn’s ΚΉΠΟΣ")
        "fin's κήπος"
        """
        if text.isascii():
            return self.simply(text)
        text = _normalized("NFKC", without_invisibles(text))
        if not self.keep_case:
            text = self.lower(text)
            text = _DOTTED_I.sub("i", text) if "\u0307" in text else text
        if self.strip_accents:
            if not self.keep_case:  # to Unicode, the iota under ᾳ is a letter and no accent
                text = _IOTA_BELOW.sub(lambda letter: letter[0].casefold(), text)
            text = without_accents(text)
        if self.strip_accents or _ACCENT.search(text):  # j with a caron is one character; J is not
            text = _normalized("NFKC", text)
        # NFKC takes the Thai and Lao vowel "am" apart, and ICU's dictionaries then miss the word.
        text = text.replace("\u0e4d\u0e32", "\u0e33").replace("\u0ecd\u0eb2", "\u0eb3")
        return text.replace("’", "'").replace("‘", "'")


def caseless(text: str) -> str:
    """Lower-case text as it is compared, which is not how anyone would spell it.

    >>> caseless("straße κήπος")
    'strasse κήποσ'
    """
    folded = text.casefold()
    return text if folded == text else _normalized("NFC", folded)


def without_invisibles(text: str) -> str:
    return text if text.isascii() else _INVISIBLE.sub("", text)


def without_accents(text: str) -> str:
    """Drop the accents of Latin, Greek and Cyrillic. Other scripts' marks spell the word.

    >>> without_accents("café बिल्ली")
    'cafe बिल्ली'
    """
    return text if text.isascii() else "".join(map(_bare, text))


def _normalized(form: Literal["NFC", "NFKC"], text: str) -> str:
    """A few lines at a time: one odd character makes Python go slowly over all that it is given."""
    if "\n" not in text:
        return unicodedata.normalize(form, text)
    return "".join([unicodedata.normalize(form, lines) for lines in _FEW_LINES.findall(text)])


@cache
def _bare(character: str) -> str:
    rest, accents = _ACCENT.subn("", unicodedata.normalize("NFD", character))
    is_symbol = unicodedata.category(character).startswith("S")  # ≠ is not an accented =
    return rest if accents and not is_symbol else character
