"""Words: each entry's figures, sorted by any of them, and the sentences that use an entry."""

from functools import partial
from math import exp, inf

from encoders.analysis.figures import Census, WordFigures
from encoders.display.visible import plural
from encoders.display.width import width_of
from tui.drawing.excerpt import excerpt, line_number, number_width
from tui.drawing.marks import bar, colour
from tui.drawing.report import LongList, Report, advice, pending
from tui.drawing.rows import Row, Span, Target, button, clip, left, paragraph, quoted, right
from tui.model.postings import postings
from tui.model.scene import Scene
from tui.model.word_list import COLUMNS, Figures, Listing, figures, listing, order_of

CAPTION = "F5 makes the marked word a stop word. Enter: its uses."
_ABOUT = {
    "entry": "The entries of the vocabulary.",
    "count": "How often each entry is used, in all.",
    "docs": "How many sentences hold each entry.",
    "idf": "Inverse document frequency: the fewer sentences hold an entry, the higher.",
    "tells": "How many times likelier one label is to use the entry than the next label.",
}


def report(scene: Scene, width: int, height: int) -> Report:
    if not len(scene.entries):
        return advice(CAPTION, "The vocabulary is empty. Ctrl+R adds the sentences' words.", width)
    if (key := scene.workspace.choices.get("Words")) in scene.entries.known:
        return _uses(scene, key, width)

    known = figures(scene)
    current = listing(known) if known else None
    shown: Listing | None = current or scene.index.latest.get("sorting")
    if shown and shown.vocabulary_version != scene.workspace.vocabulary.version:
        shown = None
    widths = _widths(scene, shown, width)
    census = _census(shown.census, width) if shown else ()
    head = [census if current else (Span(" pending…", "dim"),), _titles(scene, widths)]

    def row(number: int) -> Row:
        if shown and known:
            return _entry_row(known, shown.slots[number], shown.most, widths)
        # There are as many rows meanwhile, so that the selection stays put.
        name = scene.spelling(shown.slots[number]) if shown else "·"
        return Span(" "), Span(left(name, widths["entry"]), "dim", Target("Still counting."))

    return Report(CAPTION, LongList(len(scene.entries), row), head)


def _census(census: Census, width: int) -> Row:
    tokens, types, once = census
    share = f" ({once / types:.0%})" if types and width > 56 else ""
    return (
        Span(f" {plural(tokens, 'token')}", "on"),
        Span(" · ", "dim"),
        Span(plural(types, "type"), "on"),
        Span(" · ", "dim"),
        Span(f"{once:,} seen once", "on"),
        Span(share, "dim"),
    )


def _widths(scene: Scene, shown: Listing | None, width: int) -> dict[str, int]:
    workspace = scene.workspace
    has_labels = workspace.fitted.classifier if workspace.fitted else workspace.settings.labels
    figure = max(7, len(f"{shown.most if shown else 0:,}") + 1)
    widths = {"entry": max(7, min(22, width // 5 + 1)), "count": figure, "docs": figure, "idf": 7}
    rest = max(0, min(60, width - sum(widths.values()) - 2))
    return widths | ({"tells": rest} if has_labels else {"bar": rest})


def _titles(scene: Scene, widths: dict[str, int]) -> Row:
    chosen, is_reversed = order_of(scene)
    spans = [Span(" ")]
    for column in filter(widths.__contains__, COLUMNS):
        is_chosen = column == chosen
        arrow = "▾▴"[is_reversed != (column == "entry")] * is_chosen
        order = "-" * (is_chosen and not is_reversed) + column
        effect = "Enter turns the order round." if is_chosen else "Enter sorts by this."
        target = Target(f"{_ABOUT[column]} {effect}", action=partial(_choose, scene, "sort", order))
        title = Span(arrow + column, "on" if is_chosen else "heading", target)
        gap = Span(" " * (2 if column == "tells" else widths[column] - len(title.text)))
        spans += [title, gap] if column == "entry" else [gap, title]
    return tuple(spans)


def _choose(scene: Scene, name: str, value: str) -> None:
    scene.workspace.choices[name] = value


def _entry_row(known: Figures, slot: int, most: int, widths: dict[str, int]) -> Row:
    scene, line = known.scene, known.scene.entries.line_of(slot)
    key, name = scene.entries.key_at(line), scene.spelling(slot)
    if key is None:
        flaw = scene.entries.flaw_at(line)
        target = Target(f"{quoted(name)} stays zero: {flaw}", scene.entry_place(slot), slot)
        note = clip(f"  {flaw.reason if flaw else ''}", sum(widths.values()) - widths["entry"])
        return Span(" "), Span(left(name, widths["entry"]), "flagged", target), Span(note, "dim")

    word = known.of(key)
    text = f"{quoted(name)} is used {plural(word.uses, 'time')}, in {word.docs:,} of "
    text += f"{plural(known.corpus.sentences, 'sentence')}."
    if word.label and word.lead < inf:
        text += f" {quoted(word.label)} is {_times(word)[1:]} times likelier to use it."
    opens = partial(_choose, scene, "Words", key)
    target = Target(f"{text} Enter shows where.", slot=slot, action=opens)
    is_marked = slot == scene.slot and not scene.half_typed
    cells = (
        Span(" "),
        Span(left(name, widths["entry"]), "lit" if is_marked else "", target),
        Span(right(f"{word.uses:,}", widths["count"]), "" if word.uses else "dim"),
        Span(right(f"{word.docs:,}", widths["docs"]), "" if word.uses else "dim"),
        Span(right(f"{word.idf:.2f}", widths["idf"]), "" if word.uses else "dim"),
    )
    if "bar" in widths:
        return *cells, Span(" "), bar(word.uses / max(1, most), widths["bar"] - 1)
    if known.trained is None:
        return *cells, Span("  …", "dim")
    if word.label is None:
        return cells
    labels = known.trained.labels
    style, room = colour(labels.index(word.label)), widths["tells"]
    label = left(word.label, min(room // 3, max(map(width_of, labels[:20]))))
    tells = f"  {label} {_times(word):>5}"
    # A label that is 150 times likelier fills the bar.
    return *cells, Span(tells, style), bar(word.lead / 5, max(1, room - width_of(tells)), style)


def _times(word: WordFigures) -> str:
    if word.lead == inf:
        return "only"
    times = exp(min(word.lead, 700))
    return f"×{times:.1f}" if times < 10 else f"×{times:.0f}" if times < 1e6 else f"×{times:.0e}"


def _uses(scene: Scene, key: str, width: int) -> Report:
    caption = f"Where {quoted(scene.name(key))} is used. Esc goes back."
    back = button("◂ all words", Target("Enter goes back.", command="Back to the list"))
    among = postings(scene)
    if among is None:
        return Report(caption, pending(width), [(Span(" "), back)], part="pending")
    lines, slot = among.lines(key), scene.entries.slots[key]
    total = f"  {plural(sum(among.counts(key)), 'use')} in {plural(len(lines), 'sentence')}"
    room = width - number_width(scene) - 3

    def row(number: int) -> Row:
        line = lines[number]
        text, place = excerpt(scene, line, {key: "lit"}, room, lead=room * 2 // 5)
        target = Target(f"A use in sentence {line + 1}.", ("sentences", place), slot)
        return Span(" "), line_number(scene, line, target), Span(" "), *text

    rows = LongList(len(lines), row) if lines else paragraph("No sentence here uses it.", width)
    return Report(caption, rows, [(Span(" "), back, Span(total, "on"))], part=key)
