"""Read a lesson's TOML. It is data alone: it runs no code, and names no other file."""

import difflib
import re
import tomllib
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from math import isfinite
from pathlib import Path
from typing import Any

from encoders import InputError, Settings
from encoders.files.text import split_lines
from encoders.files.workspaces import Saved, SavedText
from encoders.settings import DEFAULTS, OPTIONS
from tui.lessons.lesson import BOUNDS, ROUNDING, Goal, Lesson, Prose, Quantity, Question, Step
from tui.lessons.measures import MEASURES
from tui.model.examples import EXAMPLES
from tui.views import VIEW_NAMES, find_page

LARGEST = 1_000_000  # characters
LONGEST_TEXT = 600  # so that it fits above the panes at 80×24
_PANES = ("vocabulary", "sentences", "example")
_STEP = ("task", *_PANES, "settings", "view", "query", "goal", "ask", "hint", "after", "solution")
_SOLUTION = ("vocabulary", "sentences", "add", "settings")
_KINDS: dict[type, str] = {str: "a string", list: "a list", dict: "a table"}
_FIGURE = re.compile(r"\{\{|\}\}|\{([^{}]*)\}")
_BLANK = Saved(SavedText([""]), SavedText([""]), DEFAULTS)


def read_lesson(path: Path) -> Lesson:
    with _at(str(path)):
        try:
            with path.open(encoding="utf-8-sig") as file:
                text = file.read(LARGEST + 1)
            if len(text) > LARGEST:
                raise InputError(f"over the limit of {LARGEST:,} characters")
            return lesson_from(tomllib.loads(text))
        except OSError as error:
            raise InputError(error.strerror) from None
        except UnicodeError:
            raise InputError("it is not UTF-8 text") from None
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise InputError(f"it is not TOML: {error}") from None


def lesson_from(data: Any) -> Lesson:
    _only(data, ("title", "about", "step"))
    steps: list[Step] = []
    for number, table in enumerate(_get(data, "step", list, []), 1):
        with _at(f"step {number}"):
            steps.append(_step(table, steps[-1].opening if steps else _BLANK))
    if not steps:
        raise InputError("it has no [[step]]")
    public = [{key: value for key, value in t.items() if key != "solution"} for t in data["step"]]
    title = _get(data, "title", str, "") or _get(data["step"][0], "task", str, "")[:40]
    return Lesson(title, _get(data, "about", str, ""), tuple(steps), {**data, "step": public})


def changed(start: Saved, table: Mapping[str, Any]) -> Saved:
    """A workspace with the panes and settings that a step, or its solution, gives."""
    sentences = _lines(table, "sentences") or start.sentences.lines or []
    sentences = [*filter(None, sentences), *_lines(table, "add"), ""]
    with _at("settings"):
        settings = _settings(_get(table, "settings", dict, {}), start.settings)
    state = replace(start, sentences=_at_the_end(sentences), settings=settings)
    if "vocabulary" in table:
        entries = _at_the_end([*_lines(table, "vocabulary"), ""])
        return replace(state, vocabulary=entries, learned="no")
    needs_learning = start.learned != "no" and settings != start.settings
    return replace(state, learned="pending") if needs_learning else state


def _step(table: Any, before: Saved) -> Step:
    _only(table, _STEP)
    if not _get(table, "task", str, "").strip():
        raise InputError('it needs a "task"')
    start = before if table.keys().isdisjoint(_PANES) else replace(_BLANK, learned="pending")
    if "example" in table:
        examples = {example.name: example for example in EXAMPLES}
        example = examples[_choice(table, "example", examples)].workspace()
        panes = (_at_the_end(buffer.lines) for buffer in (example.vocabulary, example.sentences))
        learned = "pending" if example.learned else "no"
        start = Saved(next(panes), next(panes), example.settings, learned, view=example.view)
    opening = changed(start, table)
    if "view" in table:
        page = find_page(_get(table, "view", str, ""))
        opening = replace(opening, view=page.name if page else _choice(table, "view", VIEW_NAMES))
    with _at("goal"):
        given = table.get("goal", [])
        goals = tuple(
            goal for t in (given if isinstance(given, list) else [given]) for goal in _goals(t)
        )
    with _at("ask"):
        question = _question(table["ask"]) if "ask" in table else None
    if "solution" in table:
        with _at("solution"):
            _only(table["solution"], _SOLUTION)
            changed(opening, table["solution"])
    task, hint, after = (_prose(table, key) for key in ("task", "hint", "after"))
    query = _get(table, "query", str, "")
    return Step(task, opening, goals, question, hint, after, query, table.get("solution"))


