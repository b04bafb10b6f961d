"""Thin lines on labelled axes, in braille dots: two across and four down to a cell."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import floor, log10
from typing import NamedTuple

from encoders.display.width import width_of
from tui.drawing.rows import Row, Span, clip

DOTS = ((0x40, 0x04, 0x02, 0x01), (0x80, 0x20, 0x10, 0x08))  # by x, then by y from the bottom
BRAILLE = 0x2800


class Curve(NamedTuple):
    points: Sequence[tuple[float, float]]  # a few hundred are plenty
    style: str = "heat"


@dataclass(frozen=True)
class Axis:
    """From 0 to `most` or, on a log scale, from 1."""

    name: str
    most: float
    is_log: bool = False

    def share(self, value: float) -> float:
        if self.is_log:
            return min(1, log10(max(1, value)) / log10(max(2, self.most)))
        return max(0, min(1, value / (self.most or 1)))

    def ticks(self, most: int) -> list[int]:
        """Round numbers, about `most` of them at most.

        >>> Axis("words", 27_000).ticks(4), Axis("rank", 2_500, is_log=True).ticks(4)
        ([0, 10000, 20000], [1, 10, 100, 1000])
        """
        powers = [10**power for power in range(floor(log10(max(1, self.most))) + 1)]
        steps = [power * factor for power in powers for factor in (1, 2, 5)]
        if self.is_log:
            return powers if len(powers) > 2 else [step for step in steps if step <= self.most]
        step = next((step for step in steps if self.most / step < most), steps[-1])
        return list(range(0, int(self.most) + 1, step))


def plot(
    curves: Sequence[Curve], x: Axis, y: Axis, width: int, height: int, ascii_only: bool
) -> list[Row]:
    """`height` rows in all: the name of y, the field, the x axis with its name, and its numbers."""
    down = max(2, height - 3)
    levels = {int(_dot(y, tick, down * 4) // 4): _short(tick) for tick in y.ticks(down // 4 + 2)}
    margin = max(map(len, levels.values()), default=0) + 1
    across = max(4, width - margin - 3)
    field = _field(curves, x, y, across, down)
    rows: list[Row] = [(Span(" " + clip(f"↑ {y.name}", width - 1), "heading"),)]
    for row in reversed(range(down)):
        scale = f"{levels[row]:>{margin}} ┤" if row in levels else " " * margin + " │"
        cells = (field.get((column, row), (0, "")) for column in range(across))
        runs = groupby(cells, key=lambda cell: cell[1])
        drawn = (Span("".join(_glyph(d, ascii_only) for d, _ in run), s) for s, run in runs)
        rows.append((Span(scale, "dim"), *drawn))
    return rows + _x_axis(x, margin, across)


def _field(
    curves: Sequence[Curve], x: Axis, y: Axis, across: int, down: int
) -> dict[tuple[int, int], tuple[int, str]]:
    """The dots and the style of each cell. A later curve hides an earlier one."""
    field: dict[tuple[int, int], tuple[int, str]] = {}
    for points, style in curves:
        corners = [(_dot(x, a, across * 2), _dot(y, b, down * 4)) for a, b in points]
        for a, b in _line(corners):
            dots, owner = field.get((a // 2, b // 4), (0, style))
            field[a // 2, b // 4] = (dots * (owner == style) | DOTS[a % 2][b % 4], style)
    return field


def _dot(axis: Axis, value: float, dots: int) -> int:
    return round(axis.share(value) * (dots - 1))


def _line(corners: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    yield from corners[:1]
    for (a, b), (c, d) in pairwise(corners):
        steps = max(abs(c - a), abs(d - b))
        for step in range(1, steps + 1):
            yield round(a + (c - a) * step / steps), round(b + (d - b) * step / steps)


def _glyph(dots: int, ascii_only: bool) -> str:
    if not (dots and ascii_only):
        return chr(BRAILLE + dots) if dots else " "
    is_high, is_low = dots & 0x1B, dots & 0xE4
    return ":" if is_high and is_low else "'" if is_high else "."


def _x_axis(x: Axis, margin: int, across: int) -> list[Row]:
    name = clip(f" {x.name} →", across - 1)
    line, numbers = ["─"] * across, ""
    for tick in x.ticks(max(4, across // 9)):
        column, number = _dot(x, tick, across * 2) // 2, _short(tick)
        start = max(0, min(column - len(number) // 2, across - len(number)))
        if start >= len(numbers):
            line[column] = "┬"
            numbers = numbers.ljust(start) + number + " "
    axis = " " * margin + " └" + "".join(line[: across - width_of(name)])
    return [
        (Span(axis, "dim"), Span(name, "heading")),
        (Span(" " * (margin + 2) + numbers.rstrip(), "dim"),),
    ]


def _short(number: int) -> str:
    """
    >>> _short(500), _short(2_500), _short(3_000_000)
    ('500', '2.5k', '3M')
    """
    for unit, size in (("M", 10**6), ("k", 10**3)):
        if number >= size:
            return f"{number / size:g}{unit}"
    return str(number)
