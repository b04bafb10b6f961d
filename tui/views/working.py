"""Working: naive Bayes by hand. Each label's prior, times a fraction for each word."""

from collections.abc import Sequence
from math import floor, inf, log
from typing import NamedTuple

from encoders.display.visible import plural
from encoders.naive_bayes import NaiveBayes, Verdict
from tui.drawing.marks import bar, colour
from tui.drawing.report import LongList, Report, advice, pending
from tui.drawing.rows import Row, Span, Target, clip, left, paragraph, quoted
from tui.model import classifier
from tui.model.scene import Scene

CAPTION = "Multiply down each column. The largest product wins."
_HOW = 'Type examples such as "spam | win a prize" and "ham | see you at lunch".'
_FEW_FRACTIONS = 1_000  # so many are multiplied within a frame
_VALUE = len(" = 0.000123")


class _Table(NamedTuple):
    scene: Scene
    model: NaiveBayes
    styles: dict[str, str]  # of each label that has a column
    margin: int
    cell: int
    fraction: int  # the width of the longest

    def row(self, name: Span, cells: Sequence[Row]) -> Row:
        spans = [Span(" "), name._replace(text=left(name.text, self.margin))]
        for cell in cells:
            spans += [*cell, Span(" " * (self.cell - sum(len(span.text) for span in cell)))]
        return tuple(spans)

    def worked(self, fraction: str, value: float, style: str, target: Target) -> Row:
        if self.cell <= self.fraction + _VALUE:
            return (Span(clip(fraction, self.cell - 1), style, target),)
        gap = " " * (self.fraction - len(fraction))
        return Span(fraction, style, target), Span(f"{gap} = {value:.3g}", "dim")


def report(scene: Scene, width: int, height: int) -> Report:
    workspace, sentence = scene.workspace, scene.sentence
    if not (workspace.settings.labels or workspace.fitted):
        return advice(CAPTION, f'F5 turns labels on. {_HOW} F2 has "a small spam set".', width)
    trained = classifier.trained(scene)
    if trained is None:
        return Report(CAPTION, pending(width))
    if (model := trained.model) is None:
        if workspace.fitted:
            return advice(CAPTION, "This was fitted without labels: it has no classifier.", width)
        return advice(CAPTION, f"{_HOW} It takes two labels or more.", width)
    if sentence is None:
        return advice(CAPTION, "Type a sentence to see how its verdict is reached.", width)

    bag = model.seen(sentence.counts)
    is_quick = len(bag) * len(model.examples) < _FEW_FRACTIONS
    worked = scene.index.derive(
        "multiplying",
        (workspace.fitted is None, scene.index.examples_version, bag),
        lambda job: (model.classify(bag), model.scores(bag)),
        is_quick,
    )
    if worked is None:
        return Report(CAPTION, pending(width))
    verdict, scores = worked
    table = _layout(scene, model, trained.labels, scores, width)
    keys, notes = list(bag), _notes(scene, table, verdict, width)
    titles = [
        (Span(clip(label, table.cell - 1), f"heading {style}"),)
        for label, style in table.styles.items()
    ]
    head = [_smoothing(model, width), table.row(Span(""), titles)]
    result = _result(table, verdict, scores)
    rule = (Span(" " + "─" * (table.margin + table.cell * len(titles) - 1), "dim"),)
    before, after = [_prior(table)], [rule, *result, *notes]
    if len(head) + len(before) + len(keys) + len(after) > height:  # the answer must stay in sight
        before, after = [*result, *before], notes

    def row(number: int) -> Row:
        word = number - len(before)
        if 0 <= word < len(keys):
            return _word(table, keys[word], bag[keys[word]])
        return before[number] if word < 0 else after[word - len(keys)]

    return Report(CAPTION, LongList(len(before) + len(keys) + len(after), row), head)


