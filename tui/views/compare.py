"""Compare: the current sentence against a pinned one, its nearest neighbours, and a heat map."""

from collections.abc import Mapping

from encoders.analysis.same_bag import same_bag
from encoders.counting.matching import bag_by_key
from encoders.display.visible import figure, plural
from encoders.display.width import width_of
from encoders.similarity import cosine, cosine_arithmetic, nearest
from encoders.tf_idf import Frequencies, weigh
from tui.drawing.columns import title_of
from tui.drawing.markdown import Table
from tui.drawing.marks import bar, count_share, heat, heat_style, tile
from tui.drawing.pair_map import pair_map
from tui.drawing.report import Report, advice, pending
from tui.drawing.rows import Row, Span, Target, beside, centred, clip, heading, paragraph
from tui.drawing.sheet import explain_cell
from tui.model.buffer import Place
from tui.model.jobs import Job
from tui.model.scene import Scene
from tui.model.sentence import Sentence

CAPTION = "Shared words make rows alike. F5 pins a sentence, as A."
_MOST_COLUMNS = 40
_ROOM_FOR_THE_PAIR = 34

Weights = Mapping[str, float]


def report(scene: Scene, width: int, height: int) -> Report:
    first, second, corpus = scene.other_sentence, scene.sentence, scene.corpus
    if first is None or second is None:
        return advice(CAPTION, "Type two sentences to see how alike their bags are.", width)
    if corpus is None:
        return Report(CAPTION, pending(width))
    pairs = pair_map(scene, corpus, max(4, height - 2))
    count = len(pairs.lines)
    # Many sentences make a picture, which stands beside the pair if the pane is wide enough.
    margin = max(map(len, pairs.names), default=0) + 2
    is_tall = count * 2 + 2 <= height and width >= 76
    spare = width - margin - max(_ROOM_FOR_THE_PAIR, width * 2 // 5)
    cell = min(5 + is_tall, spare // max(1, count))
    is_beside = count > 3 and cell >= 2
    room = width - margin - cell * count - 1 if is_beside else width

    gap: list[Row] = [()] * (height > 18)
    weights = [weigh(each.counts, corpus, scene.workspace.settings) for each in (first, second)]
    rows = _pair(scene, (first, second), weights, room, gap)
    rows += [*gap, heading("nearest to B", room)]
    rows += _nearest(scene, weights[1], corpus, room)[: max(2, height - len(rows))]
    title = "every pair" if count == scene.workspace.sentences.filled else "pairs nearby"
    if is_beside:
        square = pairs.rows(scene.line, cell, is_tall)
        title = "cosines, in tenths" if cell == 2 else title
        rows = beside(rows, [heading(title, width - room), *square], room)
    elif count > 2:
        cell = max(3, min(6, (width - margin) // count))
        rows += [*gap, heading(title, width), *pairs.rows(scene.line, cell, False)]

    def tables() -> list[Table]:
        keys = sorted({*first.counts, *second.counts}, key=scene.entries.slots.__getitem__)
        texts = zip((first.text, second.text), weights, strict=True)
        both = ([text, *(figure(row.get(key, 0)) for key in keys)] for text, row in texts)
        return [[["sentence", *map(scene.name, keys)], *both], pairs.table()]

    return Report(CAPTION, rows, tables=tables)


def _pair(
    scene: Scene,
    pair: tuple[Sentence, Sentence],
    weights: list[Weights],
    width: int,
    gap: list[Row],
) -> list[Row]:
    first, second = pair
    origin = "nearby" if scene.workspace.pinned is None else "pinned"
    rows: list[Row] = [
        (Span(f" A {origin} ", "heading"), Span(clip(first.text, width - 11))),
        (Span(" B cursor ", "heading"), Span(clip(second.text, width - 11))),
    ]
    rows += [*gap, *_both_rows(scene, pair, weights, width, 2 if gap else 1), *gap]
    if (score := cosine(*weights)) is not None:
        meter = bar(score, max(4, min(41, width - 15)))
        rows.append((Span(" cosine ", "heading"), heat(f"{score:.2f}", score, 6), meter))
    by_slot = ({scene.entries.slots[key]: value for key, value in w.items()} for w in weights)
    rows += paragraph("cosine " * (score is None) + cosine_arithmetic(*by_slot), width)
    if first.counts and first.counts == second.counts:
        rows += paragraph(_same_bag(scene, first, second), width, "flagged")
    return rows


def _same_bag(scene: Scene, first: Sentence, second: Sentence) -> str:
    settings = scene.workspace.settings
    found = same_bag(first.terms, second.terms, settings)
    if found is None:
        return "Same words, same bag."
    cure = f" Ctrl+R adds {found.missing}." if found.missing else ""
    if found.cure:
        shortest, longest = found.cure[1]
        is_a_key_away = (shortest, longest) == (1, 2) and settings.ngrams[1] == 1
        how = "F4" if is_a_key_away else f"Ngrams {shortest}-{longest}, under F9,"
        cure = f" {how} counts {found.missing}."
    return f"Same bag: {found.reason}.{cure}"


def _both_rows(
    scene: Scene, pair: tuple[Sentence, Sentence], rows: list[Weights], width: int, most: int
) -> list[Row]:
    """The columns in which either row is not zero, in at most so many bands, shared ones first."""
    keys = sorted({*pair[0].counts, *pair[1].counts}, key=scene.entries.slots.__getitem__)
    if len(keys) * 5 > width:
        keys.sort(key=lambda key: not (key in pair[0].counts and key in pair[1].counts))
    heaviest = max((value for row in rows for value in row.values()), default=1) or 1
    bands: list[list[Span]] = []
    room = shown = 0
    for key in keys[:_MOST_COLUMNS]:
        slot, name = scene.entries.slots[key], scene.name(key)
        title, values = title_of(name), [row.get(key, 0) for row in rows]
        cell = max(3, width_of(title), *(len(figure(value)) for value in values))
        if cell >= room:
            if len(bands) >= most * 3:
                break
            bands += [[Span(label, "heading")] for label in ("  ", " A", " B")]
            room = width - 3
        room, shown = room - cell - 1, shown + 1
        style = "lit" if slot == scene.slot else "heading"
        bands[-3] += [Span(" "), Span(centred(title, cell), style)]
        for band, sentence, value in zip(bands[-2:], pair, values, strict=True):
            target = Target(explain_cell(scene, sentence, key, name), scene.entry_place(slot), slot)
            share = count_share(value) if isinstance(value, int) else value / heaviest
            band += [Span(" "), *tile(Span(figure(value), heat_style(share), target), cell)]
    if more := len(keys) - shown:
        bands.append([Span(f"   and {plural(more, 'more column')}", "dim")])
    return list(map(tuple, bands))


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
        rows.append((Span(" "), heat(f"{score:.3f}", score, 7), Span(" "), Span(text, "", target)))
    return rows or paragraph("No other sentence shares a word with it.", width, "dim", 3)
