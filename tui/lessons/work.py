"""Someone's work on one step, as the measures see it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from encoders import Vocabulary
from encoders.counting.matching import Match, read
from encoders.files.lines import batch_of
from encoders.files.reading import Batch
from encoders.files.workspaces import Saved, SavedText
from encoders.tf_idf import Frequencies

if TYPE_CHECKING:
    from encoders.matrix.word_vectors import WordVectors


class Undefined(Exception):
    """A measure has no value yet. The message says what it lacks."""


@dataclass(frozen=True)
class Work:
    saved: Saved
    start: Saved  # the step, as it opened
    known_vectors: WordVectors | None = None  # if the app has learned them already

    @cached_property
    def batch(self) -> Batch:
        return batch_of(self.saved.sentences.lines or [], 1, self.saved.settings)

    @cached_property
    def vocabulary(self) -> Vocabulary:
        if self.saved.learned == "pending":
            return Vocabulary.learn(self.batch.texts, self.saved.settings)
        return Vocabulary(self.saved.vocabulary.lines or [], self.saved.settings)

    @cached_property
    def matches(self) -> list[Match]:
        return [read(text, self.vocabulary) for text in self.batch.texts]

    @cached_property
    def frequencies(self) -> Frequencies:
        df: dict[str, int] = {}
        for match in self.matches:
            for key in match.counts:
                df[key] = df.get(key, 0) + 1
        return Frequencies(df, len(self.matches))

    @cached_property
    def vectors(self) -> WordVectors:
        if self.known_vectors:
            return self.known_vectors
        from encoders.matrix.word_vectors import learn_vectors

        settings, analyzer = self.saved.settings, self.vocabulary.analyzer
        return learn_vectors(self.batch.texts, analyzer, settings.window, settings.dimensions)

    def index(self, number: int) -> int:
        """Sentences count from 1; -1 is the last."""
        count = len(self.batch.texts)
        if abs(number) > count:
            raise Undefined(f"there is no sentence {abs(number)}")
        return number - 1 if number > 0 else count + number

    def sentences(self, numbers: tuple[int, ...]) -> list[Match]:
        """These sentences or, with no number, all of them."""
        if not numbers:
            return self.matches
        return [read(self.batch.texts[self.index(n)], self.vocabulary) for n in numbers]

    def key(self, word: str) -> str:
        key = " ".join(self.vocabulary.analyzer.terms(word))
        if key not in self.vocabulary.known:
            raise Undefined(f'"{word}" is not in the vocabulary')
        return key

    def with_its_words_learned(self) -> Saved:
        if self.saved.learned != "pending":
            return self.saved
        lines = [*self.vocabulary, ""]
        return replace(self.saved, vocabulary=SavedText(lines, (len(lines) - 1, 0)), learned="yes")
