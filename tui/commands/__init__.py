"""Everything that the playground can be told to do, by key or from the palette."""

from itertools import accumulate

from tui.commands import analysis, edit, export, files, guide, lessons, quitting, words, workspaces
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
        "Lessons": lessons,
        "Help": guide,
        "Quitting": quitting,
    }.items()
}
COMMANDS: list[Command] = [command for commands in SECTIONS.values() for command in commands]


def command_for(key: str, app: App) -> Command | None:
    """Of two commands with one key, the later is the more particular, and wins."""
    return next((c for c in reversed(COMMANDS) if key in c.keys and c.when(app)), None)


def is_offered(command: Command, app: App) -> bool:
    return not (command.local and app.desk.is_guest)


def footer_commands(app: App, width: int) -> list[Command]:
    """As many as fit beside the palette's key, the most needed first."""
    first = [words.add_word, guide.show_help, quitting.quit_]
    ranked = first + [c for c in COMMANDS if c.footer and c not in first and is_offered(c, app)]
    ends = accumulate(len(f"^x {command.footer} ") for command in ranked)
    return [c for c, end in zip(ranked, ends, strict=True) if end + len(" ^p Commands") <= width]


__all__ = ["COMMANDS", "SECTIONS", "command_for", "files", "footer_commands", "is_offered"]
