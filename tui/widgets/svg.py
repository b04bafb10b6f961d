"""Lines of the screen as an SVG picture that loads nothing, and holds users' text as text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import groupby

from rich.cells import cell_len
from rich.color import Color
from rich.segment import Segment
from rich.style import Style

from encoders.display.visible import FILLER, visible
from tui.drawing.plot import BRAILLE, DOTS

_WIDE, _HIGH, _MARGIN = 9, 19, 12  # of a cell, and around them all
_PALETTE = ("1c2026", "f47067", "6bc46d", "e3b341", "6cb6ff", "dcbdfb", "56d4dd", "d1d7e0")
_PAPER, _INK, _FAINT = _PALETTE[0], _PALETTE[7], "768390"
# Bars and lines are drawn as shapes, because in most fonts their glyphs do not join up.
_BLOCKS = {
    "█": (0, 1, 1),
    "▇": (0, 1, 0.8),
    "▅": (0, 1, 0.6),
    "▏": (0, 0.15, 1),
    "▕": (0.85, 0.15, 1),
}
_ARMS = {"left": "─━╮╯┓┛┤┬┴┼", "right": "─━╭╰┏┗└├┬┴┼", "up": "│┃╰╯┗┛└├┤┴┼", "down": "│┃╭╮┏┓├┤┬┼"}
_HEAVY = "━┃┏┓┗┛"
_SHAPES = "".join([*_BLOCKS, *_ARMS.values()]) + "\u2801-\u28ff"
_PIECE = re.compile(rf"(?P<shapes>[{_SHAPES}]+)|(?P<word>[^ {_SHAPES}]+)| +")


def svg(lines: Sequence[Iterable[Segment]], columns: int) -> str:
    parts: list[str] = []
    for row, line in enumerate(lines):
        column = 0
        for text, style, _ in line:
            parts += _segment(text, style or Style(), column * _WIDE, row * _HIGH)
            column += cell_len(text)
    width, height = columns * _WIDE + 2 * _MARGIN, len(lines) * _HIGH + 2 * _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-size="15" '
        'font-family="DejaVu Sans Mono, Menlo, Consolas, monospace">\n'
        f'<rect width="100%" height="100%" rx="8" fill="#{_PAPER}"/>\n'
        f'<g transform="translate({_MARGIN} {_MARGIN})">\n' + "\n".join(parts) + "\n</g></svg>\n"
    )


def _segment(text: str, style: Style, x: int, y: int) -> Iterator[str]:
    ink = _colour(style.color) or (_FAINT if style.dim else _INK)
    width = cell_len(text) * _WIDE
    if style.reverse:
        yield _rectangle(x, y, width, _HIGH, ink)
        ink = _PAPER
    if style.underline:
        yield _rectangle(x, y + _HIGH - 3, width, 1, ink)
    for piece in _PIECE.finditer(text):
        if piece["shapes"]:
            yield from _shapes(piece[0], x, y, ink)
        elif piece["word"]:
            word = re.sub("[\ufffe\uffff]", "\ufffd", visible(piece[0].replace(FILLER, "")))
            weight = ' font-weight="bold"' * bool(style.bold)
            yield f'<text x="{x}" y="{y + 14}" fill="#{ink}"{weight}>{escape(word)}</text>'
        x += cell_len(piece[0]) * _WIDE


def _colour(colour: Color | None) -> str | None:
    return None if colour is None or colour.number is None else _PALETTE[colour.number % 8]


def _shapes(signs: str, x: int, y: int, ink: str) -> Iterator[str]:
    runs = (["".join(run)] if sign in "█▇▅─━" else run for sign, run in groupby(signs))
    for run in (each for some in runs for each in some):
        sign, width = run[0], len(run) * _WIDE
        if sign in _BLOCKS:
            start, across, up = _BLOCKS[sign]
            top = y + _HIGH * (1 - up) / 2
            yield _rectangle(x + start * width, top, across * width, up * _HIGH, ink)
        elif ord(sign) > BRAILLE:
            yield from _dots(ord(sign) - BRAILLE, x, y, ink)
        else:
            yield _line(sign, x, y, width, ink)
        x += width


def _dots(dots: int, x: int, y: int, ink: str) -> Iterator[str]:
    for across, bits in enumerate(DOTS):
        for up, bit in enumerate(bits):
            if dots & bit:
                centre = f'cx="{x + (across + 0.5) * _WIDE / 2}" cy="{y + (3.5 - up) * _HIGH / 4}"'
                yield f'<circle {centre} r="1.7" fill="#{ink}"/>'


def _line(sign: str, x: int, y: int, width: int, ink: str) -> str:
    ends = {"left": f"H{x}", "right": f"H{x + width}", "up": f"V{y}", "down": f"V{y + _HIGH}"}
    middle = f"M{x + width / 2:g} {y + _HIGH / 2:g}"
    path = "".join(middle + end for arm, end in ends.items() if sign in _ARMS[arm])
    return f'<path d="{path}" stroke="#{ink}" stroke-width="{1 + (sign in _HEAVY)}"/>'


def _rectangle(x: float, y: float, width: float, height: float, ink: str) -> str:
    return f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" fill="#{ink}"/>'
