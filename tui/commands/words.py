"""Commands that change the vocabulary."""

from encoders import InputError
from encoders.display.visible import plural
from tui.commands.command import App, command
from tui.drawing.rows import quoted
from tui.model import growing
from tui.model.jobs import Job
from tui.model.scene import Scene

UNDO = "Ctrl+Z undoes it."


def ready_scene(app: App) -> Scene:
    scene = app.playground.scene()
    if scene is None:
        raise InputError("The vocabulary is still being read. Try again in a moment")
    return scene


@command(
    "Add word",
    "The unknown word at the cursor; in Vocabulary, split a list",
    "ctrl+n",
    "Add word",
)
def add_word(app: App) -> None:
    workspace = app.playground.workspace
    if workspace.focus == "vocabulary":
        if growing.pieces_of(workspace.vocabulary.line) in (
            [],
            [workspace.vocabulary.line.strip()],
        ):
            raise InputError("There is nothing to split on this line")
        app.say(f"Split into {plural(growing.split_line(workspace), 'entry')}. {UNDO}")
        return
    scene = ready_scene(app)
    sentence, near = scene.sentence, scene.last_word or 0
    if (
        (target := app.playground.frame().target)
        and target.jump
        and sentence
        and target.jump[0] == "sentences"
    ):
        sentence = scene.read(target.jump[1].line)
        near = sentence.word_at(target.jump[1].column) or 0
    unknown = filter(sentence.is_unknown, range(len(sentence.terms))) if sentence else ()
    word = min(unknown, key=lambda word: abs(word - near), default=None)
    if sentence is None or word is None:
        raise InputError("This sentence has no unknown word")
    entry = sentence.token(word).text
    slot = len(scene.entries) + 1
    growing.append_entries(workspace, [entry], "adding a word")
    app.say(f"Added {quoted(entry)} as slot {slot}. {UNDO}")


@command("Add all unknown words", "Give every unknown word a slot, at the end", "ctrl+r", "Add all")
def add_all(app: App) -> None:
    scene = ready_scene(app)
    workspace, version = scene.workspace, scene.workspace.vocabulary.version
    settings = workspace.settings

    def work(job: Job) -> list[str]:
        texts = scene.index.each_text(job)
        return growing.missing_entries(texts, scene.entries, settings)

    def add(entries: list[str]) -> None:
        if (workspace.vocabulary.version, workspace.settings) != (version, settings):
            raise InputError("The vocabulary changed meanwhile, so nothing was added")
        if not entries:
            raise InputError("Every word is in the vocabulary already")
        growing.append_entries(workspace, entries, "adding words")
        app.say(f"Added {plural(len(entries), 'entry')}. {UNDO}")

    app.desk.jobs.start("finding unknown words", work, add, scene.index.is_small)


@command("Learn the vocabulary afresh", "Replace it with the words of the sentences")
def learn(app: App) -> None:
    app.playground.workspace.learn_afresh()
    app.say(f"The vocabulary now comes from the sentences. {UNDO}")


@command("Shuffle the vocabulary", "In IDs: new order, new false claims", "f5", view="IDs")
def shuffle(app: App) -> None:
    growing.shuffle(app.playground.workspace)
    app.say(f"Shuffled. The IDs changed; the one-hot distances did not. {UNDO}")
