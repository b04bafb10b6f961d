"""Commands of the editors: panes, undo, the clipboard, and finding a word."""

import re
from itertools import chain

from encoders import InputError
from tui.commands import quitting
from tui.commands.command import App, command
from tui.drawing.rows import as_text, quoted
from tui.model import editing
from tui.model.buffer import START, Place
from tui.model.jobs import QUICK, Job
from tui.model.workspace import PANES
from tui.widgets.dialogs import Ask

_QUIT = "Ctrl+Q quits, or Ctrl+C once more."


def _sent(what: str) -> str:
    """A terminal never says whether it took what it was sent."""
    return f"Sent {what} to your terminal's clipboard, which some terminals ignore."


def _move_focus(app: App, step: int) -> None:
    workspace = app.playground.workspace
    workspace.focus = PANES[(PANES.index(workspace.focus) + step) % len(PANES)]


@command("Next pane", "Vocabulary, Sentences, Numbers", "tab")
def next_pane(app: App) -> None:
    _move_focus(app, 1)


@command("Previous pane", "The other way round", "shift+tab")
def previous_pane(app: App) -> None:
    _move_focus(app, -1)


@command("Undo", "Take back the last change, in either pane", "ctrl+z", "Undo")
def undo(app: App) -> None:
    name = app.playground.workspace.undo()
    app.say(f"Undid {name}. Ctrl+Y redoes it." if name else "There is nothing to undo.")


@command("Redo", "Bring back what was undone", "ctrl+y")
def redo(app: App) -> None:
    name = app.playground.workspace.redo()
    app.say(f"Redid {name}." if name else "There is nothing to redo.")


@command("Copy", "The selection; in Numbers, the selected row", "ctrl+c")
def copy(app: App) -> None:
    workspace = app.playground.workspace
    buffer = workspace.buffer
    if workspace.focus == "numbers":
        copy_row.run(app)
    elif buffer.cursor != buffer.anchor:
        app.copy_to_clipboard(buffer.text(*buffer.selection))
        app.say(f"{_sent('the selection')} Ctrl+V pastes it here.")
    elif app.desk.last_key == "ctrl+c":
        quitting.quit_.run(app)
    else:
        app.say(f"Nothing is selected. {_QUIT}")


@command("Cut", "The selection, or else the line", "ctrl+x")
def cut(app: App) -> None:
    buffer = app.playground.workspace.buffer
    start, end = buffer.selection if buffer.cursor != buffer.anchor else editing.whole_lines(buffer)
    if app.playground.workspace.focus != "numbers" and start != end:
        app.copy_to_clipboard(buffer.text(start, end))
        _delete(app, start, end, "cutting")


@command("Paste", "What was copied here; your terminal's own paste works too", "ctrl+v")
def paste(app: App) -> None:
    app.playground.paste(app.clipboard)


@command("Delete the line", "Or all the selected lines", "ctrl+shift+k")
def delete_line(app: App) -> None:
    if app.playground.workspace.focus != "numbers":
        _delete(app, *editing.whole_lines(app.playground.workspace.buffer), "deleting a line")


def _delete(app: App, start: Place, end: Place, name: str) -> None:
    workspace = app.playground.workspace
    with workspace.step(name):
        workspace.edit(workspace.buffer, start, end, "")


@command("Select the line", "The whole sentence or entry")
def select_line(app: App) -> None:
    buffer = app.playground.workspace.buffer
    buffer.select(Place(buffer.cursor.line, 0), Place(buffer.cursor.line, len(buffer.line)))


@command("Select all", "The whole pane", "f7")
def select_all(app: App) -> None:
    buffer = app.playground.workspace.buffer
    buffer.select(START, buffer.end)


@command("Copy the row", "The selected row of Numbers, or else the current bag")
def copy_row(app: App) -> None:
    scene = app.playground.scene()
    text = app.playground.view.row_text(scene) if scene else ""
    if not text:
        raise InputError("There is no row to copy")
    app.copy_to_clipboard(text)
    app.say(f"{_sent('the row')} (Ctrl+Q quits.)")


@command("Copy the visible table", "What Numbers shows, as text")
def copy_table(app: App) -> None:
    app.copy_to_clipboard(as_text(app.playground.frame().rows["numbers"]))
    app.say(f'{_sent("the table")} "Export this view" under F2 writes a file.')


@command("Find a word", "Its next use; from Vocabulary or Numbers, its entry", "ctrl+f", "Find")
def find(app: App) -> None:
    app.ask(Ask("Find", "F3 finds the next.", app.playground.sought), lambda word: _find(app, word))


@command("Find next", "The same word again", "f3")
def find_next(app: App) -> None:
    _find(app, app.playground.sought) if app.playground.sought else find.run(app)


def _find(app: App, word: str) -> None:
    playground = app.playground
    workspace, scene = playground.workspace, playground.scene()
    playground.sought = word
    key = " ".join(scene.entries.analyzer.terms(word)) if scene else ""
    if (
        scene
        and workspace.focus != "sentences"
        and (slot := scene.entries.slot_of(key)) is not None
    ):
        if workspace.focus == "vocabulary" or not playground.view.select_slot(slot):
            playground.jump(*scene.entry_place(slot))
        return
    buffer = workspace.buffer
    lines, cursor, version = list(buffer.lines), buffer.selection[1], buffer.version

    def search(job: Job) -> tuple[Place, Place] | None:
        """A whole word if there is one, and else any part of one."""
        for pattern in (rf"(?<!\w){re.escape(word)}(?!\w)", re.escape(word)):
            find_in = re.compile(pattern, re.IGNORECASE).search
            onwards = job.track(range(cursor.line, len(lines)), every=500)
            for turn, line in enumerate(
                chain(onwards, job.track(range(cursor.line + 1), every=500))
            ):
                if found := find_in(lines[line], 0 if turn else cursor.column):
                    return Place(line, found.start()), Place(line, found.end())
        return None

    def show(found: tuple[Place, Place] | None) -> None:
        if found is None:
            raise InputError(
                f'{quoted(word)} is not there. "Why is a word missing?" under F2 tells more'
            )
        if buffer.version == version:
            workspace.focus = "vocabulary" if buffer is workspace.vocabulary else "sentences"
            workspace.asked = None
            buffer.select(*found)

    app.desk.jobs.start("finding", search, show, quick=buffer.characters < 10 * QUICK)
