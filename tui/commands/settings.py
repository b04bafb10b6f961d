"""Commands that change the settings."""

from dataclasses import replace
from functools import partial
from typing import Any

from encoders import InputError, Settings
from encoders.counting.analyzer import analyzer_for
from encoders.files.stop_lists import read_stop_words
from encoders.settings import DEFAULTS, OPTIONS, title
from encoders.text.tokenizers import TOKENIZERS
from tui.commands import files
from tui.commands.command import App, Command, command
from tui.widgets.settings_screen import SettingsScreen


def change(app: App, name: str, typed: str) -> None:
    workspace = app.playground.workspace
    settings = replace(workspace.settings, **{name: _read(app, name, typed)})
    _adopt(app, settings, f"changing {title(name)}")
    more = ""
    if name == "tokenizer" and TOKENIZERS[settings.tokenizer].is_literal and not workspace.learned:
        more = "Ctrl+R adds its pieces to your vocabulary."
    elif OPTIONS[name].group == "learning" and not workspace.learned:
        more = "It applies to learning, and your vocabulary is typed: "
        is_pairs = name == "ngrams" and settings.ngrams[1] > 1
        more += "Ctrl+R adds the pairs to it." if is_pairs else '"Learn" under F2 replaces it.'
    about = f" ({TOKENIZERS[settings.tokenizer].about})" * (name == "tokenizer")
    app.say(f"{title(name).capitalize()}: {settings.shown(name)}{about}. {more}")


def _read(app: App, name: str, typed: str) -> Any:
    if name != "stop_words":
        return OPTIONS[name].read(typed)
    names = OPTIONS[name].offers
    if app.desk.is_guest and typed.strip().lower() not in names:
        raise InputError(f"In a browser, stop words are one of: {', '.join(names)}")
    return read_stop_words(typed)


def _adopt(app: App, settings: Settings, step: str) -> None:
    workspace = app.playground.workspace
    if not TOKENIZERS[settings.tokenizer].model:  # a model is loaded in the background
        analyzer_for(settings)  # if it needs a library that is missing, say so now
    with workspace.step(step):
        workspace.settings = settings


def _turn(app: App, name: str) -> None:
    change(app, name, app.playground.workspace.settings.next_offer(name, 1))


def _open(app: App, at: str) -> None:
    def change_now(name: str, typed: str) -> None:
        app.perform(partial(change, app, name, typed))

    def explain(name: str) -> None:
        app.perform(partial(app.say, OPTIONS[name].help))

    workspace, has_files = app.playground.workspace, not app.desk.is_guest
    app.ask(SettingsScreen(lambda: workspace.settings, change_now, explain, at, has_files))


@command("Settings", "Case, accents, stop words, stemming, n-grams, learning", "f9", "Settings")
def all_settings(app: App) -> None:
    _open(app, "tokenizer")


@command("Switch the tokenizer", "How text is cut up", "ctrl+t", "Tokenizer", keywords="bpe split")
def tokenizer(app: App) -> None:
    _turn(app, "tokenizer")


@command(
    "Word pairs on or off",
    "Count pairs too, which keeps some of the order",
    "f4",
    keywords="bigrams ngrams",
)
def pairs(app: App) -> None:
    change(app, "ngrams", "1" if app.playground.workspace.settings.ngrams[1] > 1 else "1-2")


@command("Weighting", "Counts, binary or TF-IDF, in Table and Compare", "f8", keywords="tfidf idf")
def weighting(app: App) -> None:
    _turn(app, "weighting")
    if app.playground.workspace.view != "Compare":
        app.playground.workspace.view = "Table"


@command(
    "Labels on or off",
    'In Classify: "spam | win a prize" is an example',
    "f5",
    view=("Classify", "Working", "Test"),
)
def labels(app: App) -> None:
    if app.playground.workspace.settings.labels or not files.choose_labels(app):
        _turn(app, "labels")


@command("Reset the settings", "Put every setting back to its default", keywords="defaults")
def reset(app: App) -> None:
    now = app.playground.workspace.settings
    # These two say how the lines are laid out. Without them, labels would count as words.
    _adopt(app, replace(DEFAULTS, labels=now.labels, ids=now.ids), "resetting the settings")
    app.say("The settings are at their defaults. Ctrl+Z undoes it.")


MORE = [
    Command(f"Setting: {title(name)}", option.help, partial(_open, at=name))
    for name, option in OPTIONS.items()
]
