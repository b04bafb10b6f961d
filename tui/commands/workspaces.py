"""Commands that replace the whole workspace: examples, clearing, and earlier work."""

import time
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from encoders import InputError
from tui.commands.command import App, Command, command
from tui.commands.files import switch_to
from tui.drawing.rows import clip
from tui.model.examples import EMPTY, EXAMPLES, Example
from tui.storage import format, store
from tui.storage.format import Arguments
from tui.storage.opening import Start
from tui.widgets.dialogs import Choose

_MOST_LISTED = 100


def _load(app: App, example: Example) -> None:
    session = app.playground.session
    if not any(each.is_in(session.workspace) for each in (EMPTY, *EXAMPLES)):
        with suppress(InputError):  # the title says "not saved" already, and undo still works
            session.keep_a_copy()
    example.load(session.workspace)
    app.say(f"{example.about}. Ctrl+Z brings back what was here.")


@command("Clear", "Empty both panes")
def clear(app: App) -> None:
    workspace = app.playground.workspace
    _load(app, replace(EMPTY, view=workspace.view, settings=workspace.settings))


def _listed(app: App) -> list[tuple[str, Path, Arguments]]:
    app.playground.session.save_now()
    listed = []
    for edited, path in store.workspaces()[:_MOST_LISTED]:
        with suppress(InputError):
            saved = format.read(path)
            first = next(filter(str.strip, reversed(saved.sentences.lines or [])), "")
            name = Path(saved.arguments.file or "").name
            about = ": ".join(filter(None, [name, first])) or "(no sentence)"
            when = (
                "this one    "
                if path == _own_path(app)
                else time.strftime("%b %d %H:%M", time.localtime(edited))
            )
            listed.append((f"{when}  {clip(about, 52)}", path, saved.arguments))
    return listed


def _own_path(app: App) -> Path | None:
    autosave = app.desk.home.session.autosave
    return autosave.shelf.path if autosave else None


@command("Earlier workspaces", "Reopen something that you worked on before")
def earlier(app: App) -> None:
    listed = [item for item in _listed(app) if item[1] != _own_path(app)]
    if not listed:
        raise InputError("There is no earlier workspace")
    dialog = Choose("Earlier workspaces", "", [title for title, _, _ in listed])
    app.ask(dialog, lambda at: switch_to(app, Start(listed[at][2], earlier=listed[at][1])))


@command("Forget a workspace", "Delete what hotbag has kept of it; your own files stay")
def forget(app: App) -> None:
    listed = _listed(app)
    if not store.workspaces() or not app.desk.saves:
        raise InputError(
            "Nothing is kept" if app.desk.saves else "With --no-save, nothing is changed on disk"
        )

    def delete(paths: list[Path]) -> None:
        own = _own_path(app)
        busy = [path for path in paths if path != own and not store.forget(path)]
        if own in paths:
            app.desk.come_home()
            app.playground.session.forget()
            switch_to(app, Start(Arguments(), fresh=True))
        app.say("Another running hotbag has one of these open." if busy else "Forgotten.")

    def confirm(at: int) -> None:
        paths = [listed[at][1]] if at < len(listed) else [path for _, path in store.workspaces()]
        dialog = Choose("Forget", "This cannot be undone.", ["Keep it", "Forget it"])
        app.ask(dialog, lambda choice: delete(paths) if choice else None)

    app.ask(
        Choose("Forget which?", "", [*(title for title, _, _ in listed), "All of them"]), confirm
    )


MORE = [Command(f"Example: {e.name}", e.about, partial(_load, example=e)) for e in EXAMPLES]
