"""Commands of the pages Words, Search, Working and Test."""

from dataclasses import replace

from encoders import InputError
from encoders.analysis.search import RANKS
from encoders.counting.analyzer import analyzer_for
from encoders.text.stop_words import stop_list
from tui.commands import settings, words
from tui.commands.command import App, command
from tui.drawing.rows import clip, quoted
from tui.model.jobs import Job
from tui.model.scene import Scene
from tui.model.search import rank_of


@command(
    "Make it a stop word",
    "In Words: drop the marked word; a learned vocabulary stays one",
    "f5",
    view="Words",
    keywords="remove ignore junk",
)
def stop(app: App) -> None:
    scene = words.ready_scene(app)
    workspace, analyzer, before = scene.workspace, scene.entries.analyzer, scene.workspace.settings
    key, name = _entry_to_stop(app, scene)

    def spellings(job: Job) -> list[str]:
        """Stop words go before stemming, so every word with this stem has to be listed."""
        found = dict.fromkeys(analyzer.words(name) or [name])
        for text in scene.index.each_text(job) if before.stem else ():
            found.update(
                (word, None) for word in analyzer.words(text) if analyzer.stem(word) == key
            )
        return list(found)

    def add(found: list[str]) -> None:
        if workspace.settings != before:
            raise InputError("A setting changed meanwhile, so no stop word was added")
        after = replace(before, stop_words=(*stop_list(before.stop_words), *found))
        if not all(map(analyzer_for(after).is_stop_word, found)):
            raise InputError(f"{quoted(name)} is no token when it stands alone, so no stop word")
        with workspace.step("adding a stop word"):
            workspace.settings = after
        listed = clip(", ".join(map(quoted, found)), 60)
        what = "is a stop word" if len(found) == 1 else "are stop words"
        rest = "" if workspace.learned else " Your typed entry keeps its slot, and stays zero."
        app.say(f"{listed} {what} now.{rest} {words.UNDO}")

    is_quick = scene.index.is_small or not before.stem
    app.desk.jobs.start("finding the word's forms", spellings, add, is_quick)


def _entry_to_stop(app: App, scene: Scene) -> tuple[str, str]:
    """Its key and its spelling."""
    workspace, entries = scene.workspace, scene.entries
    if entries.analyzer.kind.is_literal:
        tokenizer = workspace.settings.tokenizer
        raise InputError(f"A stop word is a whole word, and under {tokenizer} entries are pieces")
    slot = scene.slot
    if workspace.focus == "numbers":
        slot = target.slot if (target := app.playground.frame().target) else None
    if slot is None:
        raise InputError("First mark a word: click it in the list, or Tab there and press Down")
    key, name = entries.keys[entries.line_of(slot)], scene.spelling(slot)
    if not isinstance(key, str):
        raise InputError(f"{quoted(name)} counts nothing as it is: {key}")
    if " " in key:
        raise InputError(
            f"{quoted(name)} is several words, and a stop word is one. Stop one of its words, "
            "and the phrases that hold it go too"
        )
    return key, name


@command(
    "Rank the hits another way",
    "In Search: by BM25, TF-IDF or counts",
    "f5",
    view="Search",
    keywords="search query bm25",
)
def rank(app: App) -> None:
    workspace = app.playground.workspace
    if workspace.view == "Search":
        workspace.choices["rank"] = RANKS[(RANKS.index(rank_of(workspace)) + 1) % len(RANKS)]
    workspace.view = "Search"


@command("Search the sentences", "Rank them for a query", keywords="find query bm25 retrieve")
def search(app: App) -> None:
    workspace = app.playground.workspace
    workspace.view, workspace.focus = "Search", "numbers"


def _has_labels(app: App) -> bool:
    workspace = app.playground.workspace
    return bool(workspace.settings.labels or workspace.fitted)


@command(
    "Change the smoothing",
    "In Working and Test: 1, 0.5, 0.1 or none",
    "f5",
    view=("Working", "Test"),
    when=_has_labels,
    keywords="alpha laplace",
)
def smoothing(app: App) -> None:
    settings.change(app, "smoothing", app.playground.workspace.settings.next_offer("smoothing", 1))


def _has_opened(app: App) -> bool:
    """A page keeps what it has opened among the choices, under its own name."""
    workspace = app.playground.workspace
    return workspace.view in ("Words", "Test") and workspace.view in workspace.choices


@command("Back to the list", "From a word's uses, or a cell's texts", "escape", when=_has_opened)
def back(app: App) -> None:
    workspace = app.playground.workspace
    del workspace.choices[workspace.view]
