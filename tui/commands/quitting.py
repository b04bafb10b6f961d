"""The way out."""

from tui.commands.command import App, command


@command("Quit", "Your work is kept for next time", "ctrl+q", "Quit")
def quit_(app: App) -> None:
    app.exit()
