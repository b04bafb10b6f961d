import random

import pyte
from rich.cells import set_cell_size
from rich.segment import Segment
from rich.style import Style

from encoders.display.width import measurable
from tui.terminal.abilities import Abilities
from tui.terminal.painter import Painter


def test_a_run_of_changes_leaves_what_a_fresh_painting_would():
    chance, painter, screen = random.Random(0), Painter(Abilities()), pyte.Screen(24, 1)
    styles = [None, Style(reverse=True), Style(color="red", underline=True)]
    parts = [("abc", None)] * 8
    for _ in range(300):
        text = set_cell_size("".join(chance.choices("ab 猫é", k=3)), 3)
        parts[chance.randrange(8)] = (text, chance.choice(styles))
        pieces = [(0, 0, [Segment(*part) for part in parts])]
        fresh = pyte.Screen(24, 1)
        pyte.Stream(screen).feed(painter.paint(pieces))
        pyte.Stream(fresh).feed(Painter(Abilities()).paint(pieces))
        assert screen.buffer == fresh.buffer
        assert fresh.display == ["".join(text for text, _ in parts)]


def test_a_vowel_sign_beside_its_letter_gets_a_cell_of_its_own():
    painted = Painter(Abilities()).paint([(0, 0, [Segment(measurable("सो|"))])])
    assert painted == "\x1b[1;1H  \x1b[1;1Hसो\x1b[1;3H|"