def _goals(table: Any) -> list[Goal]:
    quantity = _quantity(table, (*BOUNDS, "within"))
    goals = []
    for bound in filter(table.__contains__, BOUNDS):
        target = _number(table, bound)
        is_rounded = bound == "equals" and target != round(target)  # as 0.67 is, for two thirds
        within = _number(table, "within", 0.005 if is_rounded else 0)
        goals.append(Goal(quantity, bound, target, abs(within) + ROUNDING))
    if not goals:
        raise InputError(f"it needs one of {', '.join(BOUNDS)}")
    return goals


def _question(table: Any) -> Question:
    return Question(_quantity(table, ("within",)), abs(_number(table, "within", 0.05)))


def _quantity(table: Any, more: tuple[str, ...]) -> Quantity:
    if not isinstance(table, dict):
        raise InputError('expected a table, such as { measure = "cosine", of = [1, 2] }')
    if "measure" not in table:
        _only(table, ("measure", "of", *more, *(k for m in MEASURES.values() for k in m.takes)))
    name = _choice(table, "measure", MEASURES)
    measure = MEASURES[name]
    _only(table, ("measure", *["of"] * (measure.sentences != 0), *measure.takes, *more))
    of = table.get("of", [-1] if measure.sentences == 1 else [])
    of = of if isinstance(of, list) else [of]
    if not all(type(number) is int and number for number in of):
        raise InputError('"of" takes numbers of sentences, from 1; -1 is the last')
    if measure.sentences not in (None, len(of)):
        raise InputError(f'"{name}" is taken of {measure.sentences} sentences, as in of = [1, 2]')
    for key in measure.takes:
        if not _get(table, key, str, "").strip():
            raise InputError(f'"{name}" needs "{key}"')
    return Quantity(name, tuple(of), {key: table[key] for key in measure.takes})


def _prose(table: Mapping[str, Any], key: str) -> Prose:
    """`{cosine 1 2}` and `{count the}` stand for figures, and `{{` for a brace."""
    text, parts, end = " ".join(_get(table, key, str, "").split()), list[str | Quantity](), 0
    with _at(key):
        if len(text) > LONGEST_TEXT:
            raise InputError(f"over the limit of {LONGEST_TEXT} characters. Split the step")
        for found in _FIGURE.finditer(text):
            parts += [text[end : found.start()], _figure(found[1]) if found[1] else found[0][0]]
            end = found.end()
    return tuple(filter(None, [*parts, text[end:]]))


def _figure(text: str) -> Quantity:
    name = next((name for name in MEASURES if f"{text} ".startswith(f"{name} ")), None)
    with _at(f"{{{text}}}"):
        if name is None:
            return _quantity({"measure": text.partition(" ")[0]}, ())
        rest, takes = text.removeprefix(name).split(), MEASURES[name].takes
        table: dict[str, Any] = {"measure": name, **dict(zip(takes, rest, strict=False))}
        if numbers := rest[len(takes) :]:
            table["of"] = [int(n) if re.fullmatch(r"-?[0-9]{1,9}", n) else n for n in numbers]
        return _quantity(table, ())


def _settings(table: Mapping[str, Any], settings: Settings) -> Settings:
    """Each is written as in Python, or as it is typed on the command line."""
    values = {name.replace("-", "_"): value for name, value in table.items()}
    _only(values, OPTIONS)
    typed = {name: OPTIONS[name].read(v) for name, v in values.items() if isinstance(v, str)}
    return replace(settings, **values | typed)


def _at_the_end(lines: list[str]) -> SavedText:
    return SavedText(lines, (len(lines) - 1, 0))


def _lines(table: Mapping[str, Any], key: str) -> list[str]:
    lines = _get(table, key, list, [])
    if not all(isinstance(line, str) for line in lines):
        raise InputError(f'"{key}" must hold strings only')
    return [part for line in lines for part in split_lines(line)]


def _get(table: Mapping[str, Any], key: str, kind: type, default: Any) -> Any:
    if not isinstance(value := table.get(key, default), kind):
        raise InputError(f'"{key}" must be {_KINDS[kind]}')
    return value


def _number(table: Mapping[str, Any], key: str, default: float = 0) -> float:
    value = table.get(key, default)
    if type(value) not in (int, float) or abs(value) > 1e15 or not isfinite(value):
        raise InputError(f'"{key}" must be a number')
    return float(value)


def _choice(table: Mapping[str, Any], key: str, names: Collection[str]) -> str:
    if (name := _get(table, key, str, "")) not in names:
        raise InputError(f'there is no {key} "{name[:40]}". {_nearest(name, names)}')
    return str(name)


def _only(table: Any, keys: Collection[str]) -> None:
    if not isinstance(table, dict):
        raise InputError("expected a table")
    if (key := next((key for key in table if key not in keys), None)) is not None:
        raise InputError(f'there is no key "{key[:40]}" here. {_nearest(key, keys)}')


def _nearest(name: str, names: Collection[str]) -> str:
    close = difflib.get_close_matches(name.lower()[:40], names, 1)
    return f'Did you mean "{close[0]}"?' if close else f"Choose from: {', '.join(names)}"


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
