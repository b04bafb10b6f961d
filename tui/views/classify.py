"""Classify: naive Bayes learns from the labelled lines, and gives a verdict on the current one."""

from math import log

from encoders.display.visible import plural
from encoders.naive_bayes import NaiveBayes, Verdict
from tui.drawing.marks import bar, chip, colour
from tui.drawing.pushes import Push, push_rows
from tui.drawing.report import Report, advice, pending
from tui.drawing.rows import Row, Span, Target, button, clip, heading, left, paragraph, quoted
from tui.model import classifier
from tui.model.scene import Scene
from tui.model.sentence import Sentence

CAPTION = "Counts can sort text: each word pushes the verdict."
_HOW = 'Type examples such as "spam | win a prize" and "ham | see you at lunch"'
_ADD = Target("Enter gives every unknown word a slot.", command="Add all unknown words")

Colours = dict[str, int]  # by label


def report(scene: Scene, width: int, height: int) -> Report:
    workspace, sentence = scene.workspace, scene.sentence
    if not (workspace.settings.labels or workspace.fitted):
        text = f'F5 turns labels on. {_HOW}. Or load "a small spam set" from F2.'
        return advice(CAPTION, text, width)
    if (trained := classifier.trained(scene)) is None:
        return Report(CAPTION, pending(width))
    model = trained.model
    if model is None and workspace.fitted:
        return advice(CAPTION, "This was fitted without labels, so it has no classifier.", width)
    if model is None:
        return advice(CAPTION, f"{_HOW}: it takes two labels or more.", width)
    if not model.words:
        return advice(CAPTION, "No word of the examples is known yet. Ctrl+R adds them all.", width)

    colours = {label: number for number, label in enumerate(trained.labels)}
    gap: list[Row] = [()] * (height > 18)
    telling = [*gap, heading("most telling words", width)]
    for label, keys in trained.telling.items():
        title = left(f"{clip(label, 10)} ({model.examples[label]:,})", 15)
        target = Target(f"{quoted(label)} has {plural(model.examples[label], 'example')}.")
        words = Span(" " + clip(", ".join(map(scene.name, keys)), width - 18))
        telling.append((Span(" "), Span(title, f"heading {colour(colours[label])}", target), words))
    if sentence is None:
        return Report(CAPTION, [*paragraph("Type a sentence to get a verdict.", width), *telling])

    verdict = model.classify(sentence.counts)
    labels = _likeliest(verdict, colours, max(2, (width - 14) // 13))
    rows = [*gap, *_odds(verdict, labels, colours, width, is_roomy=bool(gap)), *gap]
    rows += _what_it_saw(scene, sentence, model, verdict, width) + gap
    if verdict.pushes:
        room = max(4, height - len(rows) - 1 - min(len(telling), 3 + 3 * len(gap)))
        pushes = _pushes(scene, sentence, model, verdict, labels, room)
        rows += push_rows(pushes, {label: colours[label] for label in labels}, width)
    return Report(CAPTION, rows + telling)


def _likeliest(verdict: Verdict, colours: Colours, most: int) -> list[str]:
    """In the labels' own order, whoever wins."""
    ranked = sorted(verdict.probabilities, key=lambda label: -verdict.probabilities[label])
    return sorted(ranked[:most], key=colours.__getitem__)


def _odds(
    verdict: Verdict, labels: list[str], colours: Colours, width: int, is_roomy: bool
) -> list[Row]:
    if not verdict.is_decided:
        text = "No verdict: without smoothing, one unseen word rules a label out, and all are."
        return paragraph(text, width, "flagged")
    odds = verdict.probabilities
    is_tie = round(odds[verdict.label] - odds[verdict.runner_up], 9) == 0
    winner = chip(f"{clip(verdict.label, 16)} {odds[verdict.label]:.1%}", colours[verdict.label])
    lead = Span(" verdict ", "heading"), winner, Span("  a tie" * is_tie, "flagged")
    if not is_roomy:
        rest = (label for label in labels if label != verdict.label)
        return [
            (*lead, *(Span(f"  {clip(n, 12)} {odds[n]:.1%}", colour(colours[n])) for n in rest))
        ]
    return [lead, ()] + [
        (
            Span(f"   {left(label, 12)}{odds[label]:7.1%}"),
            bar(odds[label], width - 26, colour(colours[label])),
        )
        for label in labels
    ]


def _what_it_saw(
    scene: Scene, sentence: Sentence, model: NaiveBayes, verdict: Verdict, width: int
) -> list[Row]:
    words = len(sentence.terms)
    seen = {word for word, term in enumerate(sentence.terms) if term in model.words}
    for first, length, key in sentence.phrases:
        seen.update(range(first, first + length) if key in model.words else ())
    text = f" It saw {len(seen):,} of {plural(words, 'word')}"
    text += "." if verdict.pushes else ": only the prior counts."
    row: Row = (Span(text, "flagged" if len(seen) * 2 < words else ""),)
    if sentence.unknown_count and not scene.workspace.fitted:
        return [(*row, Span(" "), button("Add the rest", _ADD))]
    note = " No example has the rest." * (len(seen) < words)
    if sentence.label and not scene.workspace.fitted:
        note = f" It is itself an example of {quoted(sentence.label)}."
    return [(*row, Span(clip(note, max(0, width - len(text))), "dim"))]


def _pushes(
    scene: Scene,
    sentence: Sentence,
    model: NaiveBayes,
    verdict: Verdict,
    labels: list[str],
    most: int,
) -> list[Push]:
    """The strongest words, in the order of the sentence, and then the prior."""
    assert scene.line is not None

    def logs(keys: list[str]) -> list[float]:
        counts = sentence.counts
        return [sum(counts[k] * model.log_likelihood(k, label) for k in keys) for label in labels]

    ranked = list(verdict.pushes)
    shown = ranked if len(ranked) < most else ranked[: most - 2]
    pushes = []
    for key in filter(set(shown).__contains__, sentence.counts):
        slot, name = scene.entries.slots[key], scene.name(key)
        target = Target(quoted(name), scene.use_place(scene.line, slot), slot)
        pushes.append(Push(name, logs([key]), target, slot == scene.slot))
    if weaker := ranked[len(shown) :]:
        rest = Target("The rest, taken together,")
        pushes.append(Push(f"({len(weaker):,} more)", logs(weaker), rest, is_sum=True))
    prior = Target("The prior, each label's share of the examples,")
    return [*pushes, Push("(prior)", [log(model.priors[label]) for label in labels], prior)]
