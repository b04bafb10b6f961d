"""The guided tour. It plays in a workspace of its own, and never touches the user's."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from tui.drawing.rows import Row, paragraph
from tui.model.examples import FIRST, SPAM, Example
from tui.model.scene import Scene
from tui.model.workspace import Workspace


@dataclass(frozen=True)
class Step:
    example: Example
    task: str
    is_done: Callable[[Scene], bool]
    lesson: str


def _typed(text: str) -> Callable[[Scene], bool]:
    def is_done(scene: Scene) -> bool:
        typed = " ".join(scene.sentence.terms) if scene.sentence else ""
        return f" {text} " in f" {typed} "

    return is_done


def _stage(vocabulary: str | None, sentences: str, view: str = "One-hot") -> Example:
    return Example("", "", vocabulary, sentences, view)


_FOUR = "cat dog apple run"
_LONG = """Every spring the river rose above the old stone bridge.
    Children sold lemons beside a crooked yellow fence.
    Nobody remembers who painted those enormous birds."""
STEPS = (
    Step(
        _stage(_FOUR, "", "IDs"),
        'Type "cat dog apple". A computer needs numbers, so each word gets its number in the '
        "list on the left.",
        _typed("cat dog apple"),
        "Now apple is three times cat, and dog lies halfway between them. That is nonsense, "
        "but a model would believe it.",
    ),
    Step(
        _stage(_FOUR, "cat dog apple", "IDs"),
        "Those claims come only from the order of the list. Press F5 to shuffle it "
        '(or Ctrl+P, then "shuffle").',
        lambda scene: " ".join(scene.workspace.vocabulary.lines).strip() != _FOUR,
        "Same words, new IDs, new nonsense. What we need is a code in which every word is "
        "equally far from every other.",
    ),
    Step(
        _stage(_FOUR, ""),
        'One-hot gives each word a switch of its own. Type "apple".',
        _typed("apple"),
        "One 1, and all else 0. No word is bigger than another now, or closer to a third.",
    ),
    Step(
        replace(FIRST, sentences=""),
        'Now a whole sentence. Type "the cat sat on the mat".',
        _typed("the cat sat on the mat"),
        'Add the switch rows up and you have the bag of words: "the" counts 2, and "dog" 0.',
    ),
    Step(
        replace(SPAM, sentences=SPAM.sentences.strip().rpartition("\n")[0]),
        'Bags are enough for a spam filter. This one has read eight messages. Type "free prize".',
        lambda scene: _typed("free prize")(scene) and not (scene.sentence and scene.sentence.label),
        "Spam, by counting alone. Each bar shows how far a word pushed the verdict.",
    ),
    Step(
        _stage("dog bites man", "dog bites man", "Compare"),
        'Now the limits. One sentence is there already. Type "man bites dog".',
        _typed("man bites dog"),
        "Another story, and the very same bag: the cosine is 1. Adding up forgets the order.",
    ),
    Step(
        _stage("the", _LONG, "Size"),
        "Real text has many more words. Press Ctrl+R to give each of these a column.",
        lambda scene: len(scene.entries) > 20,
        "Three sentences, and two thirds of the table is zeros. With a book it is over 99%.",
    ),
    Step(
        _stage("big large banana", "big", "Meaning"),
        'Last, meaning. "big" is there already. Type "large".',
        _typed("large"),
        'Their cosine is 0, just as for "banana": a bag knows no meaning. Word embeddings, '
        "short rows in which related words look alike, are the way on.",
    ),
)


class Tour:
    def __init__(self) -> None:
        self._number = -1
        self._is_done = False

    def go_on(self) -> Workspace | None:
        """The workspace of the next step, if there is one."""
        self._number += 1
        self._is_done = False
        return STEPS[self._number].example.workspace() if self._number < len(STEPS) else None

    def rows(self, scene: Scene | None, width: int) -> list[Row]:
        step = STEPS[self._number]
        self._is_done = self._is_done or (scene is not None and step.is_done(scene))
        is_last = self._number + 1 == len(STEPS)
        key = "finishes" if is_last else "goes on" if self._is_done else "skips it"
        keys = f"Tour, step {self._number + 1} of {len(STEPS)}. Ctrl+O {key}. Esc leaves."
        text = f"Done. {step.lesson}" if self._is_done else step.task
        style = "on" if self._is_done else "heading"
        return [*paragraph(text, width - 1, style), *paragraph(keys, width - 1, "caption")]
