"""Merges: the pairs of pieces that stand together most often. The first is the one to join."""

from functools import partial

from encoders.display.visible import plural
from encoders.display.width import width_of
from encoders.ids import word_id
from tui.drawing.excerpt import dimmed
from tui.drawing.marks import bar
from tui.drawing.pieces import is_continued, piece_colour
from tui.drawing.report import LongList, Report, pending
from tui.drawing.rows import Row, Span, Target, button, clip, left, paragraph, quoted, right
from tui.model import growing
from tui.model.merging import Candidate, Pairs, pairs
from tui.model.scene import Scene

CAPTION = "F5 joins the commonest pair. Ctrl+Z parts it again."
_START = Target(
    "Enter makes the letters of the sentences the vocabulary. Ctrl+Z brings yours back.",
    command="Start byte-pair encoding",
)


def report(scene: Scene, width: int, height: int) -> Report:
    if not scene.entries.analyzer.follows_entries:
        return _invitation(width, height)
    found = pairs(scene)
    shown: Pairs | None = found or scene.index.latest.get("counting pairs")
    if shown is None:
        return Report(CAPTION, pending(width), [_sentence(scene, width)])
    gap: list[Row] = [()] * (height > 9)
    head = [_sentence(scene, width), _figures(scene, found, width), *gap]
    ranked = shown.ranked
    if not ranked:
        text = "Every word is one piece: no pair is left. Type a new word to see it cut up, or"
        again = (Span(" "), button("start again from letters", _START))
        rows = [*paragraph(text, width), again]
        return Report(CAPTION, rows if shown.words else paragraph("Type a sentence.", width), head)

    sides = [max(width_of(clip(each.pair[side], 10)) for each in ranked) for side in (0, 1)]
    sides = [max(2, side) for side in sides]
    digits = max(5, len(f"{ranked[0].uses:,}"))

    def row(number: int) -> Row:
        made = _pair_row(scene, ranked[number], ranked[0].uses, sides, digits, width)
        if not found:
            return dimmed(tuple(span._replace(target=span.target and Target("")) for span in made))
        return made

    if height > 9:
        titles = (
            left(" pair", sum(sides) + 7),
            left("joined", sum(sides) + 3),
            right("count", digits),
        )
        head.append(tuple(Span(title, "heading") for title in titles))
    return Report(CAPTION, LongList(len(ranked), row), head)


def _invitation(width: int, height: int) -> Report:
    gap: list[Row] = [()] * (height > 9)
    text = (
        "A list of whole words has no slot for a new one. Byte-pair encoding starts from letters, "
        "which spell any word, and joins the commonest neighbours, again and again:"
    )
    steps = (Span("   c·a·t"), Span("  →  ", "dim"), Span("c·at"), Span("  →  ", "dim"))
    start = (Span(" "), button("start from letters", _START), *paragraph("or F5", width, "dim")[0])
    rows = [
        *gap,
        *paragraph(text, min(width - 1, 70)),
        *gap,
        (*steps, Span("cat", "on")),
        *gap,
        start,
    ]
    return Report("Pieces of words: no word need be unknown. F5 starts.", rows, part="invitation")


def _sentence(scene: Scene, width: int) -> Row:
    """The current one as it is cut up now, as far back from the cursor as there is room for."""
    sentence = scene.sentence
    if sentence is None:
        return ()
    cursor = scene.last_word or 0
    first = max(0, cursor - width)
    pieces: list[Row] = []
    for word in range(first, min(len(sentence.terms), cursor + width // 2)):
        between = Span("·", "dim") if is_continued(sentence, word) else Span("  ")
        slot = scene.entries.slot_of(sentence.terms[word])
        style = "unknown" if slot is None else f"heading {piece_colour(word_id(slot))}"
        pieces.append((between, Span(clip(sentence.terms[word], 24), style)))
    widths = [sum(width_of(span.text) for span in piece) for piece in pieces]
    dropped, needed = 0, sum(widths[: cursor - first + 1])
    while needed > width - 2 and dropped < cursor - first:
        needed -= widths[dropped]
        dropped += 1
    spans = [span for piece in pieces[dropped:] for span in piece]
    return Span(" …" if first or dropped else " ", "dim"), *spans[1:]


def _figures(scene: Scene, found: Pairs | None, width: int) -> Row:
    if found is None:
        return (Span(" pending…", "dim"),)
    if missing := sum(letter not in scene.entries.known for letter in +found.unjoined):
        text = f"No slot yet for {plural(missing, 'letter')}. Ctrl+R adds them."
        return paragraph(text, width, "flagged")[0]
    figures = [plural(len(scene.entries), "entry"), plural(found.tokens, "token")]
    if found.tokens:
        figures.append(f"{found.characters / found.tokens:.2f} letters each")
    return (Span(" " + " · ".join(figures), "dim"),)


def _pair_row(
    scene: Scene, candidate: Candidate, most: int, sides: list[int], digits: int, width: int
) -> Row:
    (first, second), uses, words = candidate
    text = f"{quoted(first)} is followed by {quoted(second)} {plural(uses, 'time')} inside words."
    join = partial(growing.join, scene.workspace, first, second)
    target = Target(f"{text} Enter joins them.", action=join)

    def style(piece: str) -> str:
        slot = scene.entries.slot_of(piece)
        return "unknown" if slot is None else piece_colour(word_id(slot))

    def side(piece: str, cells: int) -> Row:
        shown = clip(piece, cells)
        return Span(shown, style(piece)), Span(" " * (cells - width_of(shown)))

    joined = clip(first + second, sum(sides))
    length = max(4, min(24, width // 6))
    spans = (
        Span(" "),
        *reversed(side(first, sides[0])),
        Span(" + ", "dim"),
        *side(second, sides[1]),
        Span(" → ", "dim"),
        Span(joined, "heading", target),
        Span(" " * (sum(sides) + 3 - width_of(joined))),
        Span(right(f"{uses:,}", digits)),
        bar(uses / most, length),
    )
    room = width - sum(width_of(span.text) for span in spans) - 2
    return *spans, Span(" " + clip(", ".join(words), max(0, room)), "dim")
