"""What one frame is about: the current sentence, and the word that all three panes mark."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from itertools import chain

from encoders import tokenize
from encoders.tf_idf import Frequencies
from tui.model.buffer import Place
from tui.model.embedding import Embedding
from tui.model.entries import Entries
from tui.model.index import Index
from tui.model.sentence import Sentence
from tui.model.workspace import Pane, Workspace


@dataclass(frozen=True)
class Scene:
    workspace: Workspace
    index: Index
    entries: Entries
    embedding: Embedding
    ascii: bool
    line: int | None = None  # the current sentence; on a blank line, the nearest one
    word: int | None = None  # the word under the cursor
    half_typed: bool = False
    slot: int | None = None  # the entry to mark
    selected: Hashable = None  # the key of the target that is selected on a page

    @property
    def sentence(self) -> Sentence | None:
        return None if self.line is None else self.read(self.line)

    @property
    def key(self) -> str | None:
        """What the marked entry counts."""
        return None if self.slot is None else self.entries.key_at(self.entries.line_of(self.slot))

    @property
    def last_word(self) -> int | None:
        """The word under the cursor, or else the one before it."""
        sentence, cursor = self.sentence, self.workspace.sentences.cursor
        if self.word is not None or sentence is None:
            return self.word
        return sentence.word_before(
            cursor.column if cursor.line == self.line else len(sentence.line)
        )

    @property
    def settled_slot(self) -> int | None:
        """The slot to scroll to. In the middle of a word there is none, so that nothing moves."""
        if self.half_typed or self.slot is not None:
            return None if self.half_typed else self.slot
        sentence, word = self.sentence, self.last_word
        return self.entries.slot_of(sentence.terms[word]) if sentence and word is not None else None

    @property
    def word_in_question(self) -> str:
        """What was asked about, or is selected, or stands under the cursor, token or not."""
        workspace, buffer = self.workspace, self.workspace.buffer
        start, end = buffer.selection
        if workspace.asked:
            return workspace.asked
        if start != end and start.line == end.line:
            return buffer.text(start, end).strip()[:200]
        if workspace.focus == "vocabulary":
            return buffer.line.strip()[:200]
        before, after = buffer.line[: end.column][-100:], buffer.line[end.column :][:100]
        before = before.rsplit(" ", 1)[-1]
        chunk = before + after.split(" ", 1)[0]
        if chunk.strip():
            # Under the default tokenizer, so that one can point at what the chosen one breaks up.
            hits = [t for t in tokenize(chunk) if t.start <= len(before) <= t.end]
            is_whole = not hits or workspace.settings.tokenizer == "spaces"
            return chunk.strip() if is_whole else chunk[hits[-1].start : hits[-1].end]
        sentence, word = self.sentence, self.last_word
        return sentence.typed(word)[:200] if sentence and word is not None else ""

    @property
    def other_sentence(self) -> Sentence | None:
        """The pinned sentence or, until there is one, the neighbour."""
        if self.workspace.pinned is not None:
            return self.index.sentence(self.workspace.pinned, self.entries)
        line = next(self.others(), None)
        return None if line is None else self.read(line)

    @property
    def frequencies(self) -> Frequencies | None:
        """In how many sentences each entry is found; None while that is being counted."""
        if fitted := self.workspace.fitted:
            return fitted.frequencies
        totals = self.index.totals(self.entries)
        return totals.frequencies if totals else None

    @property
    def corpus(self) -> Frequencies | None:
        """As much of that as the chosen weighting needs."""
        is_needed = self.workspace.settings.weighting == "tfidf"
        return self.frequencies if is_needed else Frequencies({}, 0)

    def read(self, line: int) -> Sentence:
        return self.index.sentence(self.workspace.sentences.lines[line], self.entries)

    def spelling(self, slot: int) -> str:
        return self.workspace.vocabulary.lines[self.entries.line_of(slot)].strip()

    def name(self, key: str) -> str:
        return self.spelling(self.entries.slots[key])

    def entry_place(self, slot: int) -> tuple[Pane, Place]:
        return "vocabulary", Place(self.entries.line_of(slot), 0)

    def use_place(self, line: int, slot: int) -> tuple[Pane, Place]:
        """Where a sentence first uses an entry; if it does not, the entry itself."""
        sentence, key = self.read(line), self.entries.key_at(self.entries.line_of(slot))
        use = next(sentence.uses(key), None) if key else None
        return ("sentences", Place(line, sentence.span(use)[0])) if use else self.entry_place(slot)

    def others(self) -> Iterator[int]:
        """The other sentences: those above from the nearest up, and then those below."""
        buffer, line = self.workspace.sentences, self.line or 0
        return chain(buffer.filled_from(line - 1, -1), buffer.filled_from(line + 1, 1))

    def at_cursor(self) -> Scene:
        workspace, entries = self.workspace, self.entries
        buffer = workspace.sentences
        at, column = buffer.cursor
        line = next(chain(buffer.filled_from(at, -1), buffer.filled_from(at, 1)), None)
        word = slot = None
        if line == at:
            sentence = self.read(at)
            if (word := sentence.word_at(column)) is not None:
                covering = (p.key for p in sentence.phrases if 0 <= word - p.first < p.length)
                key = sentence.terms[word]
                slot = entries.slot_of(key if key in entries.known else next(covering, key))
        if workspace.focus == "vocabulary":
            slot = entries.slot_at(workspace.vocabulary.cursor.line)
        half_typed = word is not None and workspace.focus == "sentences" and workspace.is_typing
        return replace(self, line=line, word=word, half_typed=half_typed, slot=slot)
