"""Commands that open the user's own files, and go back to them."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from encoders import InputError
from encoders.files.reading import (
    PACKED,
    PARQUET,
    SPREADSHEETS,
    NeedsEncoding,
    ProbablyData,
    Reading,
    WhichColumn,
    is_folder,
    is_table,
)
from encoders.files.sentences import columns_of, read_sentences
from encoders.files.workspaces import Files, is_workspace
from tui.commands.command import App, command
from tui.model.jobs import QUICK, Job
from tui.storage.drafts import Start
from tui.storage.opening import open_session
from tui.storage.session import Session
from tui.storage.sources import vocabulary_source
from tui.widgets.dialogs import Ask, Choose
from tui.widgets.open_dialog import AskToOpen

Question = WhichColumn | ProbablyData | NeedsEncoding


def switch_to(app: App, start: Start, asks_for_labels: bool = False) -> None:
    """Leave this workspace for another. If that one does not open, nothing changes."""
    app.desk.save_now()
    if all(session.is_kept for session in app.desk.sessions):
        _open(app, start, asks_for_labels)
        return
    about = "Some of the work here is in no file, and no draft of it is kept. Ctrl+S saves it."
    dialog = Choose("Open", about, ["Stay here", "Go on, and lose it"])
    app.ask(dialog, lambda choice: _open(app, start, asks_for_labels) if choice else None)


def _open(app: App, start: Start, asks_for_labels: bool) -> None:
    file, reading = start.files.file or "", start.files.reading

    def again(asks_for_labels: bool = asks_for_labels, **how: Any) -> None:
        files = replace(start.files, reading=replace(reading, **how))
        _open(app, replace(start, files=files), asks_for_labels)

    def work(job: Job) -> Session | Question | dict[str, str]:
        try:
            if asks_for_labels and (choices := _label_choices(file, reading)):
                return choices
            return open_session(replace(start, saves=app.desk.saves))
        except (WhichColumn, ProbablyData, NeedsEncoding) as question:
            return question

    def arrive(outcome: Session | Question | dict[str, str]) -> None:
        match outcome:
            case Session():
                app.desk.open(outcome)
                settle_conflicts(app)
            case WhichColumn(columns=columns, answers=answers):
                dialog = Choose("Which column holds the text?", "", columns)
                app.ask(dialog, lambda at: again(column=answers[at]))
            case ProbablyData(columns=columns):
                about = f"It reads: {', '.join(columns)[:200]}"
                dialog = Choose("Is the first row a header?", about, ["No, it is data", "Yes"])
                name = columns[int(reading.column or 1) - 1]
                app.ask(dialog, lambda yes: again(column=name) if yes else again(no_header=True))
            case NeedsEncoding():
                about = f"{Path(file).name} is not {reading.encoding} text. Try cp1252 or utf-16."
                app.ask(Ask("Which encoding is it in?", about), lambda name: again(encoding=name))
            case labels:
                dialog = Choose("Which column holds the labels?", "", ["No labels", *labels])
                app.ask(dialog, lambda at: again(False, label=[None, *labels.values()][at]))

    for session in app.desk.sessions:
        if session.autosave:
            session.autosave.let_go()
    app.desk.jobs.start("opening", work, arrive, quick=_is_short(Path(file)) if file else True)


def _is_short(file: Path) -> bool:
    """Whether it can be opened on the spot, so that keys typed ahead go to the right place."""
    is_packed = file.suffix.lower() in (*PACKED, *SPREADSHEETS, PARQUET)
    return not file.exists() or (
        file.is_file() and not is_packed and file.stat().st_size < 50 * QUICK
    )


def _column(columns: list[str], at: int) -> str:
    is_plain_name = columns[at] and not columns[at].isdecimal() and columns.count(columns[at]) == 1
    return columns[at] if is_plain_name else str(at + 1)


def _label_choices(file: str, reading: Reading) -> dict[str, str]:
    """What could be the labels of this file: how each is shown, and its value for `label`."""
    if is_folder(file):
        has_folders = any(p.is_dir() and not p.name.startswith(".") for p in Path(file).iterdir())
        return {"The names of its sub-folders": "folder"} if has_folders else {}
    if not is_table(file, reading):
        return {}
    next(read_sentences(file, reading), None)  # questions about the text come first
    columns = columns_of(file, reading)
    values = [_column(columns, at) for at in range(len(columns))]
    text = (reading.column or "text").casefold()
    others = (v for at, v in enumerate(values, 1) if text not in (v.casefold(), str(at)))
    return {value: value for value in others} if columns[1:] else {}


def choose_labels(app: App) -> bool:
    """In a table, labels come from a column, and not from any | in its texts. Says if it asked."""
    session = app.playground.session
    source, files = session.source("sentences"), session.workspace.files
    if not (source and source.records and files.reading.label is None) or app.desk.is_guest:
        return False
    if session.lacks(source) or not _label_choices(source.path, files.reading):
        if any("|" in text for batch in source.records for text in batch.texts):
            raise InputError(f"{source.name} was opened without labels, and a | in it is only text")
        return False
    given = session.workspace.settings.changed("analysis", "learning", "weights")
    switch_to(app, Start(files, given, view=session.workspace.view), asks_for_labels=True)
    return True


def settle_conflicts(app: App) -> None:
    """A draft has come back, but its file has changed since. Either way, both are kept."""
    if names := " and ".join(source.name for source in app.playground.session.conflicts):
        choices = ["Go on with my draft", "Use the file; keep my draft under Earlier workspaces"]
        about = f"{names} changed on disk since your draft."
        app.ask(Choose("The file has changed", about, choices), lambda at: at and discard.run(app))


@command(
    "Open a file",
    "A text, a table, a folder or a .hotbag workspace",
    "ctrl+o",
    "Open",
    local=True,
    keywords="load import folder encoding",
)
def open_file(app: App) -> None:
    dialog = AskToOpen("The work here stays under Earlier workspaces." * app.desk.saves)

    def go_on(path: str) -> None:
        how: dict[str, Any] = dialog.how
        switch_to(app, Start(Files(_named(path), reading=Reading(**how))), asks_for_labels=True)

    app.ask(dialog, go_on)


def _named(path: str) -> str:
    if Path(path).is_fifo() or Path(path).is_char_device():
        raise InputError(f"{path} is not a file")
    return f"./{path}" if path == "-" else path


@command("Open a vocabulary", "One entry a line, a list, or scikit-learn's vocabulary_", local=True)
def open_vocabulary(app: App) -> None:
    def load(path: str) -> None:
        session, workspace = app.playground.session, app.playground.workspace
        source = replace(vocabulary_source(_named(path)), path=str(Path(path).absolute()))
        with workspace.step("opening a vocabulary"):
            workspace.rewrite(workspace.vocabulary, source.texts["vocabulary"])
            if source.saved:
                workspace.settings = source.settings_for(workspace.settings)
                workspace.fitted = source.fitted
            if not is_workspace(workspace.files.file):
                session.record(source)
                workspace.files = replace(workspace.files, vocab=source.path)
        app.say(f"The vocabulary now comes from {source.name}. Ctrl+Z undoes it.")

    app.ask(Ask("Open a vocabulary", paths=True), load)


@command("Discard the draft", "Go back to the file as it is on disk", local=True)
def discard(app: App) -> None:
    session, workspace = app.playground.session, app.playground.workspace
    drafts = [source for source in session.sources if session.lacks(source)]
    if not drafts:
        raise InputError("There is no draft: nothing differs from an opened file")
    on_disk = open_session(Start(workspace.files, fresh=True, saves=False))
    if session.conflicts or any(source.changed_on_disk() for source in drafts):
        session.keep_a_copy()
    state, theirs = session.screen(), on_disk.screen()
    for source in drafts:
        texts = {
            p: replace(getattr(state, p), lines=getattr(theirs, p).lines) for p in source.texts
        }
        state = replace(state, **texts, learned="no" if state.learned == "no" else "pending")
        if source.is_whole:
            state = replace(theirs, **texts)
    with workspace.step("discarding the draft"):
        workspace.restore(state)
    for source in on_disk.sources:
        if any(source.path == draft.path for draft in drafts):
            session.mark_saved(source)
    app.say("The draft is discarded. Ctrl+Z brings it back.")
