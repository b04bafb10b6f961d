"""Test: how the classifier does on examples that were kept from it, and where it goes wrong."""

from functools import partial
from itertools import islice

from encoders.counting.matching import bag_by_key
from encoders.display.visible import plural
from encoders.display.width import width_of
from tui.drawing.excerpt import excerpt, line_number, number_width
from tui.drawing.marks import heat_style
from tui.drawing.report import LongList, Report, advice, pending
from tui.drawing.rows import (
    Row,
    Span,
    Target,
    button,
    centred,
    clip,
    heading,
    left,
    paragraph,
    quoted,
    right,
)
from tui.model.scene import Scene
from tui.model.trial import Trial, trial

CAPTION = "A fifth of the examples is kept aside, to test on."
_FITTED = "The fitted classifier, tested on the labelled lines."
_HOW = 'F5 turns labels on. Type examples such as "spam | win a prize", or open a labelled table.'
_MEASURES = {"precision": 10, "recall": 7, "F1": 7}  # with their widths


def report(scene: Scene, width: int, height: int) -> Report:
    workspace = scene.workspace
    caption = _FITTED if workspace.fitted else CAPTION
    if not workspace.settings.labels:
        return advice(caption, _HOW, width)
    held = trial(scene)
    if held is None:
        return Report(caption, pending(width), part="pending")
    if isinstance(held, str):
        return advice(caption, held, width)
    if opened := workspace.choices.get("Test"):
        return _cell(scene, held, opened, width)

    table, gap = held.table, [()] * (height > 16)
    labels, mistakes = table.labels, held.mistakes
    margin = max(8, min(width // 5, max(map(width_of, labels[:100])) + 1))
    room = width - margin - sum(_MEASURES.values()) - 2
    cell = max(len(f"{table.tested:,}") + 2, min(12, room // len(labels)))
    # With too many labels for a column each, the mistakes of a label share one.
    columns = labels if cell * len(labels) <= room else []
    before = [_accuracy(held), *gap, _titles(columns, margin, cell)]
    after = [*gap, *_copies(held, width), *gap, heading(plural(len(mistakes), "mistake"), width)]

    def row(number: int) -> Row:
        if number < len(before):
            return before[number]
        if (number := number - len(before)) < len(labels):
            return _label_row(scene, held, labels[number], columns, margin, cell)
        if (number := number - len(labels)) < len(after):
            return after[number]
        return _text_row(scene, held, mistakes[number - len(after)], width, names_label=True)

    return Report(caption, LongList(len(before) + len(labels) + len(after) + len(mistakes), row))


def _accuracy(held: Trial) -> Row:
    table = held.table
    return (
        Span(f" {table.accuracy:.2%} right", "on"),
        Span(f" ({table.right:,} of {table.tested:,})"),
        Span(f" · always {quoted(clip(table.majority, 8))}: {table.baseline:.2%}", "dim"),
    )


def _titles(columns: list[str], margin: int, cell: int) -> Row:
    prefix = "said " * all(width_of(label) + 6 <= cell for label in columns)
    names = [prefix + label for label in columns] or ["right", "wrong"]
    cell = cell if columns else max(cell, 7)
    corner = "truly" if prefix else "said ▸"
    return (
        Span(" " + left(corner, margin), "dim"),
        *(Span(centred(name, cell - 1) + " ", "heading") for name in names),
        *(Span(right(name, cells), "heading") for name, cells in _MEASURES.items()),
    )


def _label_row(
    scene: Scene, held: Trial, label: str, columns: list[str], margin: int, cell: int
) -> Row:
    table = held.table
    hits, truly, given = table.counts[label, label], table.truly[label], table.given[label]
    spans = [Span(" " + left(label, margin), "heading")]
    for verdict in columns or [label, ""]:
        count = table.counts[label, verdict] if verdict else truly - hits
        got = quoted(verdict) if verdict else "something else"
        text = f"{plural(count, 'text')} of {quoted(label)} got the verdict {got}."
        target = Target(text)
        if count:
            target = Target(
                f"{text} Enter lists them.", action=partial(_open, scene, label, verdict)
            )
        share = count / max(1, truly)
        style = heat_style(min(share, 0.75)) if verdict == label or not count else "flagged filled"
        figure = centred(f"{count:,}", (cell if columns else max(cell, 7)) - 1)
        spans += [Span(figure, style, target), Span(" ")]
    name = quoted(label)
    measures = (
        (
            table.precision(label),
            f"Precision: {hits:,} of {given:,} verdicts of {name} were right.",
        ),
        (table.recall(label), f"Recall: {hits:,} of the {truly:,} texts of {name} were found."),
        (table.f1(label), f"F1 weighs both: 2 × {hits:,} / ({given:,} + {truly:,})."),
    )
    for (value, text), cells in zip(measures, _MEASURES.values(), strict=True):
        figure = "-" if value is None else f"{value:.1%}"
        spans += [Span(" " * (cells - len(figure))), Span(figure, "", Target(text))]
    return tuple(spans)


def _open(scene: Scene, truth: str, verdict: str) -> None:
    scene.workspace.choices["Test"] = f"{truth}\n{verdict}"


def _copies(held: Trial, width: int) -> list[Row]:
    if held.copies is None:
        return []
    have = "has" if held.copies == 1 else "have"
    text = f"{held.copies:,} of the {held.table.tested:,} {have} an exact copy in training"
    text += ", which flatters the score." if held.copies and width > 78 else "."
    return paragraph(text, width, "flagged" if held.copies else "dim")


def _cell(scene: Scene, held: Trial, opened: str, width: int) -> Report:
    """With no verdict named, all the mistakes of that label."""
    truth, verdict = opened.split("\n")
    cells = held.table.rows
    verdicts = [verdict] if verdict else [b for a, b in cells if a == truth != b]
    lines = sorted(line for each in verdicts for line in cells.get((truth, each), ()))
    back = button("◂ the table", Target("Enter goes back.", command="Back to the list"))
    what = f"  {len(lines):,} of {quoted(truth)}, "
    what += f"said to be {quoted(verdict)}" if verdict else "said to be something else"
    head = [(Span(" "), back, Span(what, "on" if truth == verdict else "flagged"))]
    rows = LongList(len(lines), lambda n: _text_row(scene, held, lines[n], width, not verdict))
    return Report("The marked words swayed it most. Esc goes back.", rows, head, opened)


def _text_row(scene: Scene, held: Trial, line: int, width: int, names_label: bool = False) -> Row:
    sentence = scene.read(line)
    verdict = held.model.classify(bag_by_key(sentence.as_read, held.columns))
    pushes = list(islice(((k, push) for k, push in verdict.pushes.items() if push > 0), 3))
    said = verdict.label if verdict.is_decided else "nothing"
    cells = min(width // 9, max(map(width_of, held.table.labels[:100])))
    lead = f"{left(sentence.label, cells)} → {left(said, cells)} " if names_label else ""
    room = width - number_width(scene) - len(lead) - 4
    text, place = excerpt(scene, line, {key: "lit" for key, _ in pushes}, room)
    sure = f" ({verdict.probabilities[verdict.label]:.1%})" * verdict.is_decided
    because = ", ".join(f"{quoted(key)} {push:+.1f}" for key, push in pushes) or "the prior"
    why = f"Said {quoted(said)}{sure}, for {because}."
    target = Target(why, ("sentences", place))
    return Span(" "), line_number(scene, line, target), Span(f" {lead}", "flagged"), *text
