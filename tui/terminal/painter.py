"""Send only the cells that changed. Everything that is drawn passes through here."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from rich.cells import cell_len
from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style

from encoders.display.visible import FILLER, visible
from encoders.display.width import characters, width_of
from tui.terminal.abilities import Abilities

Cell = tuple[str, str]  # a character and its style codes; the second half of a wide one is ""

_SIGNS = {
    "-": "─━═▔╸╺",
    "|": "│┃║▏▎▍▕▐",
    "+": "╭╮╰╯┌┐└┘┏┓┗┛╔╗╚╝┤┬├┴┼",
    ">": "▸▶→",
    "<": "◂←",
    "v": "▾↓",
    "^": "↑",
    "~": "…",
    "x": "×",
    "o": "●",
    "_": "▁▂",
    ".": "·░",
    ":": "▃▄",
    "=": "▒",
    "%": "▓▅▆",
    "#": "█▇▉▊▋▌",
    "/": "↵",
    "?": "\ufffd" + "".join(map(chr, range(0x2400, 0x2422))),
}
_TO_ASCII = {ord(sign): plain for plain, signs in _SIGNS.items() for sign in signs}
_ONE_CELL_EACH = re.compile("[ -~\xa1-\u02ff\u2010-\u2027\u2190-\u21ff\u2400-\u25fc\u2800-\u28ff]*")
_ATTRIBUTES = {"bold": "1", "dim": "2", "underline": "4", "reverse": "7"}
_SHOWS_ON_A_SPACE = re.compile(r"\b(4|7|4\d|10\d)\b")  # underline, reverse, a background
_WORTH_A_JUMP = 8  # unchanged cells; fewer are cheaper to send again than to skip


class Link:
    """A driver that knows when the terminal has taken a frame, so that the next one can wait."""

    is_behind = False
    when_caught_up: Callable[[], object] | None = None


class Painter:
    def __init__(self, abilities: Abilities) -> None:
        self._abilities = abilities
        self._screen: dict[int, list[Cell | None]] = {}
        self._cells_of = lru_cache(maxsize=4096)(self._cells)
        self._codes_of = lru_cache(maxsize=512)(self._codes)

    def forget(self) -> None:
        """After a resize, nobody knows what the terminal shows."""
        self._screen.clear()

    def paint(self, pieces: Iterable[tuple[int, int, Iterable[Segment]]]) -> str:
        r"""The bytes that put each run of segments at its x and y.

        >>> painter = Painter(Abilities())
        >>> _ = painter.paint([(0, 0, [Segment("the cat")])])
        >>> painter.paint([(0, 0, [Segment("the bat")])])
        '\x1b[1;5Hb'
        """
        out: list[str] = []
        codes = ""
        for left, y, segments in pieces:
            cells: list[Cell] = []
            for text, style, _ in segments:
                cells += self._cells_of(text, self._codes_of(style))
            row = self._screen.setdefault(y, [])
            row += [None] * (left + len(cells) - len(row))
            old = row[left : left + len(cells)]
            if old == cells:
                continue
            row[left : left + len(cells)] = cells
            at = -_WORTH_A_JUMP - 1  # where the terminal's cursor is, within these cells
            for changed in [x for x, cell in enumerate(cells) if cell != old[x] and cell[0]]:
                if changed - at > _WORTH_A_JUMP or not all(
                    c.isascii() for c, _ in cells[at:changed]
                ):
                    out.append(move_to(left + changed, y))
                    at = changed
                for character, wanted in cells[at : changed + 1]:
                    if wanted != codes:
                        out.append(f"\x1b[{'0;' * bool(codes and wanted)}{wanted}m")
                        codes = wanted
                    if len(character) > 1 and (width := width_of(character)) > 1:
                        # Some terminals draw it narrower, so blank its cells first.
                        out.append(" " * width + move_to(left + changed, y))
                    out.append(character)
                # Terminals disagree on the width of emoji and marks, so say where the next goes.
                at = changed + 1 if _ONE_CELL_EACH.fullmatch(character) else -_WORTH_A_JUMP - 1
        return "".join(out) + "\x1b[m" * bool(codes)

    def _cells(self, text: str, codes: str) -> list[Cell]:
        text = FILLER.join(map(visible, text.split(FILLER)))
        text = text.translate(_TO_ASCII) if self._abilities.ascii_frames else text
        if text.isascii() or (_ONE_CELL_EACH.fullmatch(text) and not self._abilities.ascii_text):
            # A dim or coloured space looks like any other, and is cheaper to leave alone.
            blank = codes if _SHOWS_ON_A_SPACE.search(codes) else ""
            return [(character, blank if character == " " else codes) for character in text]
        cells: list[Cell] = []
        for character in characters(text):
            width = cell_len(character)
            if self._abilities.ascii_text and not character.isascii():
                cells += [("?", codes)] * width
            elif character.startswith(FILLER):
                cells.append(("", codes))
            elif width:
                cells += [(character, codes), *[("", codes)] * (width - 1)]
        return cells

    def _codes(self, style: Style | None) -> str:
        """Only the user's own sixteen colours."""
        if style is None:
            return ""
        codes = [code for name, code in _ATTRIBUTES.items() if getattr(style, name)]
        for colour, is_foreground in ((style.color, True), (style.bgcolor, False)):
            if self._abilities.colour and colour and not colour.is_default:
                codes += colour.downgrade(ColorSystem.STANDARD).get_ansi_codes(is_foreground)
        return ";".join(codes)


def move_to(x: int, y: int) -> str:
    return f"\x1b[{y + 1};{x + 1}H"
