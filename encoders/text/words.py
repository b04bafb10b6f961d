"""The `words` tokenizer: Unicode's word boundaries, and one spelling for each word.

A call to ICU is dear, so the steps here take many words at once, one a line.
"""

import re
from itertools import filterfalse

import regex

from encoders.text.boundaries import hide_colour_codes, segments, spaced
from encoders.text.folding import Folding, caseless
from encoders.text.memo import Memo
from encoders.text.plain import may_fold, not_plain, plain_chunk, plain_or, plain_segment
from encoders.text.tokens import PUNCTUATION, SPACE_OR_STOP, Step, Token, Tokenizer

_NO_WORD = regex.compile(r"(?mV1)^[^\n\p{L}\p{N}\u20e3[\p{Emoji}--[#*]]]++$")  # nor an emoji
_BLANK = re.compile(r"[^\S\n]")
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
        if bare.isalnum() and (bare.isascii() or not not_plain(plain_chunk()).match(f"\n{bare}")):
            return [self.folding.fully(bare)]
        return self._cut_and_finish(bare).split()

    def by_line(self, chunks: str) -> str:
        return plain_or(self.folding.fully, self._cut_and_finish, chunks, plain_chunk())

    def steps(self) -> list[Step]:
        from encoders.text.boundaries_elsewhere import spaced_elsewhere

        return [
            Step(spaced, plain=plain_chunk(), elsewhere=spaced_elsewhere),
            Step(self._finish, plain=plain_segment()),
        ]

    def may_fold(self) -> str:
        return super().may_fold() if self.folding.strip_accents else may_fold()

    def compared(self, words: str) -> str:
        return words if self.folding.keep_case or words.isascii() else caseless(words)

    def _cut_and_finish(self, chunks: str) -> str:
        found = segments(hide_colour_codes(chunks))
        new = list(filterfalse(self._words_in.__contains__, set(found) - {"\n"}))
        if len(new) > _MANY:
            self._words_in.remember(new, self._finish_many("\n".join(new)).split("\n"))
        return " ".join(map(self._words_in.__getitem__, found))

    def _finish_many(self, lines: str) -> str:
        return plain_or(self.folding.fully, self._finish, lines, plain_segment())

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
