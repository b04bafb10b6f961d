"""Someone's way through a lesson. It is a workspace: its panes are the step on screen."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import isfinite
from typing import Any

from encoders import InputError
from encoders.files import workspaces
from encoders.files.workspaces import Saved
from tui.lessons.lesson import Lesson
from tui.lessons.reader import lesson_from


@dataclass(frozen=True)
class Progress:
    lesson: Lesson
    step: int = 0
    work: Mapping[int, Saved] = field(default_factory=dict)  # of the steps that were opened
    predictions: Mapping[int, float] = field(default_factory=dict)

    @classmethod
    def of(cls, saved: Saved, lesson: Lesson | None = None) -> Progress:
        """With no lesson, it is the one that the workspace carries."""
        data = saved.lesson
        if data is None:
            raise InputError("it holds no work on a lesson")
        try:
            lesson = lesson or lesson_from(data["source"])
            work = {int(n) - 1: workspaces.decode(each) for n, each in data["work"].items()}
            predictions = {int(n) - 1: float(each) for n, each in data["predictions"].items()}
            if type(data["step"]) is not int or not all(map(isfinite, predictions.values())):
                raise ValueError('"step" and "predictions" must be numbers')
        except (ValueError, LookupError, TypeError, AttributeError, OverflowError) as error:
            raise InputError(f'its "lesson" is damaged: {error}') from None
        work[data["step"] - 1] = replace(saved, lesson=None, files=workspaces.Files())
        return cls(lesson, max(0, min(data["step"], len(lesson.steps)) - 1), work, predictions)

    def on_step(self, step: int) -> Saved:
        """The workspace that shows this step, and carries the work on all others."""
        others = {n: each for n, each in self.work.items() if n != step}
        data: dict[str, Any] = {
            "title": self.lesson.title,
            "source": self.lesson.source,
            "step": step + 1,
            "work": {str(n + 1): workspaces.as_data(each) for n, each in sorted(others.items())},
            "predictions": {str(n + 1): each for n, each in sorted(self.predictions.items())},
        }
        return replace(self.work.get(step) or self.lesson.steps[step].start, lesson=data)

    def without(self, *steps: int) -> Progress:
        work = {n: each for n, each in self.work.items() if n not in steps}
        predictions = {n: each for n, each in self.predictions.items() if n not in steps}
        return replace(self, work=work, predictions=predictions)

    def under(self, lesson: Lesson) -> Progress:
        """After its teacher has edited the lesson, work is kept where a step opens as it did."""
        pairs = enumerate(zip(self.lesson.steps, lesson.steps, strict=False))
        same = {n for n, (old, new) in pairs if old.opening == new.opening}
        kept = self.without(*({*self.work, *self.predictions} - same))
        return replace(kept, lesson=lesson, step=self.step if self.step in same else 0)
