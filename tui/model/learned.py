"""The word vectors of a workspace's own sentences, learned again after each edit."""

import threading
from typing import TYPE_CHECKING

from tui.model.buffer import Place
from tui.model.jobs import Job
from tui.model.lasting import lasting
from tui.model.scene import Scene

if TYPE_CHECKING:
    from encoders.matrix.word_vectors import WordVectors

_PAUSE = 0.15  # seconds without a key, on a small text; a large one waits five times as long
_ONE_AT_A_TIME = threading.Lock()  # a cancelled job takes a while to stop, and holds much memory


def word_vectors(scene: Scene) -> WordVectors | None:
    """None while they are pending."""
    vectors, is_pending = latest_vectors(scene)
    return None if is_pending else vectors


def latest_vectors(scene: Scene) -> tuple[WordVectors | None, bool]:
    """The last that were learned, and whether an edit since then leaves them pending."""
    index, analyzer, settings = scene.index, scene.entries.analyzer, scene.workspace.settings

    def work(job: Job, before: object) -> WordVectors:
        with _ONE_AT_A_TIME:
            from encoders.analysis.showcase import blocks_worth_showing
            from encoders.matrix.word_vectors import learn_vectors

            texts: list[str] = []
            for line, _, text in index.each_sentence(job):
                texts += [""] * (line - len(texts)) + [text]  # so that its number is its line
            known = scene.entries.known if analyzer.follows_entries else {}
            frozen = analyzer.with_entries(dict(known))  # a copy, since typing goes on
            found = learn_vectors(texts, frozen, settings.window, settings.dimensions, job.report)
            blocks_worth_showing(found)  # worked out here, once, so that no key waits for it
            return found

    reading = (analyzer, settings.labels, settings.ids)
    key = (scene.workspace.sentences.version, reading, settings.changed("meaning"))
    pause = _PAUSE if index.is_small else 5 * _PAUSE
    return lasting(scene, "learning word vectors", key, work, pause)


def marked_word(scene: Scene) -> int | None:
    """The current sentence's word to show. Half a word is none yet: it is the one before."""
    sentence, word = scene.sentence, scene.last_word
    if sentence and word and scene.half_typed and sentence.is_unknown(word):
        return word - 1
    return word


def marked_text(scene: Scene) -> str:
    """That word or, in Vocabulary, the entry at the cursor. Empty if there is neither."""
    if scene.workspace.focus == "vocabulary" and scene.slot is not None:
        return scene.spelling(scene.slot)[:200]
    sentence, word = scene.sentence, marked_word(scene)
    return sentence.token(word).text[:200] if sentence and word is not None else ""


def go_to(scene: Scene, word: str) -> str | None:
    """Put the cursor on a word's first use or else on its entry. Returns a notice if neither."""
    workspace, (vectors, _) = scene.workspace, latest_vectors(scene)
    key = " ".join(scene.entries.analyzer.terms(word))
    row = vectors.row(word) if vectors else None
    if vectors and row is not None:
        key, line = list(vectors.company.rows)[row], vectors.company.first_texts[row]
        sentence = scene.read(line) if line < len(workspace.sentences.lines) else None
        if sentence and (use := next(sentence.uses(key), None)):
            workspace.focus = "sentences"
            workspace.sentences.move(Place(line, sentence.span(use)[0]))
            return None
    if (slot := scene.entries.slot_of(key)) is None:
        return "That word has just moved or gone."
    workspace.focus, place = scene.entry_place(slot)
    workspace.vocabulary.move(place)
    return None
