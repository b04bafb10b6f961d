"""What all commands that write have in common: asking for a name, and doing it as a job."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from encoders import InputError
from encoders.files.atomic import refuse_inputs, replacing
from tui.commands.command import App
from tui.model.jobs import Job
from tui.widgets.dialogs import Ask, Choose

SAVING, EXPORTING = "saving", "exporting"


def running_write(app: App) -> Job | None:
    return next((job for job in app.desk.jobs.running if job.label in (SAVING, EXPORTING)), None)


def ask_where(
    app: App, title: str, about: str, suffix: str, write: Callable[[str], object]
) -> None:
    """Ask for a name, and again before replacing a file. A bare name gets `suffix`."""

    def check(typed: str) -> None:
        if app.desk.is_guest:
            typed = typed.replace("\\", "/").rpartition("/")[2].lstrip(".").replace(":", "_")
        elif Path(typed).is_dir():
            raise InputError(f"{typed} is a folder. Add a name")
        if not typed or typed.endswith("/"):
            raise InputError("That is not the name of a file")
        has_extension = any(map(str.isalpha, Path(typed).suffix))
        path = typed if has_extension else typed.rstrip(".") + suffix
        if app.desk.is_guest or not Path(path).exists():
            write(path)
            return
        dialog = Choose(title, f"{path} exists already.", ["Keep it", "Replace it"])
        app.ask(dialog, lambda choice: choice and write(path))

    app.ask(Ask(title, about, paths=not app.desk.is_guest), check)


def start_writing[T](
    app: App, label: str, path: str, work: Callable[[Job, str], T], done: Callable[[T], object]
) -> None:
    """Have `work` write at a path. For a guest that is a scratch folder, and then a download."""
    desk, workspace = app.desk, app.playground.workspace
    if label == SAVING and any(job.label == SAVING for job in desk.jobs.running):
        raise InputError("The last save is still running. Try again in a moment")

    def write(job: Job) -> tuple[T, dict[str, bytes]]:
        try:
            if not desk.is_guest:
                return work(job, path), {}
            with TemporaryDirectory() as folder:
                result = work(job, str(Path(folder, path)))
                return result, {file.name: file.read_bytes() for file in Path(folder).iterdir()}
        except InputError:
            desk.after_writing = None  # whoever waits to quit must see this first
            raise

    def finish(outcome: tuple[T, dict[str, bytes]]) -> None:
        for name, data in outcome[1].items():
            app.deliver(name, data)
        done(outcome[0])
        if desk.after_writing and not running_write(app):
            then, desk.after_writing = desk.after_writing, None
            then()

    size = workspace.sentences.characters + workspace.vocabulary.characters
    desk.jobs.start(label, write, finish, quick=label == SAVING and size < 1_000_000)


def inputs_of(app: App) -> list[str]:
    """The files on screen, which nothing but Save may write to."""
    sessions = [] if app.desk.is_guest else app.desk.sessions
    return [source.path for session in sessions for source in session.sources]


def write_as(
    app: App, title: str, about: str, suffix: str, produce: Callable[[str], bytes]
) -> None:
    """Ask for a name, and write there what `produce` makes for that name."""

    def start(path: str) -> None:
        refuse_inputs([path], inputs_of(app))
        data = produce(path)

        def work(job: Job, target: str) -> None:
            with replacing(target) as file:
                file.write(data)

        start_writing(app, EXPORTING, path, work, lambda _: app.say(f"Wrote {path}."))

    ask_where(app, title, about, suffix, start)
