"""Scatter words over a field of cells, each as near its point as it can be without overlap."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from encoders.display.width import width_of
from tui.drawing.rows import Row, Span, clip

_LONGEST = 14
_GAP = 2  # with less, neighbours read as a sentence
_REACH = 7  # cells that a label may stray; a row counts as three


class Point(NamedTuple):
    word: str
    x: float  # from 0 to 1, as is y
    y: float


class Label(NamedTuple):
    row: int
    start: int
    end: int


class Field:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.labels: dict[str, Label] = {}
        self._points: dict[str, Point] = {}
        self._taken = [0] * height  # a bit for each cell

    def add(self, point: Point, reach: int = _REACH) -> None:
        """Label a point, if there is room within reach."""
        label = next(filter(self.is_free, self._around(point, reach)), None)
        self._points[point.word] = point
        if label:
            self.put(point.word, label)

    def fill(self, points: Iterable[Point]) -> None:
        """The earlier a point comes, the surer it is of a label."""
        most = (self.width * self.height) ** 0.58  # a crowd would hide the gaps between groups
        for point in points:
            if len(self.labels) < most:
                self.add(point)

    def with_labels_for(self, points: list[Point]) -> Field:
        """A field in which these have labels for sure. Only those in their way move."""
        field = Field(self.width, self.height)
        for point in points:
            if point.word in self.labels:
                field.put(point.word, self.labels[point.word])
        for point in points:
            if point.word not in field.labels:
                field.add(point, reach=4 * _REACH)
        for word, label in self.labels.items():
            if word not in field.labels and field.is_free(label):
                field.put(word, label)
        for word in [word for word in self.labels if word not in field.labels]:
            field.add(self._points[word], reach=2 * _REACH)
        return field

    def put(self, word: str, label: Label) -> None:
        self.labels[word] = label
        self._taken[label.row] |= _cells(label.start, label.end)

    def is_free(self, label: Label) -> bool:
        return not self._taken[label.row] & _cells(max(0, label.start - _GAP), label.end + _GAP)

    def rows(self, spans: dict[str, Span], dots: Iterable[tuple[Point, Span]]) -> list[Row]:
        """`spans` has the style and target of each label. A dot shows where there is room."""
        drawn: list[dict[int, Span]] = [{} for _ in range(self.height)]
        for point, dot in dots:
            row, column = self._cell(point, 1)
            if self.is_free(Label(row, column, column + 1)):
                drawn[row][column] = dot
        for word, label in self.labels.items():
            drawn[label.row][label.start] = spans[word]._replace(text=clip(word, _LONGEST))
        return [tuple(_spaced(row)) for row in drawn]

    def _cell(self, point: Point, length: int) -> tuple[int, int]:
        """The first cell of a row stays empty, for the selection's marker."""
        return round(point.y * (self.height - 1)), 1 + round(point.x * (self.width - 2 - length))

    def _around(self, point: Point, reach: int) -> Iterator[Label]:
        length = max(1, width_of(clip(point.word, _LONGEST)))
        row, start = self._cell(point, length)
        for down, across in _steps(reach):
            if 0 <= row + down < self.height and 1 <= start + across < self.width - length:
                yield Label(row + down, start + across, start + across + length)


def _cells(start: int, end: int) -> int:
    return (1 << end) - (1 << start)


@cache
def _steps(reach: int) -> list[tuple[int, int]]:
    """Every step within reach, the shortest first."""
    steps = range(-reach, reach + 1)
    lengths = {(down, across): (3 * down) ** 2 + across**2 for down in steps for across in steps}
    return sorted((step for step in lengths if lengths[step] <= reach**2), key=lengths.__getitem__)


def _spaced(spans: dict[int, Span]) -> Iterator[Span]:
    end = 0
    for start in sorted(spans):
        yield from (Span(" " * (start - end)), spans[start])
        end = start + width_of(spans[start].text)
