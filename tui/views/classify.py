"""Classify: naive Bayes learns from the labelled lines, and gives a verdict on the current one."""

from encoders.display.visible import plural
from encoders.naive_bayes import Verdict
from tui.drawing.report import Report, advice, pending
from tui.drawing.rows import Row, Span, Target, bar, clip, heading, left, paragraph, quoted
from tui.model import classifier
from tui.model.scene import Scene

CAPTION = "Counts can sort text: each word pushes the verdict."


def report(scene: Scene, width: int, height: int) -> Report:
    how = 'Type examples such as "spam | win a prize" and "ham | see you at lunch"'
    if not scene.workspace.settings.labels:
        text = f'F5 turns labels on. {how}. Or load "a small spam set" from Ctrl+P.'
        return advice(CAPTION, text, width)
    trained = classifier.trained(scene)
    if trained is None:
        return Report(CAPTION, pending(width))
    model, sentence = trained.model, scene.sentence
    if model is None or sentence is None:
        return advice(CAPTION, f"{how}: it takes two labels or more.", width)
    if not model.words:
        return advice(CAPTION, "No word of the examples is known yet. Ctrl+R adds them all.", width)

    rows: list[Row]
    if sentence.label:
        text = f"An example of {quoted(sentence.label)}. A line with no label gets a verdict."
        rows = paragraph(text, width)
    else:
        most = max(4, height - min(len(model.examples), 4) - 4)
        rows = _verdict(scene, model.classify(sentence.counts), width, most)
    rows += [()] * (height > 18) + [heading("most telling words", width)]
    for label, keys in trained.telling.items():
        title = left(f" {clip(label, 10)} ({model.examples[label]:,})", 15)
        target = Target(f"{quoted(label)} has {plural(model.examples[label], 'example')}.")
        words = clip(", ".join(map(scene.name, keys)), width - 16)
        rows.append((Span(title, "heading", target), Span(" " + words)))
    return Report(CAPTION, rows)


def _verdict(scene: Scene, verdict: Verdict, width: int, most: int) -> list[Row]:
    assert scene.line is not None
    ranked = sorted(verdict.probabilities.items(), key=lambda pair: -pair[1])
    best, *rest = (f"{clip(label, 16)} {share:.1%}" for label, share in ranked[:6])
    rows: list[Row] = [
        (Span(" verdict ", "heading"), Span(best, "lit"), Span("   " + "   ".join(rest)))
    ]
    if not verdict.pushes:
        text = "No known word, so the verdict is only the prior: each label's share of examples."
        return rows + paragraph(text, width, "flagged")

    half = max(4, min(20, (width - 22) // 2))
    sides = (
        f"{clip(verdict.runner_up, half - 2)} ◂ ".rjust(half)
        + f"│ ▸ {clip(verdict.label, half - 3)}"
    )
    rows.append((Span(" " * 20 + sides, "dim"),))
    strongest = max(*map(abs, verdict.pushes.values()), abs(verdict.prior_push)) or 1

    def push_row(name: str, push: float, target: Target) -> Row:
        length = bar(min(1, abs(push) / strongest), half)
        label = verdict.label if push > 0 else verdict.runner_up
        odds = f" It adds {abs(push):.2f} to the log odds of {quoted(label)}."
        is_lit = target.slot is not None and target.slot == scene.slot
        return (
            Span("   " + left(name, 11), "lit" if is_lit else ""),
            Span(f"{push:+6.2f}", "", target._replace(explanation=target.explanation + odds)),
            Span((length if push < 0 else "").rjust(half), "flagged"),
            Span("│", "dim"),
            Span(length if push > 0 else "", "heat"),
        )

    pushes = list(verdict.pushes.items())
    shown = pushes if len(pushes) < most else pushes[: most - 2]
    for key, push in shown:
        slot, name = scene.entries.slots[key], scene.name(key)
        target = Target(
            f"{quoted(name)} is in this sentence.", scene.use_place(scene.line, slot), slot
        )
        rows.append(push_row(name, push, target))
    if weaker := [push for _, push in pushes[len(shown) :]]:
        together = Target("This bar sums the weaker words. A taller window lists them.")
        rows.append(push_row(f"({len(weaker):,} more)", sum(weaker), together))
    prior = Target("The prior is each label's share of the examples.")
    return [*rows, push_row("(prior)", verdict.prior_push, prior)]
