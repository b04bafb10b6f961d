"""A command is declared once. Its key, footer label, palette entry and help line follow."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tui.app import HotbagApp as App
else:
    App = object  # the app imports its commands, so they know it by type only

Run = Callable[[App], object]


@dataclass(frozen=True)
class Command:
    title: str
    help: str  # a command without one stays out of the palette
    run: Run
    keys: tuple[str, ...] = ()
    footer: str = ""
    when: Callable[[App], bool] = lambda app: True  # its keys work only then

    @property
    def key_names(self) -> str:
        return ", ".join(key.title() for key in self.keys)

    @property
    def summary(self) -> str:
        return f"{self.help} ({self.key_names})" if self.keys else self.help


def command(
    title: str, help: str, keys: str = "", footer: str = "", view: str | None = None
) -> Callable[[Run], Command]:
    """With `view`, the keys work only while that view shows."""

    def when(app: App) -> bool:
        return view in (None, app.playground.workspace.view)

    return lambda run: Command(title, help, run, tuple(keys.split()), footer, when)


__all__ = ["App", "Command", "command"]
