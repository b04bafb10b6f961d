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
    def sections(self) -> "dict[str, list[Command]]": ...
    @property
    def clipboard(self) -> str: ...
    def say(self, notice: str) -> None: ...
    def perform(self, action: Callable[[], object]) -> None: ...
    def ask(self, dialog: Screen[Any], then: Callable[[Any], object] = ...) -> None: ...
    def copy_to_clipboard(self, text: str) -> None: ...
    def action_command_palette(self) -> None: ...
    def exit(self) -> None: ...


Run = Callable[[App], object]


@dataclass(frozen=True)
class Command:
    title: str
    help: str  # a command without one stays out of the palette
    run: Run
    keys: tuple[str, ...] = ()
    footer: str = ""
    when: Callable[[App], bool] = lambda app: True  # its keys work only then
    local: bool = False  # it reaches this machine's files or network, so a guest does not have it

    @property
    def key_names(self) -> str:
        return ", ".join(key.title() for key in self.keys)

    @property
    def summary(self) -> str:
        return f"{self.help} ({self.key_names})" if self.keys else self.help


def command(
    title: str,
    help: str,
    keys: str = "",
    footer: str = "",
    view: str | None = None,
    local: bool = False,
) -> Callable[[Run], Command]:
    """With `view`, the keys work only while that view shows."""

    def when(app: App) -> bool:
        return view in (None, app.playground.workspace.view)

    return lambda run: Command(title, help, run, tuple(keys.split()), footer, when, local)
