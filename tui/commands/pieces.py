"""Commands of the Tokens tab: byte-pair encoding, and the tokenizers of real models."""

from dataclasses import replace
from functools import partial

from encoders import InputError
from encoders.counting.analyzer import ModelAnalyzer
from encoders.counting.learning import word_counts
from encoders.display.visible import plural
from encoders.text import pretrained
from encoders.text.bpe import characters_of
from encoders.text.tokenizers import TOKENIZERS, Kind
from tui.commands import settings, words
from tui.commands.command import App, Command, command
from tui.model import growing, merging
from tui.model.jobs import Job

_BPE = "bpe subword merges pieces"


def _kind(app: App) -> Kind:
    return TOKENIZERS[app.playground.workspace.settings.tokenizer]


@command("Start byte-pair encoding", "Make the letters the vocabulary, to join them", keywords=_BPE)
def start(app: App) -> None:
    workspace, index = app.playground.workspace, app.playground.index
    state = workspace.settings, workspace.vocabulary.version
    with_bpe = replace(workspace.settings, tokenizer="bpe")
    if workspace.fitted:
        raise InputError("A fitted workspace keeps its tokenizer and its vocabulary")

    def work(job: Job) -> list[str]:
        return characters_of(word_counts(index.each_text(job), with_bpe))

    def begin(letters: list[str]) -> None:
        if state != (workspace.settings, workspace.vocabulary.version):
            raise InputError(
                "The vocabulary or a setting changed meanwhile, so it is left as it is"
            )
        with workspace.step("starting from letters"):
            workspace.rewrite(workspace.vocabulary, [*letters, ""])
            workspace.settings, workspace.learned = with_bpe, None
        workspace.view = "Merges"
        app.say(
            f"The vocabulary is now {plural(len(letters), 'letter')}, so no word is unknown. "
            "F5 joins the top pair. Ctrl+Z brings your words back."
        )

    app.desk.jobs.start("finding the letters", work, begin, index.is_small)


@command("Join the commonest pair", "In Merges: it becomes the last entry", keywords=_BPE)
def join(app: App) -> None:
    playground = app.playground
    workspace = playground.workspace
    if not _kind(app).follows_entries:
        raise InputError('Pairs are joined under the bpe tokenizer: see "Start byte-pair encoding"')
    workspace.view = "Merges"

    def join_when_counted() -> None:
        scene = playground.scene()
        if (found := merging.pairs(scene) if scene else None) is None:
            app.desk.jobs.start("joining", lambda job: None, try_again, delay=0.05)
        elif not found.ranked:
            raise InputError("No pair is left to join: every word is one piece")
        else:
            app.say(growing.join(workspace, *found.ranked[0].pair))

    def try_again(_: None) -> None:
        """Over a book, F5 may come before the last join is counted. It waits, and is not lost."""
        is_still_here = app.playground is playground and workspace.view == "Merges"
        if is_still_here and _kind(app).follows_entries and app.desk.last_key != "ctrl+z":
            join_when_counted()

    join_when_counted()


@command(
    "Load the model's own vocabulary",
    "Under gpt2 or bert: every piece that the model has",
    keywords="gpt2 bert list",
)
def load_list(app: App) -> None:
    workspace, analyzer = app.playground.workspace, words.ready_scene(app).entries.analyzer
    if not isinstance(analyzer, ModelAnalyzer):
        raise InputError("Only gpt2 and bert have a list of their own. Switch to one first")

    def load(entries: list[str]) -> None:
        if workspace.settings.tokenizer == analyzer.kind.name:
            with workspace.step("loading the model's list"):
                workspace.rewrite(workspace.vocabulary, [*entries, ""])
            app.say(f"The vocabulary is now its {len(entries):,} pieces. {words.UNDO}")

    app.desk.jobs.start("reading the model's list", lambda job: analyzer.tokenizer.entries, load)


@command("Go on with pieces", "", "f5", view=("Pieces", "Merges"))
def go_on(app: App) -> None:
    workspace, kind = app.playground.workspace, _kind(app)
    if kind.model and workspace.view == "Pieces":
        load_list.run(app)
    elif not kind.follows_entries:
        start.run(app)
    elif workspace.view == "Pieces":
        workspace.view = "Merges"
    else:
        join.run(app)


def _download(app: App, name: str) -> None:
    playground = app.playground
    if playground.workspace.settings.tokenizer != name:
        settings.change(app, "tokenizer", name)

    def done(_: None) -> None:
        playground.index.load_again()
        app.say(f"The {name} tokenizer is on this machine now.")

    label = f"downloading {name}"
    if not any(job.label == label for job in app.desk.jobs.running):
        app.desk.jobs.start(label, lambda job: pretrained.download(name, job.report), done)


def _is_missing(app: App) -> bool:
    return isinstance(app.playground.index.obstacle, pretrained.NotDownloaded)


@command("Download this tokenizer", "", "f5", local=True, when=_is_missing)
def download(app: App) -> None:
    _download(app, _kind(app).name)


def _switch(app: App, name: str) -> None:
    settings.change(app, "tokenizer", name)


MORE = [
    *(
        Command(f"Tokenizer: {name}", kind.about, partial(_switch, name=name))
        for name, kind in TOKENIZERS.items()
    ),
    *(
        Command(
            f"Download the {name} tokenizer",
            "About 1 MB, from huggingface.co",
            partial(_download, name=name),
            local=True,
        )
        for name in pretrained.MODELS
    ),
]
