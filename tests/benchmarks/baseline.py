"""The baseline: two stock TextAreas that hold the same texts, and compute nothing."""

import sys
from pathlib import Path

from textual.app import App
from textual.containers import Horizontal
from textual.widgets import TextArea


class Baseline(App):
    CSS = "#vocabulary { width: 24; }"
    AUTO_FOCUS = "#sentences"

    def compose(self):
        sentences, vocabulary = (Path(path).read_text("utf-8") for path in sys.argv[1:3])
        areas = TextArea(vocabulary, id="vocabulary"), TextArea(sentences, id="sentences")
        for area in areas:
            area.cursor_blink = False
        yield Horizontal(*areas)


Baseline().run()
