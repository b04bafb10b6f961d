"""IDs: the sentence as integers, the false claims that they make, and one-hot's even distances."""

from itertools import groupby

from encoders.display.width import width_of
from encoders.ids import false_claims, word_id
from encoders.similarity import euclidean
from tui.drawing.heat_map import heat_map
from tui.drawing.report import Report, advice
from tui.drawing.rows import Row, Span, Target, beside, centred, clip, heading, paragraph, quoted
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
    rows = gap + rows + gap + _number_line(scene, sorted(known), width) + gap
    for claim in false_claims({clip(scene.spelling(slot), 12): word_id(slot) for slot in known}):
        rows.append((Span(" False: ", "flagged heading"), Span(clip(claim, width - 8))))
    cell = 6 if width < 76 else 8
    count = max(2, min((width // 2 - cell - 1) // cell, height - len(rows) - len(gap) - 2))
    return Report(CAPTION, rows + gap + _distances(scene, known[:count], cell, width))


def _sentence_as_ids(scene: Scene, slots: dict[int, int | None], width: int) -> list[Row]:
    sentence = scene.sentence
    assert sentence is not None and scene.line is not None
    words, numbers = [], []
    for word, slot in slots.items():
        typed, number = clip(sentence.typed(word), 10), word_id(slot)
        cell = max(width_of(typed), len(str(number)), 3)
        text = f"{quoted(typed)} has ID {number}"
        text += (
            ", which stands for unknown."
            if slot is None
            else ", only because of where it is listed."
        )
        target = Target(text, ("sentences", Place(scene.line, sentence.token(word).start)), slot)
        style = "lit-column" if word == scene.word else "dim" if slot is None else "heat-2"
        words += [Span(" "), Span(centred(typed, cell), "lit" if word == scene.word else "")]
        numbers += [Span(" "), Span(centred(str(number), cell), style, target)]
    start = min(slots)
    while sum(width_of(span.text) for span in words) > width - 7 and start < (scene.last_word or 0):
        words, numbers, start = words[2:], numbers[2:], start + 1
    more = Span("…" if start else " ", "dim")
    return [(Span(" words", "heading"), more, *words), (Span(" IDs  ", "heading"), more, *numbers)]


def _number_line(scene: Scene, slots: list[int], width: int) -> list[Row]:
    length = max(2, width - 11)
    line, names = ["─"] * length, ""
    for slot in slots:
        x = round(slot * (length - 1) / max(1, len(scene.entries) - 1))
        line[x] = "●"
        if x >= width_of(names):
            names += " " * (x - width_of(names)) + clip(scene.spelling(slot), 7) + " "
    dots = (Span("".join(run), "on" if sign == "●" else "dim") for sign, run in groupby(line))
    scale = (Span(" 1 ", "dim"), *dots, Span(f" {len(scene.entries):,}", "dim"))
    return [scale, (Span("   " + names),)]


def _distances(scene: Scene, slots: list[int], cell: int, width: int) -> list[Row]:
    names = [clip(scene.spelling(slot), cell - 1) for slot in slots]
    lit = slots.index(scene.slot) if scene.slot in slots else None

    def by_id(y: int, x: int) -> tuple[str, float, None]:
        distance = abs(slots[y] - slots[x])
        return str(distance), distance / (max(slots) - min(slots)), None

    def by_switch(y: int, x: int) -> tuple[str, float, None]:
        distance = euclidean({slots[y]: 1}, {slots[x]: 1})
        return _root(distance, scene.ascii), distance / 3, None

    half = width // 2
    first = [heading("distance by ID", half), *heat_map(names, lit, by_id, cell)]
    second = [heading("by one-hot", half), *heat_map(names, lit, by_switch, cell)]
    return beside(first, second, half)


def _root(distance: float, ascii_only: bool) -> str:
    return f"{distance:.3g}" if ascii_only or not distance else f"√{distance**2:.0f}"
