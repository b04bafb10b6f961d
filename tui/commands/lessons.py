"""Commands that start a lesson, and move about in one."""

from collections.abc import Callable
from functools import partial

from encoders import InputError
from tui.commands import files, saving
from tui.commands.command import App, Command, command
from tui.drawing.rows import clip, left
from tui.lessons.lesson import Lesson, filled_in
from tui.lessons.library import COURSE, find_lesson, open_lesson, standing
from tui.lessons.marking import marks
from tui.lessons.progress import Progress
from tui.model.jobs import Job
from tui.playground.lesson import LessonPlayground
from tui.storage import store
from tui.storage.drafts import LESSONS, Start
from tui.storage.opening import guest_session, open_session
from tui.widgets.dialogs import Choose

Choices = dict[str, Callable[[], object]]


def _choose(app: App, title: str, about: str, choices: Choices) -> None:
    app.ask(Choose(title, about, list(choices)), lambda at: list(choices.values())[at]())


def _begin(app: App, lesson: Lesson) -> None:
    desk = app.desk
    if playground := desk.playgrounds.get(lesson.title):
        desk.show(playground.session)
    else:
        desk.open(open_lesson(lesson, desk.saves, fresh=desk.is_guest))


@command(
    "Lessons",
    "The tour, and a course of six lessons",
    "f12",
    "Lessons",
    keywords="tutorial course learn",
)
def course(app: App) -> None:
    desk = app.desk
    open_now = {title: each.session.screen() for title, each in desk.playgrounds.items() if title}

    def work(job: Job) -> Choices:
        lessons = [find_lesson(name) for name in COURSE]
        titles = [lesson.title for lesson in lessons]
        lessons += [Progress.of(s).lesson for title, s in open_now.items() if title not in titles]
        choices: Choices = {}
        for lesson in lessons:
            saved = open_now.get(lesson.title)
            state = "not begun" if desk.is_guest and not saved else standing(lesson, saved)
            line = f"{left(lesson.title, 22)} {state:11}{clip(lesson.about, 33)}"
            choices[line] = partial(_begin, app, lesson)
        return choices

    about = "Each takes five to ten minutes. Your own workspace is kept aside."
    desk.jobs.start("finding lessons", work, partial(_choose, app, "Lessons", about), quick=True)


@command("Take the tour", "Five minutes, from word IDs to a map of meanings", keywords="tutorial")
def tour(app: App) -> None:
    _begin(app, find_lesson("tour"))


def _in_lesson(
    title: str, help: str, keys: str = "", keywords: str = ""
) -> Callable[[Callable[[App, LessonPlayground], object]], Command]:
    def declare(run: Callable[[App, LessonPlayground], object]) -> Command:
        def is_on(app: App) -> bool:
            return app.desk.lesson is not None

        declared = command(title, help, keys, when=is_on, keywords=keywords)
        return declared(lambda app: app.desk.lesson and run(app, app.desk.lesson))

    return declare


@_in_lesson("Next step", "Go on, or skip this one", "ctrl+o", "skip")
def next_step(app: App, lesson: LessonPlayground) -> None:
    progress = lesson.progress
    if lesson.number + 1 < len(progress.lesson.steps):
        lesson.go_to(lesson.number + 1)
        return
    passed = marks(progress)
    about = f"You passed {sum(passed.values())} of {len(passed)} steps."
    choices: Choices = {}
    if (missed := next((n for n, is_passed in passed.items() if not is_passed), None)) is not None:
        choices[f"Go back to step {missed + 1}"] = partial(lesson.go_to, missed)
    choices["Save my work"] = partial(saving.save.run, app)
    choices["Choose another lesson"] = partial(course.run, app)
    choices["Leave, and try it on my own words"] = partial(leave.run, app)
    _choose(app, progress.lesson.title, about, choices)


@_in_lesson("Previous step", "Your work on each step is kept", "f3", "back")
def previous_step(app: App, lesson: LessonPlayground) -> None:
    if not lesson.number:
        raise InputError("This is the first step")
    lesson.go_to(lesson.number - 1)


@_in_lesson("Hint", "For this step", "f7")
def hint(app: App, lesson: LessonPlayground) -> None:
    if not lesson.step.hint:
        raise InputError("This step has no hint")
    lesson.shows_hint = True


@_in_lesson("Reset this step", "Start it again", keywords="restart")
def reset_step(app: App, lesson: LessonPlayground) -> None:
    lesson.reset()
    app.say("The step is as it began. Ctrl+Z brings your work back.")


def _start_again(app: App, lesson: LessonPlayground) -> None:
    if not lesson.session.keep_a_copy():
        raise InputError("No copy of this work can be kept, so reset its steps one by one")
    lesson.go_to(0, Progress(lesson.progress.lesson))
    app.say('Your last attempt is under "Earlier workspaces" (Ctrl+P).')


@_in_lesson("Steps", "See which are passed, and go to any", "f12")
def steps(app: App, lesson: LessonPlayground) -> None:
    progress = lesson.progress
    passed = marks(progress)
    choices: Choices = {f"Reset step {lesson.number + 1}": partial(reset_step.run, app)}
    for number, step in enumerate(progress.lesson.steps):
        state = {True: "passed", False: "open", None: ""}[passed.get(number)]
        line = f"{number + 1:2} {state:7}{clip(filled_in(step.task, None), 56)}"
        choices[line] = partial(lesson.go_to, number)
    choices["Start the whole lesson again"] = partial(_start_again, app, lesson)
    choices["Choose another lesson"] = partial(course.run, app)
    _choose(app, progress.lesson.title, "", choices)


@_in_lesson("Leave the lesson", "Your place in it is kept", "escape")
def leave(app: App, lesson: LessonPlayground) -> None:
    desk = app.desk
    desk.save_now()
    if home := desk.playgrounds.get(None):
        desk.show(home.session)
    elif desk.is_guest:
        desk.open(guest_session(None))
    else:
        own = tuple(path for _, path in store.drafts() if not path.name.startswith(LESSONS))
        desk.open(open_session(Start(saves=desk.saves, among=own)))
        desk.playground.session.bring_to_front()
        files.settle_conflicts(app)
    app.say("This is your own workspace. F12 takes you back to the lesson.")
