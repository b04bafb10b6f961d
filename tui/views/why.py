"""Why: a word's way from the text to its slot, or the stage that dropped it."""

import re

from encoders.analysis.explain import Explanation, explain
from encoders.counting import learning
from encoders.display.visible import visible
from encoders.display.width import width_of
from tui.drawing.report import Report, advice, pending
from tui.drawing.rows import Row, Span, Target, clip, heading, paragraph
from tui.model.buffer import Place
from tui.model.jobs import Job
from tui.model.scene import Scene
from tui.model.wrap import fitting

CAPTION = "What became of this word? Ctrl+G asks about any other."


def report(scene: Scene, width: int, height: int) -> Report:
    workspace, word = scene.workspace, scene.word_in_question
    if not word:
        return advice(CAPTION, "Put the cursor on a word, or select a phrase.", width)
    entries, settings, is_learned = scene.entries, workspace.settings, workspace.learned is not None

    def work(job: Job) -> Explanation:
        def tally() -> learning.Tally:
            return learning.tally(scene.index.each_text(job), settings)

        lines = ((line, text) for line, _, text in scene.index.each_sentence(job))
        return explain(word, lines, settings, entries.slot_of, tally if is_learned else None)

    found = scene.index.derive("tracing", (word, workspace.sentences.version, is_learned), work)
    if found is None:
        return Report(
            CAPTION, [(Span(f" {'typed':>17}  ", "heading"), Span(clip(word, 40))), *pending(width)]
        )
    rows: list[Row] = [
        (Span(f" {stage:>17}  ", "heading"), Span(clip(result, width - 20)))
        for stage, result in found.stages
    ]
    reason = re.sub(r"Set --([a-z-]+) ", r"In Settings (F9), set \1 to ", found.reason)
    rows += paragraph(reason, width, "on" if found.slot is not None else "flagged")
    if found.uses.count:
        rows.append(heading(str(found.uses), width))
    reach = max(4, (width - 18) // 2)
    for use in found.uses.first:
        before, typed, after = map(visible, use.context(reach))
        before = before[
            fitting(before, width_of(before) - reach + 1) if width_of(before) > reach else 0 :
        ]
        label = len(workspace.sentences.lines[use.line]) - len(use.text)
        jump = Place(use.line, label + use.start)
        target = Target(f"A use in sentence {use.line + 1}.", ("sentences", jump), found.slot)
        lead = Span(" " * (reach - width_of(before)) + before)
        rows.append(
            (Span(f"{use.line + 1:7} ", "dim"), lead, Span(typed, "lit", target), Span(after))
        )
    return Report(CAPTION, rows)
