"""Open a session: read the files, and bring back what was saved for them."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from encoders import InputError, Settings
from encoders.counting.analyzer import analyzer_for
from encoders.files.sentences import is_table
from tui.model.examples import FIRST
from tui.model.workspace import Learned, Workspace, recipe
from tui.storage import format, store
from tui.storage.format import SUFFIX, Arguments, Saved, SavedText, Unreadable
from tui.storage.session import Session
from tui.storage.sources import Source, sentences_source, vocabulary_source
from tui.storage.store import Shelf


@dataclass(frozen=True)
class Start:
    arguments: Arguments
    given: dict[str, Any] = field(default_factory=dict)  # settings that win over saved ones
    fresh: bool = False
    saves: bool = True
    earlier: Path | None = None  # this saved workspace, instead of the latest

    def with_column(self, number: int) -> "Start":
        reading = replace(self.arguments.reading, column=str(number))
        return replace(self, arguments=replace(self.arguments, reading=reading))


def open_session(start: Start) -> Session:
    notes: list[str] = []
    asked = start.arguments
    arguments = Arguments(_lasting(asked.file), _lasting(asked.vocab), asked.reading)
    is_piped = (asked.file and not arguments.file) or (asked.vocab and not arguments.vocab)
    saved, shelf = (None, None) if start.fresh or is_piped else _latest(start, arguments, notes)
    try:
        initial, sources = _read_files(start.arguments, saved, notes)
        workspace = _restore(saved, initial, sources, start.given)
    except InputError:
        if shelf:
            shelf.release()
        raise

    buffers = (workspace.vocabulary, workspace.sentences)
    kept = {
        buffer: replace(source, path=path)
        for buffer, source in zip(buffers, sources, strict=True)
        if source and (path := _lasting(source.path))
    }
    shelf = (shelf or Shelf.new(arguments)) if start.saves else None
    session = Session(workspace, arguments, kept, shelf)
    for buffer, text in zip(
        buffers, (saved.vocabulary, saved.sentences) if saved else (), strict=False
    ):
        if session.is_edited(buffer) and text.digest:
            notes.append(
                f"Your draft of {Path(kept[buffer].path).name} is back. Ctrl+S saves it; "
                '"Discard the draft" is under Ctrl+P.'
            )
            if text.digest != kept[buffer].digest and Path(kept[buffer].path).exists():
                session.conflicts[buffer] = text.digest
    session.notice = " ".join(notes[:2])
    return session


def _lasting(path: str | None) -> str | None:
    """The full name of a file. A pipe has none, so what came through it is kept like typed text."""
    if path is None or (os.path.exists(path) and not os.path.isfile(path)):  # noqa: PTH110, PTH113
        return None
    return os.path.realpath(path)


def _latest(
    start: Start, arguments: Arguments, notes: list[str]
) -> tuple[Saved | None, Shelf | None]:
    for path in [start.earlier] if start.earlier else [p for _, p in store.workspaces(arguments)]:
        shelf = Shelf(path)
        is_ours = start.saves and shelf.claim()
        try:
            return format.read(path), shelf if is_ours else None
        except InputError as error:
            problem = str(error).replace(str(path), "Your last workspace")
            aside = store.set_aside(path) if is_ours and isinstance(error, Unreadable) else path
            notes.append(f"{problem}. It is set aside as {aside}.")
            shelf.release()
    return None, None


def _read_files(
    arguments: Arguments, saved: Saved | None, notes: list[str]
) -> tuple[Saved | None, list[Source | None]]:
    """The workspace that the files alone would give, and the source of each pane."""
    file, vocab, reading = arguments.file, arguments.vocab, arguments.reading
    vocabulary = sentences = initial = None
    if file and saved and saved.sentences.lines is not None and not Path(file).exists():
        notes.append(f"{file} is gone from the disk.")
        is_text = not (file.lower().endswith(SUFFIX) or is_table(file, reading))
        sentences = Source(file, [""], reading.encoding if is_text else None)
    elif file and file.lower().endswith(SUFFIX):
        initial = format.read(Path(file))  # its own `arguments` are never followed
        vocabulary, sentences = (
            Source(file, text.lines or [""]) for text in (initial.vocabulary, initial.sentences)
        )
    elif file:
        sentences = sentences_source(file, reading, notes.append)
    if vocab and saved and saved.vocabulary.lines is not None and not Path(vocab).exists():
        vocabulary = Source(vocab, [""], reading.encoding)
    elif vocab:
        vocabulary = vocabulary_source(vocab, reading.encoding)
        initial = initial and replace(initial, learned="no")
    if initial is None and (file or vocab):
        settings = Settings(labels=reading.label is not None, ids=reading.id is not None)
        initial = Saved(SavedText(None), SavedText(None), settings, "no" if vocab else "pending")
    return initial, [vocabulary, sentences]


def _restore(
    saved: Saved | None, initial: Saved | None, sources: list[Source | None], given: dict[str, Any]
) -> Workspace:
    state = saved or initial
    if state is None:
        workspace = FIRST.workspace()
    else:
        texts = (state.vocabulary, state.sentences)
        vocabulary, sentences = (
            text.lines if saved and text.lines is not None else source.lines if source else []
            for text, source in zip(texts, sources, strict=True)
        )
        learned = {"yes": Learned(recipe(state.settings)), "pending": Learned()}.get(state.learned)
        workspace = Workspace(vocabulary, sentences, state.settings, learned)
        workspace.focus, workspace.view, workspace.folding = state.focus, state.view, state.folding
        workspace.vocabulary.move(state.vocabulary.cursor)
        workspace.sentences.move(state.sentences.cursor)
    workspace.settings = replace(workspace.settings, **given)
    analyzer_for(workspace.settings)  # if it needs a library that is missing, say so now
    return workspace
