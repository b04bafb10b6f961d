"""The palette: any command, by a few words of its name, its keywords, its help or its key."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList, Static

from tui.widgets.dialogs import box, plain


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
    DEFAULT_CSS = """
    Palette { align: center top; }
    Palette .dialog { margin-top: 1; }
    Palette Input { margin-bottom: 1; text-style: bold; }
    Palette Static { height: 3; padding-top: 1; color: ansi_cyan; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,ctrl+c,ctrl+p,f2", "dismiss", priority=True),
        Binding("up", "move(-1)", priority=True),
        Binding("down", "move(1)", priority=True),
        Binding("pageup", "move(-10)", priority=True),
        Binding("pagedown", "move(10)", priority=True),
    ]

    def __init__(self, offers: Sequence[Offer]) -> None:
        super().__init__()
        self.offers = offers
        self._found: list[int] = []
        self._input = Input(placeholder="Type what you want to do", compact=True)
        self._list = OptionList(compact=True)
        self._list.can_focus = False
        self._help = Static()

    def compose(self) -> ComposeResult:
        with box("Commands", "Enter runs it · Esc cancels"):
            yield self._input
            yield self._list
            yield self._help

    def on_mount(self) -> None:
        self._show_matches()

    def on_input_changed(self) -> None:
        self._show_matches()

    def on_input_submitted(self) -> None:
        self._list.action_select()

    def on_option_list_option_highlighted(self) -> None:
        if (at := self._list.highlighted) is not None:
            self._help.update(plain(self.offers[self._found[at]].help), layout=False)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self._found[event.option_index])

    def action_move(self, rows: int) -> None:
        if self._list.highlighted is not None:
            self._list.highlighted += rows

    def _show_matches(self) -> None:
        self._found = matching(self._input.value, self.offers)
        self._list.set_options(_line(self.offers[at]) for at in self._found)
        self._list.highlighted = 0 if self._found else None
        if not self._found:
            self._help.update("No command has these words. Try fewer, or others.", layout=False)


def _line(offer: Offer) -> Content:
    return plain(f"{offer.title:48} {offer.keys}".rstrip())
