"""Search: the sentences that answer a query best, with a bar for what each of its words earned."""

from functools import partial

from encoders.analysis.search import Hit
from encoders.display.visible import plural
from encoders.display.width import width_of
from tui.drawing.box import input_box
from tui.drawing.excerpt import dimmed, excerpt, line_number, number_width, options
from tui.drawing.marks import colour
from tui.drawing.report import LongList, Report, pending
from tui.drawing.rows import Row, Span, Target, clip, paragraph, quoted
from tui.model.growing import unknown_words
from tui.model.postings import postings
from tui.model.scene import Scene
from tui.model.search import MOST_HITS, Found, rank_of, search

_RANKS = {
    "counts": ("counts", "Cosine of counts: common words rule. F5 tries BM25."),
    "tfidf": ("TF-IDF", "Cosine of TF-IDF: rare words rule. F5 tries counts."),
    "bm25": ("BM25", "Rare words earn most, repeats ever less. F5 tries TF-IDF."),
}
_FILLS = "▇▃▅▂"  # so that the words' parts of a bar can be told apart without colour


def report(scene: Scene, width: int, height: int) -> Report:
    workspace = scene.workspace
    rank = rank_of(workspace)
    name, caption = _RANKS[rank]
    typed = workspace.choices.get("query", "")
    found = search(scene)
    last: Found | None = scene.index.latest.get("searching")
    shown = found or (last if last and last.among is postings(scene) else None)

    hint = "type a few words" if workspace.focus == "numbers" else "click here, or Tab, and type"
    choices = [
        (shown_as, Target(f"Enter ranks by {shown_as}.", action=partial(_rank_by, scene, each)))
        for each, (shown_as, _) in _RANKS.items()
    ]
    ranks = options(choices, name)
    box = input_box(scene, "query", "find", hint, width - 22 * (width >= 50))
    head = [(*box, Span(" "), *ranks)] if width >= 50 else [box, (Span(" "), *ranks)]
    if not typed.strip():
        text = "The query is no part of the sentences, so it changes no count and no idf."
        return Report(caption, [(), *paragraph(text, width, "dim")], head)
    if shown is None:
        return Report(caption, pending(width), head)

    head.append(_legend(scene, typed, shown, found is None, width))
    if not shown.hits:
        return Report(caption, paragraph(_why_none(scene, shown), width) if found else [], head)

    def row(number: int) -> Row:
        made = _hit_row(scene, shown.hits[number], shown, width)
        return made if found else dimmed(made)

    return Report(caption, LongList(len(shown.hits), row), head)


def _rank_by(scene: Scene, rank: str) -> None:
    scene.workspace.choices["rank"] = rank


def _legend(scene: Scene, typed: str, found: Found, is_pending: bool, width: int) -> Row:
    """Each word of the query with its fill, then the unknown ones, and how many sentences match."""
    total = f"best {MOST_HITS} of {found.matches:,}"
    total = total if found.matches > MOST_HITS else plural(found.matches, "hit")
    total = "pending…" if is_pending else total
    words = [
        Span(f" {_FILLS[number % len(_FILLS)]} {clip(scene.name(key), 16)} ", colour(number))
        for number, key in enumerate(found.query)
    ]
    if unknown := unknown_words(typed, scene.entries):
        words.insert(0, Span(f" unknown: {clip(', '.join(unknown), width // 3)} ", "flagged"))
    spans, room = [], width - len(total) - 2
    for word in words:
        if width_of(word.text) > room:
            spans.append(Span("…", "dim"))
            room -= 1
            break
        spans.append(word)
        room -= width_of(word.text)
    return *spans, Span(" " * (room + 1) + total, "dim")


def _why_none(scene: Scene, found: Found) -> str:
    if not scene.workspace.sentences.filled:
        return "There are no sentences to search yet."
    if any(map(found.among.lines, found.query)):
        return "By this TF-IDF formula, these words weigh nothing."
    if found.query:
        return "No sentence has any of these words."
    return "Only words of the vocabulary can be found. Ctrl+R adds the sentences' unknown ones."


def _hit_row(scene: Scene, hit: Hit, found: Found, width: int) -> Row:
    numbers = {key: number for number, key in enumerate(found.query) if key in hit.earned}
    length = max(6, min(24, width // 5))
    bar, drawn, total = [], 0, 0.0
    for key, number in numbers.items():
        total += hit.earned[key]
        cells = round(length * total / found.hits[0].score) - drawn
        bar.append(Span(_FILLS[number % len(_FILLS)] * cells, colour(number)))
        drawn += cells
    score = f"{hit.score:.3f}".rjust(len(f"{found.hits[0].score:.3f}"))
    styles = {key: f"heading {colour(number)}" for key, number in numbers.items()}
    room = width - len(score) - length - number_width(scene) - 5
    text, place = excerpt(scene, hit.number, styles, room)
    parts = (f"{quoted(scene.name(key))} {part:.3f}" for key, part in hit.earned.items())
    working = clip(" + ".join(parts), 110)
    slot = scene.entries.slot_of(next(iter(hit.earned)))
    target = Target(f"{score.strip()} = {working}.", ("sentences", place), slot)
    line = line_number(scene, hit.number)
    gap = Span(" " * (length - drawn + 1))
    return Span(" "), Span(score, "", target), Span(" "), *bar, gap, line, Span(" "), *text
