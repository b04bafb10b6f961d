"""The `words` tokenizer: Unicode's word boundaries, and one spelling for each word.

A call to ICU is dear, so the steps here take many words at once, one a line.
"""

import re
from functools import cache
from itertools import filterfalse

import regex

from encoders.text.boundaries import hide_colour_codes, segments, spaced
from encoders.text.folding import Folding, caseless
from encoders.text.memo import Memo
from encoders.text.tokens import PUNCTUATION, SPACE_OR_STOP, ByLine, Step, Token, Tokenizer

_NO_WORD = regex.compile(r"(?mV1)^[^\n\p{L}\p{N}\u20e3[\p{Emoji}--[#*]]]++$")  # nor an emoji
_BLANK = re.compile(r"[^\S\n]")
# Segments that are one word when they stand alone too: Chinese, and the likes of can't and 3.14.
_WHOLE = "[\u4e00-\u9fff]+|[0-9A-Za-z][!-~]*[0-9A-Za-z]"
_MANY = 10  # segments; fewer are finished one by one


class WordTokenizer(Tokenizer):
    safe_cut = SPACE_OR_STOP
    loose_ends = PUNCTUATION

    def __init__(self, folding: Folding) -> None:
        super().__init__(folding)
        self._words_in = Memo(self._finish_one)

    def chunk_tokens(self, chunk: str) -> list[Token]:
        tokens, start = [], 0
        for segment in segments(hide_colour_codes(chunk, keep_places=True)):
            end = start + len(segment)
            tokens += [Token(word, start, end) for word in self._words_in[segment].split()]
            start = end
        return tokens

    def words_of(self, chunk: str) -> list[str]:
        bare = chunk.rstrip(self.loose_ends)
        if bare.isalnum() and (bare.isascii() or not _not_plain().match(f"\n{bare}")):
            return [self.folding.fully(bare)]
        return self._cut_and_finish(bare).split()

    def by_line(self, chunks: str) -> str:
        return _plain_or(self.folding.fully, self._cut_and_finish, chunks, _not_plain())

    def steps(self) -> list[Step]:
        from encoders.text.boundaries_elsewhere import spaced_elsewhere

        return [
            Step(spaced, plain=_plain(), elsewhere=spaced_elsewhere),
            Step(self._finish, plain=f"{_plain()}|{_WHOLE}"),
        ]

    def compared(self, words: str) -> str:
        return words if self.folding.keep_case or words.isascii() else caseless(words)

    def _cut_and_finish(self, chunks: str) -> str:
        found = segments(hide_colour_codes(chunks))
        new = list(filterfalse(self._words_in.__contains__, set(found) - {"\n"}))
        if len(new) > _MANY:
            self._words_in.remember(new, self._finish_many("\n".join(new)).split("\n"))
        return " ".join(map(self._words_in.__getitem__, found))

    def _finish_many(self, lines: str) -> str:
        return _plain_or(self.folding.fully, self._finish, lines, _not_plain(_WHOLE))

    def _finish_one(self, segment: str) -> str:
        if segment == "\n" or (segment.isascii() and segment.isalnum()):
            return self.folding.fully(segment)
        return self._finish(segment)

    def _finish(self, lines: str) -> str:
        """Each segment's tokens: none for punctuation, else what is left once it is folded.

        >>> WordTokenizer(Folding())._finish("Straße\\n!\\n⑴").split("\\n")
        ['straße', '', '1']
        """
        folded = self.folding.fully(_NO_WORD.sub("", lines))
        if "_" in folded:
            folded = "\n".join(line.strip("_") for line in folded.split("\n"))
        cut_again = " ".join(segments(_BLANK.sub("\v", folded)))
        found = list(map(str.strip, cut_again.split("\n")))
        # Go on until nothing changes: a token must come out the same when it is typed back in.
        before = lines.split("\n")
        changed = [at for at, line in enumerate(found) if line and line != before[at]]
        if again := list({piece for at in changed for piece in found[at].split()}):
            words_in = dict(zip(again, self._finish("\n".join(again)).split("\n"), strict=True))
            for at in changed:
                found[at] = " ".join(filter(None, map(words_in.__getitem__, found[at].split())))
        return "\n".join(found)


def _plain_or(fold: ByLine, otherwise: ByLine, lines: str, other: re.Pattern[str]) -> str:
    """A plain line is one word, and only needs folding. The others take the long way."""
    parts = other.split(f"\n{lines}")  # plain stretches and other lines, in turn
    parts[::2] = fold("\0".join(parts[::2])).split("\0")
    if others := parts[1::2]:
        parts[1::2] = map("\n".__add__, otherwise("".join(others)[1:]).split("\n"))
    return "".join(parts)[1:]


@cache
def _not_plain(also: str = "") -> re.Pattern[str]:
    """Finds a line, with the break before it, that may be anything other than one word."""
    return re.compile(rf"(\n(?!(?:{_plain()}|{also}|)$).*)", re.MULTILINE)


@cache
def _plain() -> str:
    """The pattern of letters alone, in any script that writes spaces. They need no ICU."""
    # `regex` may know a newer Unicode than Python and ICU do, so leave out what Python lacks.
    every = "".join([c if c.isprintable() else " " for c in map(chr, range(0x3000))])

    def ranges(kind: str) -> str:
        runs = regex.findall(rf"(?V1)[[{kind}]--\p{{DI}}--\p{{NFKC_QC=N}}]+", every)
        return "".join(f"{run[0]}-{run[-1]}" for run in runs)

    letters = ranges(r"[\p{WB=ALetter}\p{WB=HL}\p{WB=Numeric}]&&[\p{L}\p{Nd}]--\p{Hangul}")
    marks = ranges(r"\p{Mn}\p{Mc}") + "\u200c\u200d"  # and the joiners, which folding drops
    return f"[{letters}][{letters}{marks}]*|[가-힣]+"
