"""The way out. It asks only if a file lacks edits, or if something would be lost."""

from collections.abc import Callable
from functools import partial

from tui.commands import saving
from tui.commands.command import App, command
from tui.commands.writing import running_write
from tui.storage.session import Session
from tui.widgets.dialogs import Choose

Choices = dict[str, Callable[[], object]]


@command("Quit", "Your work is kept for next time", "ctrl+q", "Quit")
def quit_(app: App) -> None:
    desk = app.desk
    if isinstance(desk.question, Choose) and desk.question.is_attached:  # a second Ctrl+Q
        _leave(app)
        return
    desk.save_now()
    if job := running_write(app):
        choices: Choices = {"Finish it, and then quit": partial(_wait, app)}
        _ask(
            app, f"It is still {job.label}.", choices | {"Drop it, and quit": partial(_leave, app)}
        )
    elif session := next((s for s in desk.sessions if s.unsaved or not s.is_kept), None):
        _ask_to_save(app, session)
    else:
        _leave(app)


def _ask_to_save(app: App, session: Session) -> None:
    choices: Choices = {}
    if names := " and ".join(source.name for source in session.unsaved):
        about = f"Your edits are not in {names} yet."
        choices[f"Save {names}, and quit"] = partial(
            saving.save_each, app, session, session.unsaved, quit_.run
        )
    else:
        about = "Some of your work is in no file."
        choices["Save it"] = partial(_save_in, app, session)
    if session.is_kept:
        choices["Quit, and keep my draft for next time"] = partial(_leave, app)
    else:
        problem = session.autosave and session.autosave.problem
        about += f" No draft could be kept: {problem}." if problem else " No draft is kept."
        about += " Ctrl+Z brings back what was replaced." * session.workspace.holds_an_only_copy
        choices["Quit, and lose it"] = partial(_leave, app)
    _ask(app, about, choices)


def _ask(app: App, about: str, choices: Choices) -> None:
    *first, last = choices
    app.desk.question = dialog = Choose("Quit", about, [*first, f"{last} (Ctrl+Q)"])

    def go_on(at: int) -> None:
        app.desk.question = None
        list(choices.values())[at]()

    app.ask(dialog, go_on)


def _save_in(app: App, session: Session) -> None:
    if session is not app.playground.session:
        app.desk.show(session)
    saving.save_as.run(app)


def _wait(app: App) -> None:
    if running_write(app):
        app.desk.after_writing = partial(quit_.run, app)
    else:
        quit_.run(app)


def _leave(app: App) -> None:
    session = app.playground.session
    if session.autosave and session.autosave.shelf.path.exists():
        session.bring_to_front()
    app.exit()
