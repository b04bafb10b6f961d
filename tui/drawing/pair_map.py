"""The cosine of every pair of sentences, as a heat map. Like sentences make a block."""

from dataclasses import dataclass
from itertools import combinations_with_replacement, islice

from encoders.similarity import cosine
from encoders.tf_idf import Frequencies, weigh
from tui.drawing.heat_map import heat_map
from tui.drawing.markdown import Table
from tui.drawing.rows import Row, Target
from tui.model.buffer import Place
from tui.model.scene import Scene

_MOST = 12
_LONGEST = 2_000  # characters; every pair is worked out again for each key


@dataclass(frozen=True)
class PairMap:
    lines: list[int]
    cosines: dict[tuple[int, int], float | None]

    @property
    def names(self) -> list[str]:
        return [str(line + 1) for line in self.lines]

    def rows(self, current: int | None, width: int, is_tall: bool) -> list[Row]:
        def cell(y: int, x: int) -> tuple[str, float, Target]:
            a, b = self.lines[y], self.lines[x]
            score = self.cosines[a, b]
            text = f"Sentences {a + 1} and {b + 1}: the cosine is {_in_full(score)}."
            return _in_brief(score, width), score or 0, Target(text, ("sentences", Place(b, 0)))

        lit = self.lines.index(current) if current in self.lines else None
        return heat_map(self.names, lit, cell, width, is_tall)

    def table(self) -> Table:
        lines = self.lines
        body = ([str(a + 1), *(_in_full(self.cosines[a, b]) for b in lines)] for a in lines)
        return [["cosine", *self.names], *body]


def pair_map(scene: Scene, corpus: Frequencies, most: int) -> PairMap:
    """Of all sentences if they are few, and else of those around the current one."""
    buffer, line, most = scene.workspace.sentences, scene.line or 0, min(most, _MOST)
    below = list(islice(buffer.filled_from(line, 1), most))
    above = list(islice(buffer.filled_from(line - 1, -1), max(most // 2, most - len(below))))
    lines = [n for n in [*above[::-1], *below][:most] if len(buffer.lines[n]) <= _LONGEST]
    rows = {n: weigh(scene.read(n).counts, corpus, scene.workspace.settings) for n in lines}
    cosines: dict[tuple[int, int], float | None] = {}
    for a, b in combinations_with_replacement(lines, 2):
        cosines[a, b] = cosines[b, a] = cosine(rows[a], rows[b])
    return PairMap(lines, cosines)


def _in_full(score: float | None) -> str:
    return "undefined" if score is None else f"{score:.4f}"


def _in_brief(score: float | None, width: int) -> str:
    """
    >>> [_in_brief(0.816, width) for width in (2, 3, 4, 6)], _in_brief(0.999, 4)
    (['8', '.8', '.82', '0.82'], '1')
    """
    if not score:
        return "?" if score is None else "·"
    if width < 3:
        return str(round(score * 10))
    text = f"{score:.{1 if width < 4 else 2}f}"
    return text if width > 4 else "1" if text[0] == "1" else text[1:]
