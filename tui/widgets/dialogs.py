"""Small stock dialogs: ask for a line, ask for a choice, show a page of text."""

import os
from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import ClassVar, Protocol, cast

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.style import Style
from textual.visual import VisualType
from textual.widgets import Input, OptionList, Static

from encoders.display.visible import visible
from tui.playground.desk import Desk
from tui.terminal.keys import button, cut_at_keys


class _HasDesk(Protocol):
    desk: Desk


def plain(text: str) -> Content:
    """Text as text: no markup, and no control codes."""
    return Content("\n".join(map(visible, text.split("\n"))))


def box(title: str, keys: str) -> Vertical:
    framed = Vertical(classes="dialog")
    framed.border_title, framed.border_subtitle = plain(title), _with_buttons(keys)
    return framed


def _with_buttons(text: str) -> Content:
    parts = cut_at_keys(text)
    return Content.assemble(
        *((part, Style.from_rich_style(button(key))) if key else part for part, key in parts)
    )


class Ask(ModalScreen[str]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,ctrl+c", "dismiss", priority=True),
        Binding("tab", "complete", priority=True),
    ]

    def __init__(self, title: str, about: str = "", value: str = "", paths: bool = False) -> None:
        super().__init__()
        paths = paths and not cast(_HasDesk, self.app).desk.is_guest  # who must see no file's name
        self._box = box(title, "Tab completes · " * paths + "Enter · Esc cancels")
        self._about = Static(plain(about))
        self._input = Input(value, compact=True)
        self._input.cursor_blink = False
        self._paths = paths

    def compose(self) -> ComposeResult:
        with self._box:
            yield self._input
            yield self._about

    def on_input_submitted(self, event: Input.Submitted) -> None:
        typed = event.value.replace("\0", "").strip()
        self.dismiss(os.path.expanduser(typed) if self._paths else typed)  # noqa: PTH111

    def action_complete(self) -> None:
        if self._paths:
            self._input.value, names = complete_path(self._input.value)
            self._input.action_end()
            self._about.update(plain("  ".join(names[:30]) or "No such file."))


def complete_path(typed: str) -> tuple[str, list[str]]:
    """As much of a path as is certain, and the names that it could go on to."""
    folder, slash, start = typed.rpartition("/")
    names: list[str] = []
    with suppress(OSError, RuntimeError, ValueError):
        for path in sorted(Path(folder + slash).expanduser().iterdir()):
            if path.name.startswith(start) and (start or not path.name.startswith(".")):
                names.append(path.name + "/" * path.is_dir())
    agreed = takewhile(lambda letters: len(set(letters)) == 1, zip(*names, strict=False))
    return folder + slash + ("".join(letters[0] for letters in agreed) or start), names


class Choose(ModalScreen[int]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,ctrl+c", "dismiss", priority=True)]

    def __init__(self, title: str, about: str, choices: Sequence[str]) -> None:
        super().__init__()
        self._box = box(title, "Enter · Esc cancels")
        self._about = about
        self._choices = choices

    def compose(self) -> ComposeResult:
        with self._box:
            if self._about:
                yield Static(plain(self._about + "\n"))
            yield OptionList(*map(plain, self._choices), compact=True)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(event.option_index)


class Page(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,enter,f1,q,ctrl+c", "dismiss", priority=True)
    ]

    def __init__(self, title: str, text: VisualType) -> None:
        super().__init__()
        self._box = box(title, "Arrows scroll · Esc closes")
        self._text = text

    def compose(self) -> ComposeResult:
        with self._box, VerticalScroll():
            yield Static(self._text)
