"""Commands that save. The titles say what Ctrl+S will write, and nothing else is written."""

import shutil
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from encoders import InputError, Vocabulary
from encoders.files import workspaces
from encoders.files.atomic import refuse_inputs, replacing
from encoders.files.fitted import as_saved
from encoders.files.reading import Reading, is_plain_text
from encoders.files.vocabularies import vocabulary_text
from encoders.files.workspaces import SUFFIX, Files, is_workspace
from tui.commands.command import App, Run, command
from tui.commands.writing import SAVING, ask_where, start_writing
from tui.model.jobs import Job
from tui.model.workspace import Pane
from tui.storage.line_ends import write_new_lines
from tui.storage.session import Session
from tui.storage.sources import Source, reads_back, workspace_source, write_back
from tui.widgets.dialogs import Choose

_THE_REST = f'"Save as" NAME{SUFFIX} keeps the vocabulary and the settings too.'


@command("Save", "Write the files that are marked as edited", "ctrl+s", "Save")
def save(app: App) -> None:
    session = app.playground.session
    source = session.source("sentences")
    if session.unsaved:
        save_each(app, session, session.unsaved)
    elif source and source.encoding and not any(map(session.lacks, session.sources)):
        app.say(f"{source.name} is up to date. {_left_out(session)}")
    else:
        save_as.run(app)


def _left_out(session: Session) -> str:
    """What is on screen, and in no file even after a save."""
    workspace, source = session.workspace, session.source("sentences")
    if workspace.sentences.filled and (not source or session.lacks(source)):
        return "The sentences are in no file yet: Ctrl+S again asks for a name."
    is_typed = workspace.vocabulary.filled and not workspace.learned
    return _THE_REST if is_typed and not session.source("vocabulary") else ""


def save_each(
    app: App,
    session: Session,
    sources: list[Source],
    then: Run | None = None,
    said: tuple[str, ...] = (),
    backup: Path | None = None,
) -> None:
    """Write these files in turn. `then` follows only if all of them are written."""
    if not sources:
        app.say(f"Saved {' and '.join(said)}. {_left_out(session)}")
        if then:
            then(app)
        return
    source, screen = sources[0], session.screen()

    def work(job: Job, path: str) -> Source | None:
        if backup and Path(path).exists():
            with Path(path).open("rb") as theirs, replacing(backup, 0o600) as copy:
                shutil.copyfileobj(theirs, copy)
        elif not backup and (source in session.conflicts or source.changed_on_disk()):
            return None
        return write_back(source, screen)

    def done(written: Source | None) -> None:
        if written:
            session.mark_saved(written)
            name = source.name + (f" (the other version is {backup.name})" if backup else "")
            save_each(app, session, sources[1:], then, (*said, name))
            return
        app.say(f"Saved {' and '.join(said)}." if said else "")
        copy = next(p for n in count(1) if not (p := Path(f"{source.path}.{n}.bak")).exists())
        mine = partial(save_each, app, session, sources, then, said, copy)
        elsewhere = partial((save_as if "sentences" in source.texts else save_vocabulary).run, app)
        choices = [
            f"Save mine; keep the other version as {copy.name}",
            "Save mine under another name",
        ]
        dialog = Choose(
            "The file has changed", f"{source.name} changed on disk meanwhile.", choices
        )
        app.ask(dialog, lambda choice: elsewhere() if choice else mine())

    start_writing(app, SAVING, source.path, work, done)


@command("Save as", f"Everything as a {SUFFIX} workspace, or the sentences as text")
def save_as(app: App) -> None:
    about = f"NAME or NAME{SUFFIX} keeps both panes and the settings; NAME.txt, the sentences."
    ask_where(app, "Save as", about, SUFFIX, partial(_save_as, app))


def _save_as(app: App, path: str) -> None:
    session = app.playground.session
    workspace, screen = session.workspace, session.screen()
    is_whole, fitted = is_workspace(path), workspace.fitted
    if not (is_whole or is_plain_text(Path(path).name, Reading())):
        raise InputError(f'Use a name that ends in {SUFFIX} or .txt. "Export" writes tables')
    _spare_other_files(app, path, "sentences")

    def work(job: Job, target: str) -> Source:
        if is_whole:
            whole = replace(screen, fitted=as_saved(fitted).fitted) if fitted else screen
            workspaces.write(target, whole)
            return workspace_source(target, whole)
        write_new_lines(target, screen.sentences.lines or [])
        return Source(target, {"sentences": screen.sentences.lines or []}, "utf-8")

    def done(source: Source) -> None:
        source = _as_kept(app, source, path)
        files = Files(source.path)
        if not is_whole:
            files = replace(workspace.files, file=source.path, reading=Reading())
        if is_whole or not workspace.lesson:
            session.mark_saved(source, files)
        has_own = is_whole or session.source("vocabulary")
        app.say(f"Saved {path}." if has_own else f"Saved the sentences in {path}. {_THE_REST}")

    start_writing(app, SAVING, path, work, done)


@command("Save the vocabulary as", "One entry a line")
def save_vocabulary(app: App) -> None:
    ask_where(app, "Save the vocabulary as", "", ".txt", partial(_save_vocabulary, app))


def _save_vocabulary(app: App, path: str) -> None:
    session = app.playground.session
    workspace, lines = session.workspace, list(session.workspace.vocabulary.lines)
    if not is_plain_text(Path(path).name, Reading()):
        raise InputError("A vocabulary is saved as plain text, so use a name that ends in .txt")
    _spare_other_files(app, path, "vocabulary")

    def work(job: Job, target: str) -> Source:
        if reads_back(lines):
            write_new_lines(target, lines)
            return Source(target, {"vocabulary": lines}, "utf-8")
        write_new_lines(target, [vocabulary_text(Vocabulary(lines))])
        return Source(target, {"vocabulary": lines})

    def done(source: Source) -> None:
        source = _as_kept(app, source, path)
        if not (is_workspace(workspace.files.file) or workspace.learned or workspace.fitted):
            files = replace(workspace.files, vocab=source.path, vocab_encoding="utf-8")
            session.mark_saved(source, files)
        app.say(f"Saved {path}.")

    start_writing(app, SAVING, path, work, done)


def _spare_other_files(app: App, path: str, pane: Pane) -> None:
    """Of the files on screen, only the pane's own may be replaced, and not if it is read-only."""
    own = app.playground.session.source(pane)
    if not app.desk.is_guest:
        sources = [source for session in app.desk.sessions for source in session.sources]
        refuse_inputs([path], [s.path for s in sources if s is not own or not s.encoding])


def _as_kept(app: App, source: Source, path: str) -> Source:
    """A guest's file has gone to the browser, so there is nothing here to write back to."""
    if app.desk.is_guest:
        return replace(source, path=path, encoding=None)
    return replace(source, path=str(Path(path).absolute()))
