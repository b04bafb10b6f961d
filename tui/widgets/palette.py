"""The palette: any command, by a few words of its name, its keywords, its help or its key."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen

from tui.drawing.rows import BLANK, Row, Span, clip, left, paragraph
from tui.widgets.canvas import Canvas
from tui.widgets.dialogs import box

_ABOVE, _BELOW = 2, 3  # rows around the list: for what is typed, and for the help
_MOVES = {"up": -1, "down": 1, "pageup": -10, "pagedown": 10}


class Offer(NamedTuple):
    title: str
    keywords: str
    help: str
    keys: str


@lru_cache(maxsize=2048)
def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def matching(query: str, offers: Sequence[Offer]) -> list[int]:
    """The offers in which each typed word starts a word, best first. A typo is forgiven.

    >>> offers = [Offer("Open", "", "Text or CSV", "Ctrl+O"), Offer("Export", "csv", "", "")]
    >>> matching("csv", offers), matching("exprot", offers), matching("ctrl+o", offers)
    ([1, 0], [1], [0])
    """
    typed = _words(query)
    if not typed:
        return list(range(len(offers)))
    known = {word for offer in offers for word in _words(" ".join(offer))}
    meant = [_corrected(word, known) for word in typed]
    ranks = {at: rank for at, offer in enumerate(offers) if (rank := _rank(meant, offer))}
    return sorted(ranks, key=ranks.__getitem__, reverse=True)


def _corrected(word: str, known: set[str]) -> str:
    if any(each.startswith(word) for each in known):
        return word
    return next(iter(get_close_matches(word, known, n=1, cutoff=0.75)), word)


def _rank(typed: list[str], offer: Offer) -> tuple[bool, ...] | None:
    def has_all(*texts: str) -> bool:
        words = _words(" ".join(texts))
        return all(any(word.startswith(start) for word in words) for start in typed)

    if not has_all(*offer):
        return None
    phrase, title = " ".join(typed), " ".join(_words(offer.title))
    return (
        title == phrase or typed in map(_words, offer.keys.split()),
        title.startswith(phrase),
        f" {phrase} " in f" {title} ",
        f" {phrase}" in f" {title}",
        has_all(offer.title),
        has_all(offer.title, offer.keywords),
    )


class Palette(ModalScreen[int]):
    """One canvas of a fixed size: stock widgets would lay the dialog out again at each key."""

    DEFAULT_CSS = """
    Palette { align: center top; }
    Palette .dialog { margin-top: 1; }
    Palette Canvas { height: 80vh; max-height: 19; }
    """

    def __init__(self, offers: Sequence[Offer]) -> None:
        super().__init__()
        self.offers = offers
        self._canvas = Canvas("palette")
        self._search("")

    def compose(self) -> ComposeResult:
        with box("Commands", "Enter runs it · Esc cancels"):
            yield self._canvas

    def on_mount(self) -> None:
        self.screen_layout_refresh_signal.subscribe(self, lambda _: self._draw())

    def on_key(self, event: events.Key) -> None:
        if event.key in ("escape", "ctrl+c", "ctrl+p", "f2"):
            self.dismiss()
        elif event.key == "enter" and self._found:
            self.dismiss(self._found[self._chosen])
        elif event.key == "backspace":
            self._search(self._typed[:-1])
        elif event.key in ("ctrl+u", "ctrl+w"):
            self._search("")
        elif event.is_printable:
            self._search(f"{self._typed}{event.character}")
        else:
            self._move(_MOVES.get(event.key, 0))

    def on_paste(self, event: events.Paste) -> None:
        self._search(self._typed + " ".join(event.text[:100].split()))

    def on_click(self, event: events.Click) -> None:
        area = self._canvas.content_region.shrink((_ABOVE, 0, _BELOW, 0))
        at = self._top + event.screen_y - area.y
        if area.contains_point(event.screen_offset) and at < len(self._found):
            self.dismiss(self._found[at])

    def on_mouse_scroll_up(self) -> None:
        self._move(-3)

    def on_mouse_scroll_down(self) -> None:
        self._move(3)

    def _search(self, typed: str) -> None:
        self._typed, self._found = typed, matching(typed, self.offers)
        self._chosen = self._top = 0
        self._draw()

    def _move(self, rows: int) -> None:
        self._chosen = max(0, min(self._chosen + rows, len(self._found) - 1))
        self._draw()

    def _draw(self) -> None:
        if not self.is_mounted:
            return
        width, height = self._canvas.size
        room = max(1, height - _ABOVE - _BELOW)
        self._top = max(min(self._top, self._chosen), self._chosen - room + 1)
        hint = "" if self._typed else " Type what you want to do"
        typed = (
            Span(clip(self._typed, width - 1), "heading"),
            Span(" ", "cursor"),
            Span(hint, "dim"),
        )
        listed = [self._line(at, width) for at in range(self._top, self._top + room)]
        about = "No command has these words. Try fewer, or others."
        if self._found:
            about = self.offers[self._found[self._chosen]].help
        self._canvas.show([typed, BLANK, *listed, BLANK, *paragraph(about, width, "caption", 0)])

    def _line(self, at: int, width: int) -> Row:
        if at >= len(self._found):
            return BLANK
        offer = self.offers[self._found[at]]
        text = left(offer.title, width - len(offer.keys)) + offer.keys
        return (Span(text, "selection" if at == self._chosen else ""),)
