"""The `words` tokenizer: Unicode's word boundaries, and one spelling for each word.

ICU finds the boundaries, also in Chinese, Japanese and Thai, which write no spaces.
"""

import unicodedata
from functools import cache

import regex
from icu4py.breakers import WordBreaker
from icu4py.locale import Locale

_ANY_LANGUAGE = Locale("en")  # fixed, so that the machine's locale changes no result
_COLOUR_CODE = regex.compile(r"\x1b(?:\[[0-9;:]*[mK]|\(B)")
_WORD_OR_EMOJI = regex.compile(r"[\p{L}\p{N}\u20e3]|(?![#*])\p{Emoji}")
_INVISIBLE = regex.compile(
    r"""
    ( (?<=\p{ExtPict}[\p{EMod}\ufe0f]*) \u200d (?=\p{ExtPict})  # glue inside an emoji stays,
    | (?<=\U0001f3f4) [\U000e0020-\U000e007f]+ )                # as do the tags of a flag
    | \p{Default_Ignorable_Code_Point}
    """,
    regex.VERBOSE,
)
_DOTTED_I = regex.compile("i\u0307+")
_ACCENT = regex.compile("[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\ufe20-\ufe2f]")


def hide_colour_codes(text: str) -> str:
    """Swap terminal colour codes for as many invisible characters, so that places hold."""
    if "\x1b" not in text:
        return text
    return _COLOUR_CODE.sub(lambda code: "\u2060" * len(code[0]), text)


def segments(text: str) -> list[str]:
    """Cut text at its word boundaries. Nothing is dropped yet.

    >>> segments("can't,3.14")
    ["can't", ',', '3.14']
    """
    if text.isascii() and text.isalnum():  # no boundary inside, and a breaker is dear to make
        return [text]
    return list(WordBreaker(text, _ANY_LANGUAGE))


def words_in(keep_case: bool, strip_accents: bool, segment: str) -> tuple[str, ...]:
    """The tokens in a segment: none for punctuation, and what is left once it is folded.

    >>> [words_in(False, False, segment) for segment in ("Straße", "!", "⑴")]
    [('strasse',), (), ('1',)]
    """
    if segment.isascii() and segment.isalnum():
        return (segment if keep_case else segment.lower(),)
    if not _WORD_OR_EMOJI.search(segment):
        return ()
    folded = _fold(segment, keep_case, strip_accents)
    pieces = [piece for chunk in folded.split() for piece in segments(chunk)]
    if pieces == [segment]:
        return (segment,)
    # Go on until nothing changes: a token must come out the same when it is typed back in.
    return tuple(word for piece in pieces for word in words_in(keep_case, strip_accents, piece))


def _fold(word: str, keep_case: bool, strip_accents: bool) -> str:
    word = unicodedata.normalize("NFKC", without_invisibles(word))
    if not keep_case:
        word = _DOTTED_I.sub("i", word.casefold())
    if strip_accents:
        word = without_accents(word)
    word = unicodedata.normalize("NFKC", word)
    # NFKC takes the Thai and Lao vowel "am" apart, and ICU's dictionaries then miss the word.
    word = word.replace("\u0e4d\u0e32", "\u0e33").replace("\u0ecd\u0eb2", "\u0eb3")
    return word.replace("’", "'").replace("‘", "'").strip("_")


def without_invisibles(text: str) -> str:
    return text if text.isascii() else _INVISIBLE.sub(lambda found: found[1] or "", text)


def without_accents(text: str) -> str:
    """Drop the accents of Latin, Greek and Cyrillic. Other scripts' marks spell the word.

    >>> without_accents("café बिल्ली")
    'cafe बिल्ली'
    """
    return text if text.isascii() else "".join(map(_bare, text))


@cache
def _bare(character: str) -> str:
    rest, accents = _ACCENT.subn("", unicodedata.normalize("NFD", character))
    is_symbol = unicodedata.category(character).startswith("S")  # ≠ is not an accented =
    return rest if accents and not is_symbol else character
