"""Short cuts for the `words` tokenizer: patterns of what needs no ICU, or no folding.

They change no result. Both Python's `re` and Arrow's RE2 read them, and neither knows these Unicode
properties, so the characters are spelled out. Tests hold them against every character.
"""

import re
from functools import cache

import regex

from encoders.text.tokens import ByLine

_JOINERS = "\u200c\u200d"  # Persian and Malayalam have them inside words; folding drops them


@cache
def plain_chunk() -> str:
    """Letters alone, in any script that writes spaces: that is one word."""
    letters = _ranges(r"[\p{WB=ALetter}\p{WB=HL}\p{WB=Numeric}]&&[\p{L}\p{Nd}]--\p{Hangul}")
    marks = _ranges(r"\p{Mn}\p{Mc}")
    return f"[{letters}][{letters}{marks}{_JOINERS}]*|[가-힣]+"


def plain_segment() -> str:
    """Of what ICU has cut out, also Chinese, and the likes of can't and 3.14."""
    return f"{plain_chunk()}|[\u4e00-\u9fff]+|[0-9A-Za-z][!-~]*[0-9A-Za-z]"


@cache
def may_fold() -> str:
    """Where folding may change a plain word, unless it strips accents too.

    That is at a capital, at two marks that may swap places, and at a mark that may join the letter
    before it. No vowel sign joins a consonant, but Python is slow to find that out.
    """
    capitals_and_accents = _ranges(r"\p{Changes_When_Lowercased}[\p{NFKC_QC=M}--\p{ccc=0}]")
    marks, may_join = _ranges(r"\P{ccc=0}"), _ranges(r"\p{NFKC_QC=M}")
    consonants = _ranges(r"\p{InSC=Consonant}")
    return f"[{capitals_and_accents}{_JOINERS}]|[{marks}]{{2}}|[^{consonants}][{may_join}]"


@cache
def not_plain(plain: str) -> re.Pattern[str]:
    """Finds a line that is neither plain nor empty, with the break before it."""
    return re.compile(rf"(\n(?!(?:{plain}|)$).*)", re.MULTILINE)


def plain_or(fold: ByLine, otherwise: ByLine, lines: str, plain: str) -> str:
    """A plain line is one word, and only needs folding. The others take the long way."""
    parts = not_plain(plain).split(f"\n{lines}")  # plain stretches and other lines, in turn
    parts[::2] = fold("\0".join(parts[::2])).split("\0")
    if others := parts[1::2]:
        parts[1::2] = map("\n".__add__, otherwise("".join(others)[1:]).split("\n"))
    return "".join(parts)[1:]


def _ranges(kind: str) -> str:
    runs = regex.findall(rf"(?V1)[{kind}]+", _characters())
    return "".join(f"{run[0]}-{run[-1]}" for run in runs)


@cache
def _characters() -> str:
    """In order, with a blank for each that is unseen or has another form, or is too new.

    `regex` may know a newer Unicode than Python and ICU do.
    """
    known = "".join([c if c.isprintable() else " " for c in map(chr, range(0x3000))])
    return regex.sub(r"[\p{DI}\p{NFKC_QC=N}]+", " ", known)
