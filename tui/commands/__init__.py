"""Everything that the playground can be told to do, by key or from the palette."""

from importlib import import_module

from tui.commands.command import App, Command


def _declared_in(name: str) -> list[Command]:
    module = import_module(f"tui.commands.{name}")
    named = [value for value in vars(module).values() if isinstance(value, Command)]
    return [*named, *getattr(module, "MORE", [])]


SECTIONS = {
    "Vocabulary": _declared_in("words"),
    "Views": _declared_in("analysis"),
    "Settings": _declared_in("settings"),
    "Meaning": _declared_in("meaning"),
    "Editing": _declared_in("edit"),
    "Files": _declared_in("files"),
    "Saving": _declared_in("saving"),
    "Export": _declared_in("export"),
    "Pictures": _declared_in("picture"),
    "Workspaces": _declared_in("workspaces"),
    "Lessons": _declared_in("lessons"),
    "Tokens": _declared_in("pieces"),
    "Pages": _declared_in("pages"),
    "Help": _declared_in("guide"),
    "Quitting": _declared_in("quitting"),
}
COMMANDS = [*dict.fromkeys(command for commands in SECTIONS.values() for command in commands)]
_KEYED = [command for command in COMMANDS if command.keys]
_MOST_NEEDED = ("f2", "f1", "ctrl+q", "ctrl+n", "ctrl+l", "f12", "ctrl+s")


def command_for(key: str, app: App) -> Command | None:
    """Of two commands with one key, the later is the more particular, and wins."""
    return next((c for c in reversed(_KEYED) if key in c.keys and c.takes_keys(app)), None)


def footer_keys(app: App) -> list[tuple[str, str]]:
    """The key and label of each command that asks for a place there, the most needed first."""
    labels = {c.keys[0]: c.footer for c in _KEYED if c.takes_keys(app)}
    keys = dict.fromkeys([*_MOST_NEEDED, *labels])
    return [(key, labels[key]) for key in keys if labels.get(key)]
