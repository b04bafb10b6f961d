"""Everything that the playground can be told to do, by key or from the palette."""

from tui.commands import analysis, edit, export, files, guide, words, workspaces
from tui.commands.command import App, Command

SECTIONS = {
    section: [value for value in vars(module).values() if isinstance(value, Command)]
    + getattr(module, "MORE", [])
    for section, module in {
        "Vocabulary": words,
        "Views and settings": analysis,
        "Editing": edit,
        "Files": files,
        "Export": export,
        "Workspaces": workspaces,
        "Help": guide,
    }.items()
}
COMMANDS: list[Command] = [command for commands in SECTIONS.values() for command in commands]


def command_for(key: str, app: App) -> Command | None:
    """Of two commands with one key, the later is the more particular, and wins."""
    return next((c for c in reversed(COMMANDS) if key in c.keys and c.when(app)), None)


__all__ = ["COMMANDS", "SECTIONS", "command_for", "files"]
