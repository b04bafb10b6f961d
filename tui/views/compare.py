"""Compare: the current sentence against a pinned one, its nearest neighbours, and a heat map."""

from collections.abc import Mapping
from itertools import islice

from encoders.counting.matching import bag_by_key
from encoders.display.visible import figure
from encoders.display.width import width_of
from encoders.similarity import cosine, cosine_arithmetic, nearest
from encoders.tf_idf import Frequencies, weigh
from tui.drawing.report import Report, advice, pending
from tui.drawing.rows import Row, Span, Target, clip, heading, paragraph, right
from tui.drawing.sheet import explain_cell
from tui.model.buffer import Place
from tui.model.jobs import Job
from tui.model.scene import Scene
from tui.model.sentence import Sentence

CAPTION = "Shared words make rows alike. F5 pins a sentence, as A."
_MOST_COLUMNS = 40
_MOST_IN_HEAT_MAP = 12
_SHADES = " ░▒▓█"

Weights = Mapping[str, float]


def other_sentence(scene: Scene) -> Sentence | None:
    return scene.other_sentence


def report(scene: Scene, width: int, height: int) -> Report:
    first, second, corpus = scene.other_sentence, scene.sentence, scene.corpus
    if first is None or second is None:
        return advice(CAPTION, "Type two sentences to see how alike their bags are.", width)
    if corpus is None:
        return Report(CAPTION, pending(width))
    a, b = (weigh(each.counts, corpus, scene.workspace.settings) for each in (first, second))
    origin = "nearby" if scene.workspace.pinned is None else "pinned"
    rows: list[Row] = [
        (Span(f" A {origin} ", "heading"), Span(clip(first.text, width - 10))),
        (Span(" B cursor ", "heading"), Span(clip(second.text, width - 10))),
    ]
    rows += _both_rows(scene, (first, second), (a, b), width)
    shared = [scene.name(key) for key in islice(filter(first.counts.get, second.counts), 30)]
    rows.append(
        (Span(" shared ", "heading"), Span(clip(", ".join(shared) or "no word", width - 8)))
    )
    by_slot = ({scene.entries.slots[key]: value for key, value in row.items()} for row in (a, b))
    rows += paragraph(f"cosine {cosine_arithmetic(*by_slot)}", width, "on")
    if first.counts and first.counts == second.counts and first.terms != second.terms:
        rows += paragraph(_same_bag(scene, first, second), width, "flagged")
    gap: list[Row] = [()] * (height > 18)
    rows += [*gap, heading("nearest to B", width), *_nearest(scene, b, corpus, width)]
    if scene.workspace.sentences.filled <= _MOST_IN_HEAT_MAP and scene.index.is_small:
        rows += [*gap, heading("every pair", width), *_heat_map(scene, corpus, width)]
    return Report(CAPTION, rows)


def _same_bag(scene: Scene, first: Sentence, second: Sentence) -> str:
    if sorted(first.terms) != sorted(second.terms):
        return "Same bag: they differ only in unknown words. Ctrl+R adds those."
    cure = (
        "Ctrl+R adds the pairs"
        if scene.workspace.settings.ngrams[1] > 1
        else "F4 counts word pairs"
    )
    return f"Same bag, different sentences: order is gone. {cure}."


def _both_rows(
    scene: Scene, sentences: tuple[Sentence, Sentence], rows: tuple[Weights, Weights], width: int
) -> list[Row]:
    """The columns in which either row is not zero, in as many bands as it takes."""
    keys = sorted({*sentences[0].counts, *sentences[1].counts}, key=scene.entries.slots.__getitem__)
    bands: list[list[Span]] = []
    room = 0
    for key in keys[:_MOST_COLUMNS]:
        slot, name = scene.entries.slots[key], scene.name(key)
        values = [row.get(key, 0) for row in rows]
        cell = max(width_of(clip(name, 12)), *(len(figure(value)) for value in values)) + 1
        if cell > room:
            bands += [[Span(label, "heading")] for label in ("  ", " A", " B")]
            room = width - 3
        room -= cell
        bands[-3].append(
            Span(" " + right(name, cell - 1), "lit" if slot == scene.slot else "heading")
        )
        for band, sentence, value in zip(bands[-2:], sentences, values, strict=True):
            target = Target(explain_cell(scene, sentence, key, name), scene.entry_place(slot), slot)
            style = "on" if all(values) else "" if value else "dim"
            band.append(Span(figure(value).rjust(cell), style, target))
    more = len(keys) - _MOST_COLUMNS
    return [*map(tuple, bands), *[(Span(f"   and {more:,} more columns", "dim"),)] * (more > 0)]


def _nearest(scene: Scene, row: Weights, corpus: Frequencies, width: int) -> list[Row]:
    buffer, settings = scene.workspace.sentences, scene.workspace.settings

    def work(job: Job) -> list[tuple[int, float]]:
        others = (
            (line, weigh(bag, corpus, settings))
            for line, _, text in scene.index.each_sentence(job)
            if line != scene.line
            and not row.keys().isdisjoint(bag := bag_by_key(text, scene.entries))
        )
        return nearest(row, others, 5)

    found = scene.index.derive("finding neighbours", (buffer.version, scene.line), work)
    if found is None:
        return pending(width)
    rows: list[Row] = []
    for line, score in found:
        target = Target(
            f"Sentence {line + 1} has cosine {score:.4f} with B.", ("sentences", Place(line, 0))
        )
        text = clip(f"{line + 1} {buffer.lines[line][:400]}", width - 10)
        rows.append((Span(f"   {score:.3f} ", "on"), Span(text, "", target)))
    return rows or paragraph("No other sentence shares a word with it.", width, "dim", 3)


def _heat_map(scene: Scene, corpus: Frequencies, width: int) -> list[Row]:
    lines = list(scene.workspace.sentences.filled_from(0, 1))
    weights = [weigh(scene.read(line).counts, corpus, scene.workspace.settings) for line in lines]
    cell = 6 if len(lines) * 6 + 5 <= width else 3
    rows: list[Row] = [(Span("    " + "".join(f"{line + 1:{cell}}" for line in lines), "heading"),)]
    for line, a in zip(lines, weights, strict=True):
        spans = [Span(f"{line + 1:4}", "lit" if line == scene.line else "heading")]
        for other, b in zip(lines, weights, strict=True):
            score = cosine(a, b)
            said = "undefined" if score is None else f"{score:.4f}"
            text = f"Sentences {line + 1} and {other + 1}: the cosine is {said}."
            shade = "?" if score is None else _SHADES[-int(-score * 4 // 1)]
            number = shade if cell == 3 else "" if score is None else f"{score:.2f}"
            target = Target(text, ("sentences", Place(other, 0)))
            spans.append(Span(f" {shade}{number}".ljust(cell), "heat", target))
        rows.append(tuple(spans))
    return rows
