"""The workspace: two buffers, their files, the settings and one undo history."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from encoders import InputError
from encoders.analysis.fitted import Fitted
from encoders.files.workspaces import Files, Saved, is_workspace
from encoders.settings import DEFAULTS, Settings
from tui.model.buffer import START, Buffer, Change, Place

Pane = Literal["vocabulary", "sentences", "numbers"]
PANES: tuple[Pane, ...] = ("vocabulary", "sentences", "numbers")
_UNDOABLE = ("settings", "learned", "files", "fitted", "lesson")
_FROZEN = 'A fitted workspace keeps its vocabulary and settings. "Clear" starts anew'


class Learned(NamedTuple):
    """The vocabulary is a learned one, and its user has not edited it since."""

    recipe: Settings | None = None  # what it was learned with; None while that is still to do
    origin: str | None = None  # the digest of the unedited file that it came from


def recipe(settings: Settings) -> Settings:
    """The settings, less those that make no difference to learning."""
    chosen = settings.changed("analysis", "learning")
    return Settings(**chosen, labels=settings.labels, ids=settings.ids)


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
    is_kept: bool | None = None  # whether a copy is kept of the pane that it replaced, if any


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
        self.files = Files()
        self.fitted: Fitted | None = None  # then the figures are its own, not the sentences'
        self.lesson: dict[str, Any] | None = None  # the lesson whose step this is, as it is stored
        self.keep_a_copy: Callable[[], bool] = lambda: True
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

    @property
    def holds_an_only_copy(self) -> bool:
        """Whether some replaced text is to be had by undo, and in no other way."""
        return any(step.is_kept is False for step in self._done)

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
        if self.fitted and "fitted" not in step.values and _tokens_differ(old["settings"], self):
            self.settings = old["settings"]
            raise InputError(_FROZEN)
        if not (step.changes or step.values):
            return
        self._undone.clear()
        if not (joins and not step.values and _join(self._done[-1], step)):
            self._done.append(step)

    def edit(self, buffer: Buffer, start: Place, end: Place, text: str) -> None:
        assert self._open is not None, "edits belong inside a step"
        if self.fitted and buffer is self.vocabulary:
            raise InputError(_FROZEN)
        if start != end or text:
            self._open.changes.append((buffer, buffer.replace(start, end, text)))
            if buffer is self.vocabulary:
                self.learned = None

    def rewrite(self, buffer: Buffer, lines: list[str]) -> None:
        """Replace a pane wholesale. It no longer belongs to its file, and a copy is kept."""
        self._let_go_of(buffer)
        self.edit(buffer, START, buffer.end, "\n".join(lines))

    def learn_afresh(self) -> None:
        with self.step("learning"):
            self._let_go_of(self.vocabulary)
            self.learned = Learned()

    def load(self, saved: Saved) -> None:
        """Show what was saved, with nothing to undo. The panes keep their files."""
        with self.step("opening"):
            self.restore(saved)
        self.focus = next(pane for pane in PANES if pane == saved.focus)
        self.view, self.folding = saved.view, saved.folding
        self.pinned = self.asked = None
        self.forget_history()

    def restore(self, saved: Saved) -> None:
        """Take on saved texts and settings, as part of a step."""
        for buffer, text in zip(self._buffers, (saved.vocabulary, saved.sentences), strict=True):
            if text.lines != buffer.lines:
                self.edit(buffer, START, buffer.end, "\n".join(text.lines or []))
            buffer.move(Place(*text.cursor))
        self.settings, self.lesson = saved.settings, saved.lesson
        self.learned = {"yes": Learned(recipe(saved.settings)), "pending": Learned()}.get(
            saved.learned
        )

    def attach(self, files: Files) -> None:
        """After "Save as", these are the panes' files, whatever is undone."""
        self.files = files
        for step in (*self._done, *self._undone):
            step.values.pop("files", None)

    def _let_go_of(self, buffer: Buffer) -> None:
        step = self._open
        assert step is not None, "edits belong inside a step"
        is_shuffled_again = (
            step.name == "shuffling" and self._done[-1:] and (self._done[-1].name == step.name)
        )
        if step.is_kept is None and not is_shuffled_again:
            step.is_kept = self.keep_a_copy()
        if buffer is self.sentences or (self.fitted and is_workspace(self.files.file)):
            self.files = Files(vocab=self.files.vocab, vocab_encoding=self.files.vocab_encoding)
        if buffer is self.vocabulary:
            self.files = Files(self.files.file, reading=self.files.reading)
            self.fitted = None

    def finish_learning(self, text: str, learned: Learned) -> None:
        """Take in a learned vocabulary, as part of the step that called for it."""
        cursor = self.vocabulary.cursor
        is_typing = self.is_typing
        change = self.vocabulary.replace(START, self.vocabulary.end, text)
        self.vocabulary.move(cursor)
        self.typed_to = self.cursors if is_typing else None
        if cause := next((step for step in reversed(self._done) if _asks_to_learn(step)), None):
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


def _tokens_differ(old: Settings, workspace: Workspace) -> bool:
    return old.changed("analysis", "learning") != workspace.settings.changed("analysis", "learning")


def _asks_to_learn(step: UndoStep) -> bool:
    return "settings" in step.values or "learned" in step.values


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
