"""The stages between text and vocabulary: tokenize and fold, drop stop words, stem, split.

A *word* is a token that is not a stop word, spelled as a reader would in lower case. A *term* is
that word as it is compared: folded and stemmed. Where words are cut up, the pieces are both.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import lru_cache
from itertools import batched, chain, filterfalse
from typing import Any

from encoders.settings import DEFAULTS, Settings
from encoders.text.bpe import Ranks
from encoders.text.folding import Folding, without_accents
from encoders.text.memo import Memo
from encoders.text.pattern import PatternTokenizer
from encoders.text.pretrained import Pretrained
from encoders.text.stems import Stemmer
from encoders.text.stop_words import sort_out, stop_list
from encoders.text.subwords import place_in_a_row, place_runs
from encoders.text.tokenizers import TOKENIZERS
from encoders.text.tokens import Token, whole_characters

_MANY = 50  # new chunks; fewer are as quickly read one by one


class Analyzer:
    """Runs the stages on whole words, and remembers the chunks that it has seen.

    >>> analyzer_for(Settings(stop_words="basic", stem="english")).terms("The cats, running")
    ['cat', 'run']
    """

    follows_entries = False  # whether another vocabulary means other terms

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.kind = TOKENIZERS[settings.tokenizer]
        self.whole = self  # the analyzer of the words, before any is cut up
        folding = Folding(settings.keep_case, settings.strip_accents)
        self._stemmer = Stemmer(settings.stem, folding) if settings.stem else None
        folding = self._stemmer.folding if self._stemmer else folding
        pattern = settings.pattern
        self.tokenizer = (
            PatternTokenizer(folding, pattern) if pattern else self.kind.finder(folding)
        )
        listed, idle = sort_out(stop_list(settings.stop_words), self.tokenizer)
        self.stop_words = frozenset(map(self._as_listed, listed))
        self.idle_stop_words = idle if isinstance(settings.stop_words, tuple) else ()
        self._words = Memo(self._words_of)
        self._stems = Memo(self.stem)

    @property
    def name(self) -> str:
        """What to call the tokenizer in a sentence."""
        return "pattern" if self.settings.pattern else f"{self.kind.name} tokenizer"

    @property
    def stop_warning(self) -> str | None:
        if not self.idle_stop_words:
            return None
        some = ", ".join(f'"{entry}"' for entry in self.idle_stop_words[:3])
        more = f" and {rest:,} more" if (rest := len(self.idle_stop_words[3:])) else ""
        return f"Stop words that remove nothing, as the {self.name} cuts them up: {some}{more}."

    def is_stop_word(self, token: str) -> bool:
        return bool(self.stop_words) and self._as_listed(token) in self.stop_words

    def tokens(self, text: str) -> list[Token]:
        """The words of a text, with their places."""
        found = self.tokenizer.tokens(text)
        return [t for t in found if not self.is_stop_word(t.text)] if self.stop_words else found

    def words(self, text: str) -> list[str]:
        return list(chain.from_iterable(map(self._words.__getitem__, text.split())))

    def stem(self, word: str) -> str:
        """The term of a word."""
        compared = self.tokenizer.compared(word)
        return self._stemmer.stem(compared) if self._stemmer else compared

    def stems(self, words: list[str]) -> list[str]:
        """The terms of some words: as a rule, the very same list."""
        if self._stemmer:
            return list(map(self._stems.__getitem__, words))
        shown = "\n".join(words)
        compared = self.tokenizer.compared(shown)
        return words if compared == shown else compared.split("\n")

    def stems_by_line(self, words: str) -> str:
        """As `stems`, for words that stand one a line."""
        if self._stemmer:
            return "\n".join(self.stems(words.split()))
        return self.tokenizer.compared(words)

    def terms(self, text: str) -> list[str]:
        return self.stems(self.words(text))

    def read_ahead(self, texts: Sequence[str]) -> None:
        """Tokenize the new chunks of many texts in one go, which is far quicker than singly."""
        chunks = list(filterfalse(self._words.__contains__, set(" ".join(texts).split())))
        if len(chunks) > _MANY:
            self._words.remember(chunks, self.words_by_chunk(chunks))

    def words_by_chunk(self, chunks: Iterable[str]) -> Iterator[tuple[str, ...]]:
        trimmed = [chunk.rstrip(self.tokenizer.loose_ends) for chunk in chunks]
        lines = self.tokenizer.by_line(whole_characters("\n".join(trimmed))).split("\n")
        return map(self._without_stop_words if self.stop_words else tuple, map(str.split, lines))

    def with_entries(self, ranks: Ranks) -> Analyzer:
        """The analyzer for this vocabulary. Ask again whenever the vocabulary has changed."""
        return self

    def _words_of(self, chunk: str) -> tuple[str, ...]:
        return self._without_stop_words(self.tokenizer.words_of(whole_characters(chunk)))

    def _without_stop_words(self, tokens: list[str]) -> tuple[str, ...]:
        return tuple(filterfalse(self.is_stop_word, tokens) if self.stop_words else tokens)

    def _as_listed(self, token: str) -> str:
        compared = self.tokenizer.compared(token)
        return without_accents(compared) if self._stemmer and self._stemmer.strips else compared


class PieceAnalyzer(Analyzer):
    """Goes on to cut each word, or its stem, into pieces.

    >>> analyzer_for(Settings(tokenizer="bpe")).with_entries({"at": 0}).terms("A cat")
    ['a', 'c', 'at']
    """

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self.whole = Analyzer(settings)
        self.follows_entries = self.kind.follows_entries
        self._follow({})

    def _uncut(self, words: list[str]) -> list[str]:
        """What is cut up of these words."""
        return self.whole.stems(words) if self.settings.stem else words

    def pieces(self, word: str) -> list[str]:
        assert self.kind.split is not None
        return self.kind.split(word, self.settings.ngrams, self.ranks)

    def pieces_by_line(self, words: str) -> str:
        return "\n".join(" ".join(self.pieces(word)) for word in self._uncut(words.split("\n")))

    def tokens(self, text: str) -> list[Token]:
        pieces = []
        for shown, start, end in self.whole.tokens(text):
            [word] = self._uncut([shown])
            for piece, first, last in self._placed(word):
                # Folding may have changed the word's length, and a piece may be padding alone.
                first = min(start + max(first, 0), end - 1)
                last = end if last >= len(word) else min(start + last, end)
                pieces.append(Token(piece, first, max(last, first + 1)))
        return pieces

    def words(self, text: str) -> list[str]:
        uncut = self._uncut(self.whole.words(text))
        return list(chain.from_iterable(map(self._pieces.__getitem__, uncut)))

    def stem(self, word: str) -> str:
        return word

    def stems(self, words: list[str]) -> list[str]:
        return words

    def stems_by_line(self, words: str) -> str:
        return words

    def read_ahead(self, texts: Sequence[str]) -> None:
        self.whole.read_ahead(texts)

    def with_entries(self, ranks: Ranks) -> Analyzer:
        if not self.follows_entries:
            return self
        other = copy(self)
        other._follow(ranks)
        return other

    def _placed(self, word: str) -> Iterator[Token]:
        place = place_runs if self.kind.runs_inside_words else place_in_a_row
        return place(self._pieces[word])

    def _follow(self, ranks: Ranks) -> None:
        self.ranks = ranks
        self._pieces = Memo(self.pieces, budget=300_000)


class ModelAnalyzer(Analyzer):
    """A pretrained tokenizer does it all, on a whole text."""

    tokenizer: Pretrained

    def words(self, text: str) -> list[str]:
        return self.tokenizer.pieces(text)

    def read_ahead(self, texts: Sequence[str]) -> None:
        pass


def analyzer_for(settings: Settings) -> Analyzer:
    """One analyzer for all settings that analyse alike, so that they share its memory."""
    analysis = settings.changed("analysis")
    if TOKENIZERS[settings.tokenizer].runs_inside_words:
        analysis["ngrams"] = settings.ngrams
    return _shared(tuple(analysis.items()))


@lru_cache(maxsize=12)
def _shared(analysis: tuple[tuple[str, Any], ...]) -> Analyzer:
    settings = Settings(**dict(analysis))
    kind = TOKENIZERS[settings.tokenizer]
    if kind.model:
        return ModelAnalyzer(settings)
    return PieceAnalyzer(settings) if kind.split else Analyzer(settings)


def tokenize(text: str, settings: Settings = DEFAULTS) -> list[Token]:
    """The tokens of a text, before stop words and stemming. `bpe` has no joins here.

    >>> tokenize("A cat!")
    [Token(text='a', start=0, end=1), Token(text='cat', start=2, end=5)]
    >>> [token.text for token in tokenize("A cat!", Settings(tokenizer="spaces"))]
    ['a', 'cat!']
    >>> [token.text for token in tokenize("A cat!", Settings(tokenizer="sklearn"))]
    ['cat']
    """
    if settings.stop_words or settings.stem:
        settings = replace(settings, stop_words=None, stem=None)
    return analyzer_for(settings).tokens(text)


def reading_ahead[T](
    items: Iterable[T], text_of: Callable[[T], str], analyzer: Analyzer
) -> Iterator[T]:
    """Pass items on, having let the analyzer read a few hundred of their texts ahead."""
    for some in batched(items, 200, strict=False):
        analyzer.read_ahead(list(map(text_of, some)))
        yield from some
