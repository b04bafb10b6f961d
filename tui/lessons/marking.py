"""Marks come afresh from the work and the teacher's goals. Nothing stores a "done"."""

from collections.abc import Iterator

from encoders import InputError
from tui.lessons.lesson import Lesson, Step
from tui.lessons.progress import Progress
from tui.lessons.reader import changed
from tui.lessons.work import Undefined, Work


def marks(progress: Progress) -> dict[int, bool]:
    """Whether each step that has a goal or a question is passed."""
    return {
        number: _is_passed(step, progress, number)
        for number, step in enumerate(progress.lesson.steps)
        if step.is_marked
    }


def _is_passed(step: Step, progress: Progress, number: int) -> bool:
    if number not in progress.work:
        return False
    try:
        is_met = not step.shortfalls(Work(progress.work[number], step.start))
        return is_met and step.is_right(progress.predictions.get(number))
    except InputError, Undefined:  # such as a pattern that runs away: it fails this step alone
        return False


def faults(lesson: Lesson) -> Iterator[str]:
    """What is wrong with the lesson itself."""
    for number, step in enumerate(lesson.steps, 1):
        try:
            yield from (f"step {number}: {fault}" for fault in _faults(step))
        except InputError as error:
            yield f"step {number}: {error}"
        except Undefined as lack:
            yield f"step {number}: ask: it has no true value, as {lack}"


def _faults(step: Step) -> Iterator[str]:
    if step.question:
        step.is_right(0)
    if step.goals and not step.shortfalls(Work(step.start, step.start)):
        yield "goal: it is met before anything is typed"
    if step.solution is not None:
        solved = Work(changed(step.start, step.solution), step.start)
        yield from (f"solution: it leaves {each}" for each in step.shortfalls(solved))
