"""The lessons that come with hotbag, and finding where someone has got to in any lesson."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from encoders import InputError
from encoders.files import workspaces
from tui.lessons.lesson import Lesson
from tui.lessons.marking import marks
from tui.lessons.progress import Progress
from tui.lessons.reader import read_lesson
from tui.model.workspace import Workspace
from tui.storage import store
from tui.storage.drafts import Start, lesson_kind
from tui.storage.opening import open_session
from tui.storage.session import Session, shelf_for

COURSE = {
    path.stem.partition("-")[2]: path
    for path in sorted(Path(__file__).with_name("course").glob("*.toml"))
}


def find_lesson(name: str) -> Lesson:
    """By its file, or by its name or number in the course."""
    known = {**COURSE, **{str(number): path for number, path in enumerate(COURSE.values())}}
    if name in known:
        return read_lesson(known[name])
    if not Path(name).suffix and not Path(name).exists():
        raise InputError(
            f'there is no lesson "{name}". Name a .toml file, or one of {", ".join(COURSE)}'
        )
    return read_lesson(Path(name))


def standing(lesson: Lesson, saved: workspaces.Saved | None = None) -> str:
    """How far someone is, in a few words. Without their work, its last draft is read."""
    with suppress(InputError):
        if saved := saved or next(map(workspaces.read, _drafts_of(lesson)), None):
            passed = marks(Progress.of(saved).under(lesson)).values()
            return "done" if all(passed) else f"{sum(passed)} of {len(passed)}"
    return "not begun"


def open_lesson(lesson: Lesson, saves: bool, fresh: bool = False) -> Session:
    """Where its last draft left off, or else at its first step."""
    if not fresh and (drafts := _drafts_of(lesson)):
        session = open_session(Start(saves=saves, among=drafts))
        with suppress(InputError):
            progress = Progress.of(session.screen())
            if progress.lesson.source != lesson.source:
                session.keep_a_copy()
                progress = progress.under(lesson)
                session.workspace.load(progress.on_step(progress.step))
                session.workspace.attach(replace(session.workspace.files, file=None))
            return session
        session.close()
    workspace = Workspace([], [])
    workspace.load(Progress(lesson).on_step(0))
    session = Session(workspace, shelf_for(workspace) if saves else None)
    session.bring_to_front()
    return session


def _drafts_of(lesson: Lesson) -> tuple[Path, ...]:
    return tuple(path for _, path in store.drafts(lesson_kind(lesson.title)))
