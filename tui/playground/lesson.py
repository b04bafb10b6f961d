"""The playground while a lesson runs in it: a banner above the panes, and predictions."""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from encoders import InputError
from tui.drawing.rows import Row, Span, clip, paragraph, prose
from tui.lessons.lesson import Step, filled_in
from tui.lessons.measures import MEASURES
from tui.lessons.progress import Progress
from tui.lessons.work import Undefined, Work
from tui.model.learned import word_vectors
from tui.model.workspace import Pane
from tui.playground import Frame, Playground
from tui.terminal.keys import for_this_host


class Standing(NamedTuple):
    """A step's texts with their figures filled in, and what its goals still lack."""

    task: str
    hint: str
    after: str
    shortfalls: list[str]


class LessonPlayground(Playground):
    shows_hint = False
    _typed = ""  # of a prediction
    _last: Standing | None = None
    _is_pending = False
    _rows_needed = (0, 0)  # at a width: the banner grows within a step, but never shrinks

    @cached_property
    def _steps(self) -> tuple[Step, ...]:
        return self.progress.lesson.steps

    @property
    def progress(self) -> Progress:
        return Progress.of(self.session.screen())

    @property
    def number(self) -> int:
        assert self.workspace.lesson is not None
        return max(0, min(int(self.workspace.lesson["step"]), len(self._steps)) - 1)

    @property
    def step(self) -> Step:
        return self._steps[self.number]

    @property
    def prediction(self) -> float | None:
        assert self.workspace.lesson is not None
        given = self.workspace.lesson["predictions"].get(str(self.number + 1))
        return None if given is None else float(given)

    @property
    def awaits_prediction(self) -> bool:
        return self.step.question is not None and self.prediction is None

    def go_to(self, number: int, progress: Progress | None = None) -> None:
        self.workspace.load((progress or self.progress).on_step(number))
        self.arrive()

    def reset(self) -> None:
        start = self.progress.without(self.number).on_step(self.number)
        with self.workspace.step("starting the step again"):
            self.workspace.restore(start)
        self.workspace.view = start.view
        self.arrive()

    def arrive(self) -> None:
        self.workspace.focus = "sentences"
        self.workspace.choices = dict.fromkeys(("query", "sum"), self.step.query)
        self.shows_hint, self._typed, self._last, self._rows_needed = False, "", None, (0, 0)

    def press(self, key: str, character: str | None) -> None:
        if not self.awaits_prediction:
            super().press(key, character)
        elif key == "enter":
            self._predict()
        elif key == "backspace":
            self._typed = self._typed[:-1]
        elif character and character.isprintable():
            self.paste(character)

    def paste(self, text: str) -> None:
        if self.awaits_prediction:
            self._typed = (self._typed + " ".join(text.split()))[:12]
        else:
            super().paste(text)

    def point(self, pane: Pane, what: str, x: int, y: int) -> None:
        if not self.awaits_prediction:
            super().point(pane, what, x, y)

    def frame(self) -> Frame:
        self._check()
        frame = super().frame()
        if not self.awaits_prediction:
            return frame
        width, height = self.sizes["numbers"]
        box = (Span(" Your prediction: ", "heading"), Span(self._typed), Span(" ", "cursor"))
        shown = [
            box,
            *paragraph("Type a number, then Enter. The figures follow.", width, "caption"),
        ]
        lines = list(filter(None, self.workspace.sentences.lines[:height]))
        if 1 < len(lines) < height - 2:  # Sentences may be too short to show them all
            numbered = (f"{number:2} {line}" for number, line in enumerate(lines, 1))
            shown += [(), *((Span(clip(line, width)),) for line in numbered)]
        rows = dict(frame.rows)
        rows["numbers"] = shown
        return replace(frame, rows=rows, cursor=None, status=self.notice, target=None)

    def banner(self, width: int) -> list[Row]:
        step, standing = self.step, self._last
        standing = standing or Standing(filled_in(step.task, None), "", "", ["checking…"])
        is_over = step.is_marked and not (self.awaits_prediction or standing.shortfalls)
        text = standing.after if is_over and standing.after else standing.task
        body = paragraph(text, width - 1, "" if is_over else "heading")
        if self.shows_hint and not is_over:
            body += paragraph(f"Hint: {standing.hint}", width - 1, "caption")
        for_after = len(paragraph(standing.after, width - 1))
        had = self._rows_needed[1] if self._rows_needed[0] == width else 0
        self._rows_needed = (width, max(had, len(body), for_after))
        blank: list[Row] = [()] * (self._rows_needed[1] - len(body))
        return [self._heading(width), *body, *blank, self._verdict(standing, width)]

    def _heading(self, width: int) -> Row:
        assert self.workspace.lesson is not None
        keys = ["F7 hint"] * bool(self.step.hint) + ["F3 back"] * bool(self.number)
        keys_text = for_this_host(" " + "  ".join([*keys, "F12 steps, reset", "Esc leaves"]))
        place = f" {self.number + 1}/{len(self._steps)} "
        room = max(8, width - len(keys_text) - len(place) - 2)
        title = f" {clip(self.workspace.lesson['title'], room)}{place}"
        return Span(title, "selected"), *prose(keys_text, "dim")

    def _verdict(self, standing: Standing, width: int) -> Row:
        step, is_last = self.step, self.number + 1 == len(self._steps)
        on = f"Ctrl+O {'finishes' if is_last else 'goes on'}."
        said = self._of_prediction()
        if self.awaits_prediction:
            text, style, on = "Predict it first.", "caption", "Ctrl+O skips."
        elif standing.shortfalls:
            text, style, on = (
                f"{said}Not yet: {standing.shortfalls[0]}.",
                "flagged",
                "Ctrl+O skips.",
            )
        else:
            text = said + "Done." * bool(step.goals)
            style = "on" if step.is_right(self.prediction) else "flagged"
        on = for_this_host(on)
        text = clip(text.rstrip() + " …" * self._is_pending, width - len(on) - 3)
        return Span(f" {text} " if text else " ", style), *prose(on)

    def _of_prediction(self) -> str:
        step, prediction = self.step, self.prediction
        if step.question is None or prediction is None:
            return ""
        shown, is_right = step.question.quantity.shown, step.is_right(prediction)
        lead = "Right" if is_right else f"You said {shown(prediction)}"
        return f"{lead}: it {'was' if step.goals else 'is'} {shown(step.true_value)}. "

    def _predict(self) -> None:
        question, typed = self.step.question, self._typed.replace(",", ".")
        assert question is not None
        try:
            value = float(typed.removesuffix("%"))
            if not abs(value) < 1e15:
                raise ValueError
            self.step.is_right(value)
        except ValueError:
            self._typed = ""
            raise InputError("Type a number, such as 2 or 0.5, and then Enter") from None
        except Undefined as lack:
            raise InputError(f"This question has no answer, as {lack}. Ctrl+O skips it") from None
        is_share = MEASURES[question.quantity.measure].is_share
        value /= 100 if typed.endswith("%") or (is_share and value > 1) else 1
        progress = self.progress
        predictions = {**progress.predictions, self.number: value}
        self.workspace.lesson = (
            replace(progress, predictions=predictions).on_step(self.number).lesson
        )

    def _check(self) -> None:
        """Until the figures are current, the last ones stay, marked as pending."""
        step, scene, workspace = self.step, self.scene(), self.workspace
        vectors = word_vectors(scene) if scene and step.needs_vectors else None
        standing = None
        if scene and (vectors or not step.needs_vectors):
            work = Work(self.session.screen(), step.start, vectors)
            key = (self.number, workspace.sentences.version)
            standing = self.index.derive("checking", key, lambda job: _standing(step, work))
        self._last, self._is_pending = standing or self._last, standing is None


def _standing(step: Step, work: Work) -> Standing:
    try:
        task, hint, after = (filled_in(text, work) for text in (step.task, step.hint, step.after))
        return Standing(task, hint, after, step.shortfalls(work))
    except InputError as error:
        return Standing(filled_in(step.task, None), filled_in(step.hint, None), "", [str(error)])
