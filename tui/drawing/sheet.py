"""What a matrix view needs to know of its rows. `grid.py` supplies the columns."""

from collections.abc import Mapping
from itertools import chain, islice
from typing import NamedTuple, Protocol

from encoders.display.visible import plural
from encoders.tf_idf import arithmetic
from tui.drawing.rows import Target, quoted
from tui.model.buffer import Buffer
from tui.model.scene import Scene
from tui.model.sentence import Sentence


class Address(NamedTuple):
    kind: str  # word, sum, sentence or total
    number: int = 0


class Line(NamedTuple):
    address: Address | None  # None for a heading
    label: str
    values: Mapping[int, float]
    is_current: bool = False
    note: str = ""
    style: str = ""


class Sheet(Protocol):
    has_notes: bool

    def caption(self, scene: Scene) -> str: ...
    def corner(self, scene: Scene) -> str: ...
    def home(self, scene: Scene) -> Address: ...
    def step(self, scene: Scene, address: Address, rows: int) -> Address: ...
    def lines(self, scene: Scene, height: int, selected: Address | None) -> list[Line]: ...
    def target(self, scene: Scene, address: Address, slot: int) -> Target: ...


class SentenceWindow:
    """Which sentences are listed. It scrolls only when it has to."""

    def __init__(self) -> None:
        self._top = 0

    def top(self, buffer: Buffer) -> int:
        return next(chain(buffer.filled_from(self._top, 1), buffer.filled_from(self._top, -1)))

    def around(self, buffer: Buffer, line: int, count: int) -> list[int]:
        listed = list(islice(buffer.filled_from(min(self._top, line), 1), max(0, count)))
        if listed and (len(listed) < count or listed[-1] < line):
            listed = list(islice(buffer.filled_from(max(line, listed[-1]), -1), count))[::-1]
        self._top = listed[0] if listed else self._top
        return listed


def sentence_step(buffer: Buffer, line: int, rows: int) -> int:
    lines = islice(buffer.filled_from(line, 1 if rows > 0 else -1), abs(rows) + 1)
    return [line, *lines][-1]


def explain_cell(scene: Scene, sentence: Sentence, key: str | None, entry: str) -> str:
    settings, corpus = scene.workspace.settings, scene.corpus
    count = sentence.counts.get(key, 0) if key else 0
    if key and count and corpus and settings.weighting == "tfidf":
        working = arithmetic(key, sentence.counts, corpus, settings.tfidf)
        return f"{quoted(entry)} by the {settings.tfidf} formula: {working}."
    return f"{quoted(entry)} occurs {plural(count, 'time')} in {quoted(sentence.text)}."


def sentence_label(scene: Scene, line: int) -> str:
    lines = scene.workspace.sentences.lines
    return f"{line + 1:{1 if len(lines) < 10 else 2}} {lines[line][:200]}"