def _layout(
    scene: Scene, model: NaiveBayes, labels: list[str], scores: dict[str, float], width: int
) -> _Table:
    """As many of the likeliest labels as fit, each in its usual place and colour."""
    likeliest = sorted(labels, key=scores.__getitem__, reverse=True)[:8]
    longest = model.share("", max(likeliest, key=model.totals.__getitem__))
    fraction = len(str(longest._replace(uses=longest.total // 20)))
    margin = max(8, min(18, width - 2 * (fraction + 2) - 1, width // 5 + 1))
    shown = likeliest[: max(2, (width - margin - 1) // (fraction + 2))]
    cell = min(fraction + _VALUE + 4, (width - margin - 1) // len(shown))
    styles = {label: colour(n) for n, label in enumerate(labels) if label in shown}
    return _Table(scene, model, styles, margin, cell, fraction)


def _smoothing(model: NaiveBayes, width: int) -> Row:
    text = "Smoothing is added to every count, so that one unseen word rules no label out."
    target = Target(f"{text} Enter sets it.", command="Setting: smoothing")
    setting = Span(f"[ smoothing {model.smoothing:g} ]", "button", target)
    words = f"F5 changes it. {plural(len(model.words), 'word')} learned."
    return Span(" "), setting, *paragraph(words, max(18, width - len(setting.text) - 1), "dim")[0]


def _prior(table: _Table) -> Row:
    model, cells = table.model, []
    every = sum(model.examples.values())
    for label in table.styles:
        count = model.examples[label]
        target = Target(f"The prior: {count:,} of the {every:,} examples are {quoted(label)}.")
        cells.append(table.worked(f"{count}/{every}", model.priors[label], "", target))
    return table.row(Span("(prior)"), cells)


def _word(table: _Table, key: str, count: int) -> Row:
    scene, model = table.scene, table.model
    assert scene.line is not None
    slot, name = scene.entries.slots[key], scene.name(key)
    shares = {label: model.share(key, label) for label in table.styles}
    lowest, highest = (pick(share.value for share in shares.values()) for pick in (min, max))
    jump, cells = scene.use_place(scene.line, slot), []
    for label, share in shares.items():
        text = f"{share} = {share.value:.4g}: {quoted(name)} is {share.uses:,} of the "
        text += f"{plural(share.total, 'word')} of {quoted(label)}."
        text += f" It is multiplied in {count} times." * (count > 1)
        is_best = share.value == highest > lowest
        style = f"heading {table.styles[label]}" if is_best else "" if share.value else "flagged"
        cells.append(table.worked(str(share), share.value, style, Target(text, jump, slot)))
    times = f" ×{count}" * (count > 1)
    title = clip(name, table.margin - len(times) - 1) + times
    return table.row(Span(title, "lit" if slot == scene.slot else ""), cells)


def _result(table: _Table, verdict: Verdict, scores: dict[str, float]) -> list[Row]:
    products: list[Row] = []
    chances: list[Row] = []
    for label, style in table.styles.items():
        product, chance = _from_logarithm(scores[label]), verdict.probabilities[label]
        text = f"The prior of {quoted(label)} times each of its fractions is {product}."
        products.append((Span(product, "heading", Target(text)),))
        text = f"That is {quoted(label)}'s product over the sum of all the products: {chance:.5g}."
        percent = Span(f"{chance:.1%}", f"heading {style}", Target(text))
        chances.append(
            (percent, Span(" " * (6 - len(percent.text))), bar(chance, table.cell - 8, style))
        )
    rows = [table.row(Span("product", "heading"), products)]
    return rows + [table.row(Span("chance", "heading"), chances)] * verdict.is_decided


def _from_logarithm(score: float) -> str:
    """A long text's product is too small for a float.

    >>> _from_logarithm(log(0.00030121)), _from_logarithm(-1000 * log(10) + log(2.5))
    ('0.00030121', '2.5e-1000')
    """
    if score == -inf:
        return "0"
    power = score / log(10)
    if power > -300:
        return f"{10**power:.5g}"
    return f"{10 ** (power % 1):.5g}e{floor(power)}"


def _notes(scene: Scene, table: _Table, verdict: Verdict, width: int) -> list[Row]:
    sentence, model, rows = scene.sentence, table.model, []
    assert sentence is not None
    if not verdict.is_decided:
        text = "One zero makes a product zero, so there is no verdict. Smoothing prevents that."
        rows += paragraph(text, width, "flagged")
    words = range(min(len(sentence.terms), 200))
    unseen = (sentence.typed(word) for word in words if sentence.terms[word] not in model.words)
    if skipped := ", ".join(dict.fromkeys(unseen)):
        rows.append((Span(clip(f" not learned, so left out: {skipped}", width - 1), "dim"),))
    if hidden := len(model.examples) - len(table.styles):
        rows += paragraph(f"Not shown: {plural(hidden, 'less likely label')}.", width, "dim")
    if sentence.label and not scene.workspace.fitted:
        rows += paragraph("This line is an example, so its own words count too.", width, "dim")
    return rows
