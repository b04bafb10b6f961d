"""The workspace: two buffers, the settings and one undo history. All else follows from it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from encoders.settings import DEFAULTS, Settings
from tui.model.buffer import START, Buffer, Change, Place

Pane = Literal["vocabulary", "sentences", "numbers"]
PANES: tuple[Pane, ...] = ("vocabulary", "sentences", "numbers")
_UNDOABLE = ("settings", "learned")


class Learned(NamedTuple):
    """The vocabulary is a learned one, and its user has not edited it since."""

    recipe: Settings | None = None  # what it was learned with; None while that is still to do
    origin: str | None = None  # the digest of the unedited file that it came from


def recipe(settings: Settings) -> Settings:
    """The settings, less those that make no difference to learning."""
    return replace(settings, weighting=DEFAULTS.weighting, tfidf=DEFAULTS.tfidf)


class Cursors(NamedTuple):
    focus: Pane
    places: tuple[tuple[Place, Place], ...]


@dataclass
class UndoStep:
    """One thing to undo: a command, or a run of typing."""

    name: str
    before: Cursors
    after: Cursors
    changes: list[tuple[Buffer, Change]] = field(default_factory=list)
    values: dict[str, tuple[Any, Any]] = field(default_factory=dict)  # attribute: (old, new)


class Workspace:
    def __init__(
        self,
        vocabulary: list[str],
        sentences: list[str],
        settings: Settings = DEFAULTS,
        learned: Learned | None = None,
    ) -> None:
        self.vocabulary = Buffer(vocabulary)
        self.sentences = Buffer(sentences)
        self.settings = settings
        self.learned = learned
        self.focus: Pane = "sentences"
        self.view = "One-hot"
        self.folding = True
        self.pinned: str | None = None  # the sentence to compare with
        self.asked: str | None = None  # the word that Why explains, if not the cursor's
        self.choices: dict[str, str] = {}  # made on a page, and not saved: a query, a sort order
        self.typed_to: Cursors | None = None  # where the last typed key left the cursors
        self._done: list[UndoStep] = []
        self._undone: list[UndoStep] = []
        self._open: UndoStep | None = None

    @property
    def buffer(self) -> Buffer:
        """The buffer that keys go to, or would."""
        return self.vocabulary if self.focus == "vocabulary" else self.sentences

    @property
    def is_typing(self) -> bool:
        return self.typed_to == self.cursors

    @property
    def cursors(self) -> Cursors:
        return Cursors(self.focus, tuple((b.anchor, b.cursor) for b in self._buffers))

    @property
    def needs_learning(self) -> bool:
        return self.learned is not None and self.learned.recipe != recipe(self.settings)

    @contextmanager
    def step(self, name: str, joins: bool = False) -> Iterator[None]:
        """Everything inside is undone together; with `joins`, with the typing just before it."""
        step = self._open = UndoStep(name, self.cursors, self.cursors)
        old = {attribute: getattr(self, attribute) for attribute in _UNDOABLE}
        joins = joins and self.is_typing and bool(self._done) and self._done[-1].name == name
        yield
        self._open = self.typed_to = None
        step.after = self.cursors
        step.values = {
            a: (was, getattr(self, a)) for a, was in old.items() if was != getattr(self, a)
        }
        if not (step.changes or step.values):
            return
        self._undone.clear()
        if not (joins and not step.values and _join(self._done[-1], step)):
            self._done.append(step)

    def edit(self, buffer: Buffer, start: Place, end: Place, text: str) -> None:
        assert self._open is not None, "edits belong inside a step"
        if start != end or text:
            self._open.changes.append((buffer, buffer.replace(start, end, text)))
            if buffer is self.vocabulary:
                self.learned = None

    def rewrite(self, buffer: Buffer, lines: list[str]) -> None:
        self.edit(buffer, START, buffer.end, "\n".join(lines))

    def finish_learning(self, text: str, learned: Learned) -> None:
        """Take in a learned vocabulary, as part of the step that called for it."""
        cursor = self.vocabulary.cursor
        is_typing = self.is_typing
        change = self.vocabulary.replace(START, self.vocabulary.end, text)
        self.vocabulary.move(cursor)
        self.typed_to = self.cursors if is_typing else None
        if cause := next((step for step in reversed(self._done) if step.values), None):
            cause.changes.append((self.vocabulary, change))
            cause.values["learned"] = (cause.values.get("learned", [self.learned])[0], learned)
        if any(b is self.vocabulary for step in self._undone for b, _ in step.changes):
            self._undone.clear()
        self.learned = learned

    def undo(self) -> str | None:
        """Returns the name of the step, if there was one."""
        if not self._done:
            return None
        step = self._done.pop()
        self._undone.append(step)
        for buffer, change in reversed(step.changes):
            buffer.replay(change.reversed())
        return self._arrive(step, 0)

    def redo(self) -> str | None:
        if not self._undone:
            return None
        step = self._undone.pop()
        self._done.append(step)
        for buffer, change in step.changes:
            buffer.replay(change)
        return self._arrive(step, 1)

    def forget_history(self) -> None:
        self._done.clear()
        self._undone.clear()

    @property
    def _buffers(self) -> tuple[Buffer, Buffer]:
        return self.vocabulary, self.sentences

    def _arrive(self, step: UndoStep, side: int) -> str:
        for attribute, values in step.values.items():
            setattr(self, attribute, values[side])
        self.focus, places = (step.before, step.after)[side]
        for buffer, selection in zip(self._buffers, places, strict=True):
            buffer.select(*selection)
        self.typed_to = None
        return step.name


def _join(earlier: UndoStep, later: UndoStep) -> bool:
    """Fold a key into the run before it, keeping only the line's first and last state."""
    if len(earlier.changes) != 1 or len(later.changes) != 1:
        return False
    (buffer, first), (_, second) = earlier.changes[0], later.changes[0]
    if (second.first, second.removed) != (first.first, first.added):
        return False
    earlier.changes = [(buffer, Change(first.first, first.removed, second.added))]
    earlier.after = later.after
    return True
