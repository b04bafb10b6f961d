"""Open a session: read the files, and lay their draft over them."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from encoders import InputError
from encoders.counting.analyzer import analyzer_for
from encoders.files.reading import is_plain_text
from encoders.files.sentences import form_of
from encoders.files.workspaces import Files, Saved, SavedText, is_workspace
from tui.model.examples import FIRST
from tui.model.workspace import Pane, Workspace
from tui.storage import store
from tui.storage.drafts import Start, find_draft, is_same_file
from tui.storage.session import EDITORS, Session, shelf_for
from tui.storage.sources import Source, sentences_source, vocabulary_source

_EARLIER = '"Earlier workspaces" (Ctrl+P)'


def open_session(start: Start) -> Session:
    notes: list[str] = []
    asked = start.files
    files = replace(asked, file=_lasting(asked.file), vocab=_lasting(asked.vocab))
    is_piped = (asked.file and not files.file) or (asked.vocab and not files.vocab)
    found = None if start.fresh or is_piped else find_draft(start, notes)
    draft, shelf = found or (None, None)
    if draft and (not start.names_a_file or is_same_file(draft.files.vocab, files.vocab)):
        asked = files = draft.files
    elif draft:  # under another vocabulary, this is new work, and the draft stays as it is
        if draft.vocabulary.lines is not None and draft.learned == "no":
            notes.append(f"The vocabulary that you had before is under {_EARLIER}.")
        draft = replace(draft, vocabulary=SavedText(None), learned="pending")
        if shelf:
            shelf.release()
        shelf = None
    try:
        sources = _read(asked, draft, start, notes)
        workspace = _workspace(sources, draft, files)
        with workspace.step("the command line"):
            named = {"labels": start.files.reading.label, "ids": start.files.reading.id}
            form: dict[str, Any] = {
                name: True for name in named if named[name] and is_workspace(files.file)
            }
            workspace.settings = replace(workspace.settings, **form | start.given)
        workspace.forget_history()
        workspace.view = start.view or workspace.view
        analyzer_for(workspace.settings)  # if it needs a library that is missing, say so now
    except InputError:
        if shelf:
            shelf.release()
        raise

    session = Session(workspace, (shelf or shelf_for(workspace)) if start.saves else None)
    for source, path in zip(sources, (files.file, files.vocab), strict=True):
        if source and path:
            session.record(replace(source, path=path))
    if draft:
        notes += _greet(session, draft, start)
    if session.sources or draft or is_piped:
        session.bring_to_front()
    session.notice = " ".join(notes[:3])
    return session


def guest_session(file: str | None) -> Session:
    """A copy of a file, which knows neither where that is nor how to write to it."""
    opened = open_session(Start(Files(file), fresh=True, saves=False))
    source, session = opened.source("sentences"), Session(opened.workspace)
    if source:
        session.mark_saved(replace(source, path=source.name, encoding=None), Files(source.name))
    return session


def _lasting(path: str | None) -> str | None:
    """The full name of a file. A pipe has none, so what came through it is kept like typed text."""
    if not path:
        return None
    place = Path(path)
    is_pipe = place.exists() and not (place.is_file() or place.is_dir())
    return None if is_pipe else str(place.absolute())


def _read(
    files: Files, draft: Saved | None, start: Start, notes: list[str]
) -> tuple[Source | None, Source | None]:
    """The source of Sentences, and that of Vocabulary if it has one of its own."""

    def read(
        path: str, pane: Pane, reader: Callable[[], Source], encoding: str | None
    ) -> Source | None:
        try:
            return reader()
        except InputError as error:
            has_draft = draft is not None and getattr(draft, pane).lines is not None
            is_typed = draft and draft.learned == "no" and draft.vocabulary.lines is not None
            is_kept = has_draft or (is_typed and not os.path.lexists(path))
            if start.names_a_file and not is_kept:
                raise
            notes.append(f"{error}.".replace(path, Path(path).name))
            panes = EDITORS if pane == "sentences" and is_workspace(path) else (pane,)
            return Source(path, {each: [] for each in panes}, encoding) if has_draft else None

    sentences = vocabulary = None
    if file := files.file:
        is_written = is_workspace(file) or is_plain_text(file, files.reading)
        reader = partial(sentences_source, file, files.reading, notes.append)
        sentences = read(file, "sentences", reader, files.reading.encoding if is_written else None)
    if vocab := files.vocab:
        reader = partial(vocabulary_source, vocab, files.vocab_encoding, start.given)
        vocabulary = read(vocab, "vocabulary", reader, files.vocab_encoding)
    return sentences, vocabulary


def _workspace(
    sources: tuple[Source | None, Source | None], draft: Saved | None, files: Files
) -> Workspace:
    main, words = sources
    if not (draft or main or words):
        return FIRST.workspace()
    form = form_of(files.file or "", files.reading)
    state = draft or Saved(SavedText(None), SavedText(None), form, "pending")
    if main and main.saved:
        state = _over_workspace(main.saved, draft)
    elif not _is_draft(state.sentences, main):
        lines = main.texts["sentences"] if main else [""]
        learned = "no" if state.learned == "no" else "pending"  # the file may have changed
        state = replace(state, sentences=replace(state.sentences, lines=lines), learned=learned)
    if (words and not _is_draft(state.vocabulary, words)) or (words and main and main.saved):
        entries = replace(state.vocabulary, lines=words.texts["vocabulary"])
        state = replace(state, vocabulary=entries, learned="no")
    if words and words.saved:
        state = replace(state, settings=words.settings_for(state.settings))

    workspace = Workspace(state.vocabulary.lines or [], state.sentences.lines or [])
    workspace.load(state)
    workspace.fitted = words.fitted if words else main.fitted if main else None
    has_vocab = words is not None and not (main and main.is_whole)
    workspace.files = replace(
        files, file=files.file if main else None, vocab=files.vocab if has_vocab else None
    )
    return workspace


def _is_draft(text: SavedText, source: Source | None) -> bool:
    """Lines with no digest are a spare copy, for when their file does not open."""
    is_read = source is not None and all(source.texts.values())
    return text.lines is not None and not (is_read and text.digest is None)


def _over_workspace(on_disk: Saved, draft: Saved | None) -> Saved:
    """With no draft, the file wins over all that is remembered, except where one was in it."""
    if draft is None:
        return on_disk
    edited = [
        p for p in EDITORS if getattr(draft, p).lines is not None and getattr(draft, p).digest
    ]
    if on_disk.fitted:
        edited = [pane for pane in edited if pane == "sentences"]
    state = draft if edited and not on_disk.fitted else on_disk
    if "vocabulary" not in edited and state.learned == "pending":
        state = replace(state, learned=on_disk.learned)
    texts = {
        pane: replace(
            getattr(draft, pane), lines=getattr(draft if pane in edited else on_disk, pane).lines
        )
        for pane in EDITORS
    }
    return replace(state, **texts, focus=draft.focus, view=draft.view)


def _greet(session: Session, draft: Saved, start: Start) -> list[str]:
    """Say what has come back, and note the files that changed under their drafts."""
    notes = []
    for source in session.sources:
        began_from = {pane: getattr(draft, pane).digest or "" for pane in source.texts}
        has_draft = any(getattr(draft, pane).lines is not None for pane in source.texts)
        if not (has_draft and any(began_from.values()) and session.lacks(source)):
            continue
        save = "saves it" if source.encoding else "saves a copy"
        notes.append(f'Your draft of {source.name} is back. Ctrl+S {save}; or "Discard the draft".')
        is_same = all(source.digests[pane].startswith(old) for pane, old in began_from.items())
        if not is_same and all(source.texts.values()):
            session.conflicts[source] = began_from
    if start.names_a_file or start.among is not None or session.workspace.lesson:
        return notes
    if session.sources and not notes:
        notes.append(f"Going on with {' and '.join(each.name for each in session.sources)}.")
    if len(store.drafts()) > 1:
        notes.append(f"Your other work is under {_EARLIER}.")
    return notes
