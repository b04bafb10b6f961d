"""Commands that change the settings, or what Numbers shows."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from encoders import InputError
from encoders.counting.analyzer import analyzer_for
from encoders.settings import OPTIONS, title
from tui.commands.command import App, Command, command
from tui.drawing.rows import quoted
from tui.views import PAGES, VIEW_NAMES
from tui.widgets.dialogs import Ask
from tui.widgets.settings_screen import SettingsScreen

_TOKENIZERS = {
    "words": 'Punctuation is dropped, so "mat." counts as mat.',
    "spaces": 'Only spaces part words, so "mat." is not mat.',
    "sklearn": "As scikit-learn: runs of two or more letters or digits.",
}


def change(app: App, name: str, typed: str) -> None:
    workspace = app.playground.workspace
    settings = replace(workspace.settings, **{name: OPTIONS[name].read(typed)})
    analyzer_for(settings)  # if it needs a library that is missing, say so now
    with workspace.step(f"changing {title(name)}"):
        workspace.settings = settings
    more = _TOKENIZERS[settings.tokenizer] if name == "tokenizer" else ""
    if OPTIONS[name].group == "learning" and not workspace.learned:
        more = "It applies to learning, and your vocabulary is typed: "
        is_pairs = name == "ngrams" and settings.ngrams[1] > 1
        more += "Ctrl+R adds the pairs to it." if is_pairs else '"Learn" under Ctrl+P replaces it.'
    app.say(f"{title(name).capitalize()}: {settings.shown(name)}. {more}")


def _turn(app: App, name: str) -> None:
    change(app, name, app.playground.workspace.settings.next_offer(name, 1))


def _show(app: App, view: str) -> None:
    app.playground.workspace.view = view


@command("Switch the tokenizer", "words, spaces or sklearn", "ctrl+t", "Tokenizer")
def tokenizer(app: App) -> None:
    _turn(app, "tokenizer")


@command("Next view", "Go through the pages of Numbers", "ctrl+l", "View")
def next_view(app: App) -> None:
    _show(app, VIEW_NAMES[(VIEW_NAMES.index(app.playground.workspace.view) + 1) % len(VIEW_NAMES)])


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


@command("Settings", "Case, accents, stop words, stemming, n-grams, learning", "f9", "Settings")
def settings(app: App) -> None:
    def change_now(name: str, typed: str) -> None:
        app.perform(partial(change, app, name, typed))

    app.ask(SettingsScreen(lambda: app.playground.workspace.settings, change_now))


@command("Word pairs on or off", "Count pairs too, which keeps some of the order", "f4")
def pairs(app: App) -> None:
    change(app, "ngrams", "1" if app.playground.workspace.settings.ngrams[1] > 1 else "1-2")


@command("Weighting", "Counts, binary or TF-IDF, in Table and Compare", "f8")
def weighting(app: App) -> None:
    _turn(app, "weighting")
    if app.playground.workspace.view != "Compare":
        _show(app, "Table")


@command("Fold or unfold zeros", "In One-hot: runs of zeros as one marker", "f5", view="One-hot")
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


@command(
    "Labels on or off", 'In Classify: "spam | win a prize" is an example', "f5", view="Classify"
)
def labels(app: App) -> None:
    _turn(app, "labels")


@command(
    "Download the embedding model", "In Meaning: 23 MB, from huggingface.co", "f5", view="Meaning"
)
def download(app: App) -> None:
    _show(app, "Meaning")
    _require_the_extra(app)
    if not app.desk.embedding.model:
        app.desk.embedding.load(download=True)


@command("Use an embedding model in a folder", "One with tokenizer.json and an .onnx file")
def model_folder(app: App) -> None:
    _show(app, "Meaning")
    _require_the_extra(app)
    app.ask(Ask("The model's folder", paths=True), lambda path: app.desk.embedding.load(Path(path)))


def _require_the_extra(app: App) -> None:
    if not app.desk.embedding.is_installed:
        raise InputError('First install the extra: pip install ".[meaning]", in hotbag\'s folder')


MORE = [
    Command(f"View: {page.name}", f"{page.tab}: {page.label}", partial(_show, view=page.name))
    for page in PAGES
]
