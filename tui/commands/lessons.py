"""Commands of the tour."""

from tui.commands.command import App, Command, Run, command
from tui.lessons.tour import Tour
from tui.storage.session import Session


@command("Take the tour", "Eight short steps, from word IDs to embeddings")
def tour(app: App) -> None:
    app.desk.tour = Tour()
    _go_on(app)


def _go_on(app: App) -> None:
    if app.desk.tour and (workspace := app.desk.tour.go_on()):
        app.desk.visit(Session(workspace))
    elif app.desk.tour:
        app.desk.come_home()
        app.say("That was the tour. Try it on your own words: Ctrl+L goes through the views.")


def _in_tour(title: str, run: Run, key: str) -> Command:
    return Command(title, "In the tour", run, (key,), when=lambda app: app.desk.tour is not None)


MORE = [
    _in_tour("Next step", _go_on, "ctrl+o"),
    _in_tour("Leave", lambda app: app.desk.come_home(), "escape"),
]
