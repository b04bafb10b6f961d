"""The status line: what the thing under the cursor is, and what to do about it."""

from encoders import Settings, tokenize
from encoders.display.visible import plural
from encoders.settings import OPTIONS, title
from tui.drawing.rows import Target, quoted
from tui.model.editing import listed_entries
from tui.model.scene import Scene
from tui.views import TABS

_ADD = "Ctrl+N adds it; Ctrl+R adds all."


def status(scene: Scene, target: Target | None) -> str:
    if scene.workspace.focus == "vocabulary":
        return _of_entry(scene)
    if scene.workspace.focus == "sentences":
        return _of_word(scene)
    if target is None:
        return f"Arrows move. The digits 1 to {len(TABS)} pick a tab, and again its next page."
    return target.explanation + " Enter goes there." * bool(target.jump)


def active_settings(settings: Settings, *groups: str) -> list[str]:
    """Those of these groups that are not at their default, in few words."""
    return [
        title(name) if OPTIONS[name].is_flag else f"{title(name)} {settings.shown(name)}"
        for name in settings.changed(*groups)
        if name != "tokenizer"
    ]


def _slot(scene: Scene, slot: int) -> str:
    return f"{quoted(scene.spelling(slot))[1:-1]}: slot {slot + 1}, Python index {slot}."


def _of_word(scene: Scene) -> str:
    workspace, sentence, word = scene.workspace, scene.sentence, scene.word
    if sentence is None:
        return "Type a sentence. F2 lists every command, and the examples."
    if workspace.sentences.cursor.line != scene.line:
        invitation = "" if workspace.lesson else " New here? F12 starts the tour."
        return f"Type a sentence and watch the numbers.{invitation}"
    if word is not None and sentence.is_unknown(word):
        typed = quoted(sentence.typed(word))
        if scene.half_typed:
            return f"{typed} is not in the vocabulary yet. {_ADD}"
        return f"{typed} has no switch: it is not in the vocabulary. {_ADD}"
    if word is not None and scene.slot is not None:
        count = sentence.bag[scene.slot]
        return f"{_slot(scene, scene.slot)} Its count in this sentence is {count}."
    if sentence.label and workspace.sentences.cursor.column < sentence.start:
        return f"{quoted(sentence.label)} is this example's label. It is not counted as a word."
    chunk = scene.word_in_question
    if chunk and not workspace.is_typing and not scene.entries.analyzer.words(chunk):
        is_stop_word = bool(tokenize(chunk, workspace.settings))
        cause = "is a stop word" if is_stop_word else "is dropped by the tokenizer"
        return f"{quoted(chunk)} {cause}, so it is not counted. Ctrl+G tells more."
    if unknown := sentence.unknown_count:
        return f"{plural(unknown, 'unknown word')}. Ctrl+N adds the nearest; Ctrl+R adds them all."
    return (
        f"Sentence {scene.line + 1}: {plural(len(sentence.terms), 'word')}, all in the vocabulary."
    )


def _of_entry(scene: Scene) -> str:
    buffer, slot = scene.workspace.vocabulary, scene.slot
    if slot is None:
        return "Type one word a line. Each gets a slot: a column in Numbers."
    entry, flaw = quoted(buffer.line.strip()), scene.entries.flaw_at(buffer.cursor.line)
    if flaw and len(buffer.line) < 100_000 and listed_entries([buffer.line]):
        return f"{entry} looks like a list, which cannot match. Ctrl+N splits it into entries."
    if flaw and not scene.workspace.is_typing:
        return f"{entry} stays zero: {flaw}"
    if flaw:
        return f"So far {entry} would stay zero: {flaw.reason}."
    key = scene.key or ""
    if " " in key:
        split = " Meant separate words? Ctrl+N splits it." * (len(buffer.line.split()) > 1)
        return f"{entry} is a phrase, slot {slot + 1}: it counts these words in a row.{split}"
    totals = scene.index.totals(scene.entries)
    if totals is None:
        return _slot(scene, slot)
    times, sentences = plural(totals.counts[key], "time"), plural(totals.holders[key], "sentence")
    return f"{_slot(scene, slot)} Used {times}, in {sentences}."
