"""The `words` tokenizer: Unicode's word boundaries, and one spelling for each word.

ICU finds the boundaries, also in Chinese, Japanese and Thai, which write no spaces. A call to it
is dear, so the steps here take many words at once, one a line.
"""

import re
from functools import cache
from itertools import filterfalse

import regex
from icu4py.breakers import WordBreaker
from icu4py.locale import Locale

from encoders.text.folding import Folding, caseless
from encoders.text.memo import Memo
from encoders.text.tokens import PUNCTUATION, SPACE_OR_STOP, ByLine, Token, Tokenizer

_ANY_LANGUAGE = Locale("en")  # fixed, so that the machine's locale changes no result
_COLOUR_CODE = re.compile(r"\x1b(?:\[[0-9;:]*[mK]|\(B)")
_UNSEEN = "\u2060"  # stands in for a colour code: it parts no word, and folding drops it
_NO_WORD = regex.compile(r"(?mV1)^[^\n\p{L}\p{N}\u20e3[\p{Emoji}--[#*]]]++$")  # nor an emoji
_BLANK = re.compile(r"[^\S\n]")
_CHINESE = "[\u4e00-\u9fff]++"  # what the dictionary found to be one word is one word alone too
_MANY = 10  # segments; fewer are finished one by one


class WordTokenizer(Tokenizer):
    safe_cut = SPACE_OR_STOP
    loose_ends = PUNCTUATION

    def __init__(self, folding: Folding) -> None:
        super().__init__(folding)
        self._words_in = Memo(self._finish_one)

    def chunk_tokens(self, chunk: str) -> list[Token]:
        tokens, start = [], 0
        for segment in segments(_hide_colour_codes(chunk)):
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

    def steps(self) -> list[ByLine]:
        def cut(lines: str) -> str:
            return " ".join(segments(_COLOUR_CODE.sub(_UNSEEN, lines)))

        # Folding waits for the second step, which would do it again.
        return [lambda chunks: _plain_or(str, cut, chunks, _not_plain()), self._finish_many]

    def compared(self, words: str) -> str:
        return words if self.folding.keep_case or words.isascii() else caseless(words)

    def _cut_and_finish(self, chunks: str) -> str:
        found = segments(_COLOUR_CODE.sub(_UNSEEN, chunks))
        new = list(filterfalse(self._words_in.__contains__, set(found) - {"\n"}))
        if len(new) > _MANY:
            self._words_in.remember(new, self._finish_many("\n".join(new)).split("\n"))
        return " ".join(map(self._words_in.__getitem__, found))

    def _finish_many(self, lines: str) -> str:
        return _plain_or(self.folding.fully, self._finish, lines, _not_plain(_CHINESE))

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


def segments(text: str) -> list[str]:
    """Cut text at its word boundaries. Nothing is dropped yet.

    >>> segments("can't,3.14")
    ["can't", ',', '3.14']
    """
    if text.isascii() and text.isalnum():  # no boundary inside, and a breaker is dear to make
        return [text]
    return list(WordBreaker(text, _ANY_LANGUAGE))


def _plain_or(fold: ByLine, otherwise: ByLine, lines: str, other: re.Pattern[str]) -> str:
    """A plain line is one word, and only needs folding. The others take the long way."""
    parts = other.split(f"\n{lines}")  # plain stretches and other lines, in turn
    parts[::2] = fold("\0".join(parts[::2])).split("\0")
    if others := parts[1::2]:
        parts[1::2] = map("\n".__add__, otherwise("".join(others)[1:]).split("\n"))
    return "".join(parts)[1:]


def _hide_colour_codes(text: str) -> str:
    """Swap terminal colour codes for as many invisible characters, so that places hold."""
    if "\x1b" not in text:
        return text
    return _COLOUR_CODE.sub(lambda code: _UNSEEN * len(code[0]), text)


@cache
def _not_plain(also: str = "") -> re.Pattern[str]:
    """Finds a line, with the break before it, that may be anything other than one word.

    Most chunks are letters alone, in any script that writes spaces, and need no ICU.
    """
    every = "".join(map(chr, range(0x3000)))

    def ranges(kind: str) -> str:
        runs = regex.findall(rf"(?V1)[[{kind}]--\p{{DI}}--\p{{NFKC_QC=N}}]+", every)
        return "".join(f"{run[0]}-{run[-1]}" for run in runs)

    letters = ranges(r"[\p{WB=ALetter}\p{WB=HL}\p{WB=Numeric}]&&[\p{L}\p{Nd}]--\p{Hangul}")
    marks = ranges(r"\p{Mn}\p{Mc}")
    plain = rf"[{letters}][{letters}{marks}]*+|[가-힣]++|{also}"
    return re.compile(rf"(\n(?!(?:{plain}|)$).*)", re.MULTILINE)
