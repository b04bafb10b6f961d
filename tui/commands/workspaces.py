"""Commands that replace the whole workspace: examples, clearing, and earlier work."""

import time
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from encoders import InputError
from encoders.files import workspaces
from encoders.files.workspaces import Saved
from tui.commands.command import App, Command, command
from tui.commands.files import switch_to
from tui.drawing.rows import clip
from tui.model.examples import EMPTY, EXAMPLES, Example
from tui.storage import store
from tui.storage.drafts import Start
from tui.storage.opening import open_session
from tui.widgets.dialogs import Choose


def _load(app: App, example: Example) -> None:
    example.load(app.playground.workspace)
    app.say(f"{example.about}. Ctrl+Z brings back what was here.")


@command("Clear", "Empty both panes", keywords="reset new empty")
def clear(app: App) -> None:
    workspace = app.playground.workspace
    _load(app, replace(EMPTY, view=workspace.view, settings=workspace.settings))


def _listed(app: App) -> list[tuple[str, Path]]:
    app.desk.save_now()
    listed = []
    for shown, path in store.drafts():
        with suppress(InputError):
            when = time.strftime("%b %d %H:%M", time.localtime(shown))
            when = "this one".ljust(len(when)) if path == _own_path(app) else when
            listed.append((f"{when}  {clip(_about(workspaces.read(path)), 52)}", path))
    return listed


def _about(draft: Saved) -> str:
    """Its files, and the last thing typed in each pane."""
    if draft.lesson:
        return f"Lesson: {draft.lesson['title']}"
    names = ", ".join(Path(path).name for path in (draft.files.file, draft.files.vocab) if path)
    sentence, entry = (
        next(filter(str.strip, reversed(text.lines or [])), "")
        for text in (draft.sentences, draft.vocabulary)
    )
    typed = f"[…{entry}]" if entry and draft.learned == "no" else ""
    parts = [names and f"{names}:", clip(sentence, 32), typed]
    return " ".join(filter(None, parts)).rstrip(":") or "(empty)"


def _own_path(app: App) -> Path | None:
    autosave = app.playground.session.autosave
    return autosave.shelf.path if autosave else None


@command("Earlier workspaces", "Reopen something that you worked on before", local=True)
def earlier(app: App) -> None:
    listed = [item for item in _listed(app) if item[1] != _own_path(app)]
    if not listed:
        raise InputError("There is no earlier workspace")
    dialog = Choose("Earlier workspaces", "", [title for title, _ in listed])
    app.ask(dialog, lambda at: switch_to(app, Start(among=(listed[at][1],))))


@command("Forget a workspace", "Delete what hotbag has kept of it; your own files stay", local=True)
def forget(app: App) -> None:
    listed = _listed(app)
    if not store.drafts() or not app.desk.saves:
        raise InputError(
            "Nothing is kept" if app.desk.saves else "With --no-save, nothing is changed on disk"
        )

    def delete(paths: list[Path]) -> None:
        own = _own_path(app)
        busy = [path for path in paths if path != own and not store.forget(path)]
        if own in paths:
            for session in app.desk.sessions:
                if session.autosave and session.autosave.shelf.path in paths:
                    session.forget()
            app.desk.open(open_session(Start(fresh=True)))
        app.say("Another running hotbag has one of these open." if busy else "Forgotten.")

    def confirm(at: int) -> None:
        paths = [listed[at][1]] if at < len(listed) else [path for _, path in store.drafts()]
        dialog = Choose("Forget", "This cannot be undone.", ["Keep it", "Forget it"])
        app.ask(dialog, lambda choice: delete(paths) if choice else None)

    app.ask(Choose("Forget which?", "", [*(title for title, _ in listed), "All of them"]), confirm)


MORE = [Command(f"Example: {e.name}", e.about, partial(_load, example=e)) for e in EXAMPLES]
