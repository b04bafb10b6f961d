"""Commands that change what Numbers shows."""

from functools import partial

from encoders import InputError
from tui.commands.command import App, Command, command
from tui.drawing.rows import quoted
from tui.playground.tabs import command_title
from tui.views import PAGES, VIEW_NAMES, page_of
from tui.widgets.dialogs import Ask


def _show(app: App, view: str) -> None:
    app.playground.workspace.view = view


def _step(app: App, pages: int) -> None:
    at = VIEW_NAMES.index(page_of(app.playground.workspace.view).name)
    _show(app, VIEW_NAMES[(at + pages) % len(VIEW_NAMES)])


@command("Next view", "Go through the pages of Numbers", "ctrl+l", "View", keywords="tab page")
def next_view(app: App) -> None:
    _step(app, 1)


@command("Previous view", "The other way round", keywords="tab page back")
def previous_view(app: App) -> None:
    _step(app, -1)


@command(
    "Full screen",
    "Give Numbers the whole screen; typing still works",
    "f6",
    "Zoom",
    keywords="zoom maximise maximize present project",
)
def full_screen(app: App) -> None:
    playground = app.playground
    playground.is_full_screen = not playground.is_full_screen
    if playground.is_full_screen:
        if playground.workspace.focus == "vocabulary":
            playground.workspace.focus = "sentences"
        app.say("What you type shows on the top line. F6 brings the panes back.")


@command("Why this word?", "Trace the word at the cursor; a second time, any word", "ctrl+g", "Why")
def why(app: App) -> None:
    workspace = app.playground.workspace
    if workspace.view == "Why":
        why_any.run(app)
    elif (
        (target := app.playground.frame().target)
        and target.slot is not None
        and (scene := app.playground.scene())
    ):
        workspace.asked = scene.spelling(target.slot)
    _show(app, "Why")


@command("Why is a word missing?", "Trace any word or phrase, from text to slot")
def why_any(app: App) -> None:
    def trace(word: str) -> None:
        app.playground.workspace.asked = word
        _show(app, "Why")

    app.ask(Ask("Why", "Type a word or a phrase."), trace)


@command("Fold or unfold zeros", "Runs of zeros as one marker", "f5", view=("One-hot", "Table"))
def fold(app: App) -> None:
    workspace = app.playground.workspace
    workspace.folding = not workspace.folding
    app.say(
        "Runs of zeros fold when the row is too wide."
        if workspace.folding
        else "Every column shows."
    )


@command("Pin this sentence", "In Compare: hold it, to see others against it", "f5", view="Compare")
def pin(app: App) -> None:
    workspace, scene = app.playground.workspace, app.playground.scene()
    if scene is None or scene.sentence is None:
        raise InputError("There is no sentence to pin yet")
    is_pinned = workspace.pinned == scene.sentence.line
    workspace.pinned = None if is_pinned else scene.sentence.line
    _show(app, "Compare")
    app.say(
        "Unpinned." if is_pinned else f"Pinned {quoted(scene.sentence.text)}. Now move to another."
    )


MORE = [
    Command(
        command_title(page), f"The {page.tab} tab: {page.label}", partial(_show, view=page.name)
    )
    for page in PAGES
]
