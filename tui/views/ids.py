"""IDs: the sentence as integers, the false claims that they make, and one-hot's even distances."""

from encoders.display.width import width_of
from encoders.ids import false_claims, word_id
from encoders.similarity import euclidean
from tui.drawing.report import Report, advice
from tui.drawing.rows import Row, Span, Target, clip, left, paragraph, quoted, right
from tui.model.buffer import Place
from tui.model.scene import Scene

CAPTION = "IDs invent sizes and distances. F5 shuffles the list."
_MOST_WORDS = 12


def report(scene: Scene, width: int, height: int) -> Report:
    sentence = scene.sentence
    if sentence is None or not sentence.terms:
        return advice(CAPTION, "Type a sentence to see each word as its number in the list.", width)
    first = max(0, (scene.last_word or 0) + 1 - _MOST_WORDS)
    words = range(first, min(len(sentence.terms), first + _MOST_WORDS))
    slots = {word: scene.entries.slot_of(sentence.terms[word]) for word in words}
    known = [slot for slot in dict.fromkeys(slots.values()) if slot is not None]
    rows = _sentence_as_ids(scene, slots, width)
    if len(known) < 2:
        text = "It takes two known words to make a false claim. Ctrl+R adds the unknown ones."
        return Report(CAPTION, [*rows, (), *paragraph(text, width)])

    gap: list[Row] = [()] * (height > 18)
    rows += gap + _number_line(scene, sorted(known), width) + gap
    for claim in false_claims({clip(scene.spelling(slot), 12): word_id(slot) for slot in known}):
        rows += paragraph(f"False: {claim}", width, "flagged")
    count = max(2, min((width - 20) // 12, height - len(rows) - len(gap) - 2))
    return Report(CAPTION, rows + gap + _distances(scene, known[:count]))


def _sentence_as_ids(scene: Scene, slots: dict[int, int | None], width: int) -> list[Row]:
    sentence = scene.sentence
    assert sentence is not None and scene.line is not None
    words, numbers = [], []
    for word, slot in slots.items():
        typed, number = clip(sentence.typed(word), 10), word_id(slot)
        cell = max(width_of(typed), len(str(number))) + 1
        text = f"{quoted(typed)} has ID {number}"
        text += (
            ", which stands for unknown."
            if slot is None
            else ", only because of where it is listed."
        )
        target = Target(text, ("sentences", Place(scene.line, sentence.token(word).start)), slot)
        style = "lit" if word == scene.word else "dim" if slot is None else "on"
        words.append(Span(right(typed, cell), "lit" if word == scene.word else ""))
        numbers.append(Span(right(str(number), cell), style, target))
    start = min(slots)
    while sum(width_of(span.text) for span in words) > width - 7 and start < (scene.last_word or 0):
        words, numbers, start = words[1:], numbers[1:], start + 1
    more = Span("…" if start else " ", "dim")
    return [(Span(" words", "heading"), more, *words), (Span(" IDs  ", "heading"), more, *numbers)]


def _number_line(scene: Scene, slots: list[int], width: int) -> list[Row]:
    length = max(2, width - 10)
    line, names = ["─"] * length, ""
    for slot in slots:
        x = round(slot * (length - 1) / max(1, len(scene.entries) - 1))
        line[x] = "●"
        if x >= width_of(names):
            names += " " * (x - width_of(names)) + clip(scene.spelling(slot), 7) + " "
    scale = (Span(" 1 ", "dim"), Span("".join(line), "on"), Span(f" {len(scene.entries)}", "dim"))
    return [scale, (Span("   " + names),)]


def _distances(scene: Scene, slots: list[int]) -> list[Row]:
    names = [clip(scene.spelling(slot), 5) for slot in slots]
    head = Span("".join(right(name, 6) for name in names), "heading")
    half = 6 * len(slots) + 3
    titles = Span(" " * 7 + left("distance by ID", max(half, 18)) + "by one-hot", "heading")
    rows: list[Row] = [(titles,), (Span(" " * 6), head, Span(" " * max(3, 18 - half)), head)]
    for name, a in zip(names, slots, strict=True):
        by_id = "".join(f"{abs(a - b):6}" for b in slots)
        by_switch = "".join(_root(euclidean({a: 1}, {b: 1}), scene.ascii).rjust(6) for b in slots)
        gap = Span(" " * max(3, 18 - half))
        rows.append((Span(" " + left(name, 5), "heading"), Span(by_id), gap, Span(by_switch, "on")))
    return rows


def _root(distance: float, ascii_only: bool) -> str:
    return f"{distance:.3g}" if ascii_only or not distance else f"√{distance**2:.0f}"
