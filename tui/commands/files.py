"""Commands that open and save the user's own files."""

import shutil
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from encoders import InputError, Vocabulary
from encoders.files.atomic import refuse_inputs, replacing
from encoders.files.sentences import Reading, WhichColumn, is_table
from encoders.files.vocabularies import read_vocabulary, vocabulary_text
from tui.commands.command import App, command
from tui.model.buffer import Buffer
from tui.model.jobs import QUICK, Job
from tui.model.workspace import Learned
from tui.storage import format
from tui.storage.format import SUFFIX, Arguments
from tui.storage.opening import Start, open_session
from tui.storage.session import Session
from tui.storage.sources import Source, write_back
from tui.widgets.dialogs import Ask, Choose


def switch_to(app: App, start: Start) -> None:
    """Leave this workspace for another. If that one does not open, nothing changes."""
    app.desk.come_home()
    old = app.playground.session
    old.save_now()
    if old.autosave and old.autosave.problem:
        raise InputError("This workspace is not saved, and leaving would lose it. Ctrl+S saves it")

    def work(job: Job) -> Session | WhichColumn:
        try:
            return open_session(replace(start, saves=app.desk.saves))
        except WhichColumn as question:
            return question

    def arrive(opened: Session | WhichColumn) -> None:
        if isinstance(opened, WhichColumn):
            dialog = Choose("Which column holds the text?", "", opened.columns)
            app.ask(dialog, lambda at: switch_to(app, start.with_column(at + 1)))
            return
        app.desk.open(opened)
        settle_conflicts(app)

    file = Path(start.arguments.file or "")
    app.desk.jobs.start(
        "opening", work, arrive, quick=not file.is_file() or file.stat().st_size < 50 * QUICK
    )


def settle_conflicts(app: App) -> None:
    """A draft has come back, but its file has changed since. Either way, both are kept."""
    session = app.playground.session
    if not session.conflicts:
        return
    names = " and ".join(Path(session.sources[buffer].path).name for buffer in session.conflicts)
    choices = ["Go on with my draft", "Use the file; keep my draft under Earlier workspaces"]
    dialog = Choose("The file has changed", f"{names} changed on disk since your draft.", choices)
    app.ask(dialog, lambda choice: choice and discard.run(app))


@command("Open a file", "Text, CSV, TSV, JSON Lines or a .hotbag lesson", "ctrl+o", "Open")
def open_file(app: App) -> None:
    about = (
        "The work here stays under Earlier workspaces."
        if app.desk.saves
        else "This replaces the work here."
    )
    app.ask(
        Ask("Open", about, paths=True), lambda path: switch_to(app, Start(Arguments(_named(path))))
    )


def _named(path: str) -> str:
    if Path(path).is_fifo() or Path(path).is_char_device():
        raise InputError(f"{path} is not a file")
    return f"./{path}" if path == "-" else path


@command("Open a vocabulary", "One entry a line, a list, or scikit-learn's vocabulary_")
def open_vocabulary(app: App) -> None:
    def load(path: str) -> None:
        workspace, entries = app.playground.workspace, read_vocabulary(_named(path))
        with workspace.step("opening a vocabulary"):
            workspace.rewrite(workspace.vocabulary, entries)
        app.say("The vocabulary is replaced. Ctrl+Z undoes it.")

    app.ask(Ask("Open a vocabulary", paths=True), load)


@command("Save", "Write your edits to the file that you opened", "ctrl+s", "Save")
def save(app: App) -> None:
    session = app.playground.session
    own = {buffer: source for buffer, source in session.sources.items() if source.encoding}
    edited = [buffer for buffer in own if session.is_edited(buffer)]
    if edited:
        _save_each(app, edited)
    elif session.workspace.sentences in own and not any(map(session.is_edited, session.sources)):
        app.say(f"{session.name} is up to date.")
    else:
        save_as.run(app)


