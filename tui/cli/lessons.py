"""`hotbag lesson`, `hotbag tour` and `hotbag check`."""

from typing import TYPE_CHECKING

import click

from encoders import InputError
from encoders.display.visible import plural, visible
from tui.cli.output import stdout, tell
from tui.cli.playground import ascii_option, no_save_option, play
from tui.terminal.abilities import require_terminal

if TYPE_CHECKING:
    from tui.lessons.lesson import Lesson


@click.command()
@click.argument("name", metavar="[LESSON.toml]", required=False)
@click.option("--fresh", is_flag=True, help="Start at step 1. Earlier work is kept.")
@no_save_option
@ascii_option
def lesson(name: str | None, fresh: bool, no_save: bool, ascii_only: bool) -> None:
    """List the lessons, or play one."""
    from tui.lessons.library import COURSE, find_lesson, open_lesson, standing

    if name is not None:
        found = find_lesson(name)
        require_terminal()
        play(open_lesson(found, not no_save, fresh), not no_save, ascii_only)
    for number, (name, each) in enumerate(zip(COURSE, map(find_lesson, COURSE), strict=True)):
        print(f"{number}  {name:9}{each.title:23}{standing(each):11}{each.about}")
    tell("start one by its name or number, as in: hotbag lesson bags")


@click.command()
@click.option("--fresh", is_flag=True, help="Start at step 1. Earlier work is kept.")
@no_save_option
@ascii_option
@click.pass_context
def tour(context: click.Context, /, **options: bool) -> None:
    """Take the five-minute tour, from word IDs to a map of meanings."""
    context.invoke(lesson, name="tour", **options)


@click.command()
@click.argument("name", metavar="LESSON.toml")
@click.argument("works", nargs=-1, metavar="[WORK.hotbag]...")
def check(name: str, works: tuple[str, ...]) -> None:
    """Mark work on a lesson, as CSV; with no work, check the lesson."""
    from tui.lessons.library import find_lesson

    found = find_lesson(name)
    problems = _mark(found, works) if works else _try_out(found, name)
    for problem in problems:
        tell(problem)
    raise click.exceptions.Exit(2 if problems else 0)


def _try_out(lesson: Lesson, name: str) -> list[str]:
    from tui.lessons.marking import faults

    if problems := [f"{name}: {fault}" for fault in faults(lesson)]:
        return problems
    untried = [n for n, step in enumerate(lesson.steps, 1) if step.goals and not step.solution]
    if untried:
        tell(f"with no solution, it is unknown if these can be solved: step {str(untried)[1:-1]}")
    print(visible(f"{lesson.title}: {plural(len(lesson.steps), 'step')}, and no fault found"))
    return []


def _mark(lesson: Lesson, works: tuple[str, ...]) -> list[str]:
    from encoders.files import workspaces
    from encoders.files.text_formats import csv_cell
    from tui.lessons.marking import marks
    from tui.lessons.progress import Progress

    marked = [f"step_{number}" for number, step in enumerate(lesson.steps, 1) if step.is_marked]
    print(",".join(["file", "score", "out_of", *marked, "problem"]))
    problems = []
    for path in works:
        try:
            saved = workspaces.read(path)
            if saved.lesson and saved.lesson["title"] != lesson.title:
                raise InputError(f'it is work on another lesson, "{saved.lesson["title"][:60]}"')
            passed = [*map(int, marks(Progress.of(saved, lesson)).values())]
            row: list[int | str] = [path, sum(passed), len(marked), *passed, ""]
        except InputError as error:
            problems.append(str(error) if str(error).startswith(path) else f"{path}: {error}")
            row = [path, "", len(marked), *[""] * len(marked), problems[-1]]
        print(",".join(csv_cell(str(cell)) for cell in row), file=stdout())
    return problems
