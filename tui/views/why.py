"""Why: a word's way from the text to its slot, or the stage that dropped it."""

from encoders.analysis.explain import Explanation, explain
from encoders.analysis.reasons import Cure
from encoders.analysis.uses import Use
from encoders.counting import learning
from encoders.counting.tally import Tally
from encoders.display.visible import visible
from encoders.display.width import width_of
from encoders.settings import title
from tui.drawing.report import Report, advice, pending
from tui.drawing.rows import Row, Span, Target, button, clip, heading, paragraph, right
from tui.model.buffer import Place
from tui.model.jobs import Job
from tui.model.scene import Scene
from tui.model.workspace import Workspace
from tui.model.wrap import fitting

CAPTION = "What became of this word? Ctrl+G asks about any other."
_STAGE_WIDTH = 17


def report(scene: Scene, width: int, height: int) -> Report:
    workspace, word = scene.workspace, scene.word_in_question
    if not word:
        return advice(CAPTION, "Put the cursor on a word, or select a phrase.", width)
    entries, settings, is_learned = scene.entries, workspace.settings, workspace.learned is not None

    def work(job: Job) -> Explanation:
        def tally() -> Tally:
            return learning.tally(scene.index.each_text(job), settings)

        lines = ((line, text) for line, _, text in scene.index.each_sentence(job))
        return explain(word, lines, settings, entries.slot_of, tally if is_learned else None)

    found = scene.index.derive("tracing", (word, workspace.sentences.version, is_learned), work)
    if found is None:
        typed = Span(f" {right('typed', _STAGE_WIDTH)}  ", "heading"), Span(clip(word, 30))
        return Report(CAPTION, [typed, *pending(width)])
    gap: list[Row] = [()] * (height > 18)
    rows = [*gap, *_stages(found, width, is_roomy=bool(gap)), *gap]
    reason = found.worded("In Settings (F9), set {setting} to {value}")
    rows += paragraph(reason, width, "on" if found.slot is not None else "flagged")
    if found.cure and not workspace.fitted:
        rows.append((Span(" "), _cure_button(workspace, found.cure)))
    if found.uses.count:
        rows += [*gap, heading(str(found.uses), width)]
    return Report(CAPTION, rows + [_use(scene, use, found.slot, width) for use in found.uses.first])


def _stages(found: Explanation, width: int, is_roomy: bool) -> list[Row]:
    """A pipe from the top down. Its last stage is lit if the word came through."""
    rows: list[Row] = []
    for number, (stage, result) in enumerate(found.stages, 1):
        is_last = number == len(found.stages)
        style = "heat-2" if not is_last else "flagged filled" if found.slot is None else "heat-3"
        name = Span(f" {right(stage, _STAGE_WIDTH)} ", "heading")
        rows.append((name, Span(f" {clip(result, width - _STAGE_WIDTH - 5)} ", style)))
        rows += [(Span(" " * (_STAGE_WIDTH + 3) + "↓", "dim"),)] * (is_roomy and not is_last)
    return rows


def _cure_button(workspace: Workspace, cure: Cure) -> Span:
    def apply() -> str:
        with workspace.step(f"changing {title(cure.setting)}"):
            workspace.settings = cure.applied(workspace.settings)
        return f"{title(cure.setting).capitalize()}: {cure.value}. Ctrl+Z undoes it."

    return button("Do that", Target("Enter changes the setting.", action=apply))


def _use(scene: Scene, use: Use, slot: int | None, width: int) -> Row:
    """The word in its sentence, in line with the uses above it."""
    typed = clip(use.text[use.start : use.end], width // 3)
    reach = max(4, (width - 9 - width_of(typed)) // 2)
    before, _, after = map(visible, use.context(reach + 1))
    if (excess := width_of(before) - reach) > 0:
        before = "…" + before[fitting(before, excess + 2) :]
    label = len(scene.workspace.sentences.lines[use.line]) - len(use.text)
    jump = Place(use.line, label + use.start)
    target = Target(f"A use in sentence {use.line + 1}.", ("sentences", jump), slot)
    number = Span(f"{use.line + 1:7} ", "dim")
    return number, Span(right(before, reach)), Span(typed, "lit", target), Span(clip(after, reach))