def _save_each(app: App, buffers: list[Buffer], keep_theirs: bool = False) -> None:
    session, buffer = app.playground.session, buffers[0]
    source, lines = session.sources[buffer], list(buffer.lines)
    name = Path(source.path).name

    def work(job: Job) -> tuple[Source, str] | None:
        if keep_theirs:
            kept = f" The other version is in {_back_up(source.path)}."
            return write_back(source, lines), kept
        is_safe = buffer not in session.conflicts and not source.changed_on_disk()
        return (write_back(source, lines), "") if is_safe else None

    def done(outcome: tuple[Source, str] | None) -> None:
        if outcome is None:
            choices = [
                "Save mine, and keep the other version beside it",
                "Save mine under another name",
            ]
            dialog = Choose("The file has changed", f"{name} changed on disk meanwhile.", choices)
            elsewhere = save_vocabulary if buffer is session.workspace.vocabulary else save_as
            app.ask(
                dialog,
                lambda choice: elsewhere.run(app) if choice else _save_each(app, buffers, True),
            )
            return
        session.mark_saved(buffer, outcome[0])
        app.say(f"Saved {name}.{outcome[1]}")
        if buffers[1:]:
            _save_each(app, buffers[1:])

    app.desk.jobs.start("saving", work, done, quick=buffer.characters < 50 * QUICK)


def _back_up(path: str) -> str:
    copy = next(p for n in count(1) if not (p := Path(f"{path}.{n}.bak")).exists())
    try:
        shutil.copy2(path, copy)
    except OSError as error:
        raise InputError(f"{copy}: {error.strerror}") from None
    return copy.name


def ask_where(app: App, title: str, about: str, write: Callable[[str], object]) -> None:
    """Ask for a name to write to, and ask again before replacing a file."""

    def check(path: str) -> None:
        if not Path(path).exists():
            write(path)
            return
        dialog = Choose(title, f"{path} exists already.", ["Keep it", "Replace it"])
        app.ask(dialog, lambda choice: choice and write(path))

    app.ask(Ask(title, about, paths=True), check)


@command("Save as", "The sentences as text, or everything as a .hotbag lesson")
def save_as(app: App) -> None:
    about = f"NAME{SUFFIX} keeps both panes and the settings; NAME.txt, the sentences."
    ask_where(app, "Save as", about, partial(_save_as, app))


def _save_as(app: App, path: str) -> None:
    session = app.playground.session
    if path.lower().endswith(SUFFIX):
        _write(app, path, format.encode(session.lesson()))
        return
    if is_table(path, Reading()):
        raise InputError(
            "Sentences are saved as plain text, so use a name such as .txt. Export writes tables"
        )
    refuse_inputs(
        [path], [source.path for source in session.sources.values() if not source.encoding]
    )
    source = Source(str(Path(path).resolve()), list(session.workspace.sentences.lines), "utf-8")
    arguments = Arguments(source.path, session.arguments.vocab)
    _write(app, path, _encoded(source.lines), lambda: session.move_to(arguments, source))


@command("Save the vocabulary as", "One entry a line")
def save_vocabulary(app: App) -> None:
    def write(path: str) -> None:
        entries = Vocabulary(app.playground.workspace.vocabulary.lines)
        _write(app, path, [vocabulary_text(entries).encode()])

    ask_where(app, "Save the vocabulary as", "", write)


def _encoded(lines: list[str]) -> Iterator[bytes]:
    for start in range(0, len(lines), 1_000):
        yield ("\n" * bool(start) + "\n".join(lines[start : start + 1_000])).encode()


def _write(app: App, path: str, parts: Iterable[bytes], then: Callable[[], object] = tuple) -> None:
    def work(job: Job) -> None:
        with replacing(path) as file:
            file.writelines(parts)

    def done(_: None) -> None:
        then()
        app.say(f"Saved {path}.")

    app.desk.jobs.start("saving", work, done, app.playground.index.is_small)


@command("Discard the draft", "Go back to the file as it is on disk")
def discard(app: App) -> None:
    session = app.playground.session
    workspace = session.workspace
    drafts = [buffer for buffer in session.sources if session.is_edited(buffer)]
    if not drafts:
        raise InputError("There is no draft: nothing differs from an opened file")
    on_disk = open_session(Start(session.arguments, fresh=True, saves=False))
    if session.conflicts or any(session.sources[b].changed_on_disk() for b in drafts):
        session.keep_a_copy()
    with workspace.step("discarding the draft"):
        for buffer in drafts:
            twin = (
                on_disk.workspace.vocabulary
                if buffer is workspace.vocabulary
                else on_disk.workspace.sentences
            )
            cursor = buffer.cursor
            workspace.rewrite(buffer, twin.lines)
            buffer.move(cursor)
            session.mark_saved(buffer, on_disk.sources[twin])
        workspace.learned = workspace.learned and Learned()
    app.say("The draft is discarded. Ctrl+Z brings it back.")
