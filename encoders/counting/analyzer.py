"""The stages between text and vocabulary: tokenize and fold, drop stop words, stem.

A *word* is a token that is not a stop word. A *term* is a word after stemming.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, filterfalse, islice
from typing import TypeVar

import Stemmer

from encoders.settings import Settings
from encoders.text.memo import Memo
from encoders.text.stop_words import stop_list
from encoders.text.tokens import Token, tokenizer_for, whole_characters

T = TypeVar("T")


class Analyzer:
    """Runs the stages, and remembers the chunks that it has seen.

    >>> analyzer_for(Settings(stop_words="basic", stem="english")).terms("The cats, running")
    ['cat', 'run']
    """

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.tokenizer = tokenizer_for(settings)
        listed = " ".join(stop_list(settings.stop_words))
        self.stop_words = frozenset(token.text for token in self.tokenizer.tokens(listed))
        self._stemmer = Stemmer.Stemmer(settings.stem, 0) if settings.stem else None
        self._words = Memo(lambda chunk: next(self._words_by_chunk([chunk])))
        self._words_in_piece = Memo(self._finish, budget=300_000)
        self._stems = Memo(self.stem)

    def tokens(self, text: str) -> list[Token]:
        """The words of a text, with their places."""
        found = self.tokenizer.tokens(text)
        return [token for token in found if token.text not in self.stop_words]

    def words(self, text: str) -> list[str]:
        return list(chain.from_iterable(map(self._words.__getitem__, text.split())))

    def stem(self, word: str) -> str:
        return (self._stemmer.stemWord(word) or word) if self._stemmer else word

    def stems(self, words: list[str]) -> list[str]:
        return list(map(self._stems.__getitem__, words)) if self._stemmer else words

    def terms(self, text: str) -> list[str]:
        return self.stems(self.words(text))

    def read_ahead(self, texts: Sequence[str]) -> None:
        """Tokenize the new chunks of many texts in one go, which is far quicker than singly."""
        chunks = list(filterfalse(self._words.__contains__, set(" ".join(texts).split())))
        self._words.remember(chunks, self._words_by_chunk(chunks))

    def _words_by_chunk(self, chunks: list[str]) -> Iterator[tuple[str, ...]]:
        text = self.tokenizer.prepare(whole_characters("\n".join(chunks)))
        words: list[str] = []
        for piece in self.tokenizer.cut(text):
            if piece == "\n":
                yield tuple(words)
                words.clear()
            else:
                words += self._words_in_piece[piece]
        yield tuple(words)

    def _finish(self, piece: str) -> list[str]:
        tokens = self.tokenizer.finish(piece) if self.tokenizer.finish else (piece,)
        return [token for token in tokens if token not in self.stop_words]


def reading_ahead(
    items: Iterable[T], text_of: Callable[[T], str], analyzer: Analyzer
) -> Iterator[T]:
    """Pass items on, having let the analyzer read a few hundred of their texts ahead."""
    items = iter(items)
    while some := list(islice(items, 200)):
        analyzer.read_ahead(list(map(text_of, some)))
        yield from some


def analyzer_for(settings: Settings) -> Analyzer:
    """One analyzer for all settings that analyse alike, so that they share its memory."""
    return _shared(tuple(settings.changed("analysis").items()))


@lru_cache(maxsize=4)
def _shared(analysis: tuple[tuple[str, object], ...]) -> Analyzer:
    return Analyzer(Settings(**dict(analysis)))  # type: ignore[arg-type]


def ngrams(terms: Sequence[str], length: int) -> Iterator[str]:
    """Every run of `length` terms.

    >>> list(ngrams(["dog", "bites", "man"], 2))
    ['dog bites', 'bites man']
    """
    if length == 1:
        return iter(terms)
    return map(" ".join, zip(*(terms[skip:] for skip in range(length)), strict=False))
