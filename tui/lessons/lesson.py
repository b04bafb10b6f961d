"""A lesson is steps, and a step's goal is a measure with a bound."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from encoders.files.workspaces import Saved
from tui.lessons.measures import MEASURES
from tui.lessons.work import Undefined, Work

BOUNDS = {"at_least": "reach", "at_most": "get down to", "equals": "make it"}  # as each is worded
ROUNDING = 1e-9


@dataclass(frozen=True)
class Quantity:
    """A measure, and what it is taken of."""

    measure: str
    of: tuple[int, ...] = ()
    words: Mapping[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        words = " to ".join(f'"{word}"' for word in self.words.values())
        place = f"in sentence {self.of[0]}:" if len(self.of) == 1 and self.of[0] > 0 else ""
        return " ".join(filter(None, [self.measure, words, place]))

    def value(self, work: Work) -> float:
        return MEASURES[self.measure].compute(work, self.of, **self.words)

    def shown(self, value: float, places: int = 2) -> str:
        if MEASURES[self.measure].is_share:
            return f"{value:.{places - 1}%}".replace(".0%", "%")
        return f"{value:z,.0f}" if abs(value - round(value)) < ROUNDING else f"{value:z.{places}f}"


@dataclass(frozen=True)
class Goal:
    quantity: Quantity
    bound: str
    target: float
    within: float = ROUNDING

    def allows(self, value: float) -> bool:
        is_high_enough = self.bound == "at_most" or value >= self.target - self.within
        is_low_enough = self.bound == "at_least" or value <= self.target + self.within
        return is_high_enough and is_low_enough

    def shortfall(self, work: Work) -> str | None:
        """How far off it is, as in "cosine 0.82; reach 1". None once it is met."""
        try:
            value = self.quantity.value(work)
        except Undefined as lack:
            return str(lack)
        if self.allows(value):
            return None
        shown = self.quantity.shown
        places = 2 if shown(value) != shown(self.target + 2 * ROUNDING) else 6  # or they look alike
        return f"{self.quantity} {shown(value, places)}; {BOUNDS[self.bound]} {shown(self.target)}"


@dataclass(frozen=True)
class Question:
    quantity: Quantity
    within: float  # of the true value, a prediction is right


Prose = tuple[str | Quantity, ...]  # text, with figures that are computed from the screen


def filled_in(prose: Prose, work: Work | None) -> str:
    def figure(quantity: Quantity) -> str:
        try:
            return quantity.shown(quantity.value(work)) if work else "…"
        except Undefined:
            return "undefined"

    return "".join(part if isinstance(part, str) else figure(part) for part in prose)


@dataclass(frozen=True)
class Step:
    task: Prose
    opening: Saved
    goals: tuple[Goal, ...] = ()
    question: Question | None = None
    hint: Prose = ()
    after: Prose = ()
    query: str = ""
    solution: Mapping[str, Any] | None = None

    @cached_property
    def start(self) -> Saved:
        return Work(self.opening, self.opening).with_its_words_learned()

    @property
    def is_marked(self) -> bool:
        return bool(self.goals or self.question)

    @property
    def needs_vectors(self) -> bool:
        quantities = [*self.task, *self.hint, *self.after, *(goal.quantity for goal in self.goals)]
        return any(isinstance(q, Quantity) and q.measure == "closeness" for q in quantities)

    @cached_property
    def true_value(self) -> float:
        """What the question asks for, as the step opens."""
        assert self.question is not None
        return self.question.quantity.value(Work(self.start, self.start))

    def is_right(self, prediction: float | None) -> bool:
        if self.question is None or prediction is None:
            return self.question is None
        return abs(prediction - self.true_value) <= self.question.within + ROUNDING

    def shortfalls(self, work: Work) -> list[str]:
        return list(dict.fromkeys(filter(None, (goal.shortfall(work) for goal in self.goals))))


@dataclass(frozen=True)
class Lesson:
    title: str
    about: str
    steps: tuple[Step, ...]
    source: Mapping[str, Any]  # as it was written, less the solutions: it travels with the work
