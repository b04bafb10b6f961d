"""A command is declared once. Its key, footer label, palette entry and help line follow."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from textual.screen import Screen

from tui.playground import Playground
from tui.playground.desk import Desk


class App(Protocol):
    """All that a command sees of the app."""

    desk: Desk

    @property
    def playground(self) -> Playground: ...
    @property
    def sections(self) -> dict[str, list[Command]]: ...
    @property
    def clipboard(self) -> str: ...
    def say(self, notice: str) -> None: ...
    def perform(self, action: Callable[[], object]) -> None: ...
    def ask(self, dialog: Screen[Any], then: Callable[[Any], object] = ...) -> None: ...
    def copy_to_clipboard(self, text: str) -> None: ...
    def deliver(self, name: str, data: bytes) -> None: ...
    def exit(self) -> None: ...


Run = Callable[[App], object]
When = Callable[[App], bool]


def _always(app: App) -> bool:
    return True


@dataclass(frozen=True)
class Command:
    title: str
    help: str  # a command without one stays out of the palette
    run: Run
    keys: tuple[str, ...] = ()
    footer: str = ""
    when: When = _always  # at other times it has no key, footer label, palette entry or help line
    local: bool = False  # it reaches this machine's files or network, so a guest does not have it
    views: tuple[str, ...] = ()  # its keys work only on these pages; the palette always has it
    keywords: str = ""  # what else people might call it in the palette

    def is_offered(self, app: App) -> bool:
        return not (self.local and app.desk.is_guest) and self.when(app)

    def takes_keys(self, app: App) -> bool:
        is_on_its_page = not self.views or app.playground.workspace.view in self.views
        return is_on_its_page and self.is_offered(app)


def command(
    title: str,
    help: str,
    keys: str = "",
    footer: str = "",
    view: str | tuple[str, ...] = (),
    local: bool = False,
    when: When = _always,
    keywords: str = "",
) -> Callable[[Run], Command]:
    views = (view,) if isinstance(view, str) else view
    all_keys = tuple(keys.split())
    return lambda run: Command(title, help, run, all_keys, footer, when, local, views, keywords)
