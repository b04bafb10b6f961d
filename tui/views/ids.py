"""IDs: the sentence as integers, the false claims that they make, and one-hot's even distances."""

from itertools import groupby
from typing import NamedTuple

from encoders.display.width import width_of
from encoders.ids import false_claims, id_of
from encoders.one_hot import switch
from encoders.similarity import euclidean
from tui.drawing.heat_map import heat_map
from tui.drawing.report import Report, advice
from tui.drawing.rows import Row, Span, Target, beside, centred, clip, heading, paragraph, quoted
from tui.model.buffer import Place
from tui.model.scene import Scene
from tui.model.sentence import Sentence

CAPTION = "IDs invent sizes and distances. F5 shuffles the list."
_MOST_WORDS = 12


class Numbered(NamedTuple):
    id: int
    key: str
    name: str


def report(scene: Scene, width: int, height: int) -> Report:
    sentence = scene.sentence
    if sentence is None or not sentence.terms:
        return advice(CAPTION, "Type a sentence to see each word as its number in the list.", width)
    first = max(0, (scene.last_word or 0) + 1 - _MOST_WORDS)
    words = range(first, min(len(sentence.terms), first + _MOST_WORDS))
    keys = dict.fromkeys(sentence.terms[word] for word in words)
    known = [Numbered(_id(scene, k), k, scene.name(k)) for k in keys if k in scene.entries.known]
    gap: list[Row] = [()] * (height > 18)
    rows = gap + _sentence_as_ids(scene, sentence, words, width)
    if len({each.id for each in known} - {0}) < 2:
        text = "It takes two known words to make a false claim. Ctrl+R adds the unknown ones."
        return Report(CAPTION, [*rows, (), *paragraph(text, width)])

    rows += gap + _number_line(sorted(known), len(scene.entries), width) + gap
    for claim in false_claims({clip(each.name, 12): each.id for each in known if each.id}):
        rows.append((Span(" False: ", "flagged heading"), Span(clip(claim, width - 8))))
    cell = 6 if width < 76 else 8
    count = max(2, min((width // 2 - cell - 1) // cell, height - len(rows) - len(gap) - 2))
    return Report(CAPTION, rows + gap + _distances(scene, known[:count], cell, width))


def _id(scene: Scene, key: str) -> int:
    return id_of(key, scene.entries.slot_of(key), scene.entries.analyzer)


def _sentence_as_ids(scene: Scene, sentence: Sentence, words: range, width: int) -> list[Row]:
    assert scene.line is not None
    kind = scene.entries.analyzer.kind
    names: list[Span] = []
    numbers: list[Span] = []
    start, room = words.start, width - 7
    for word in words:
        key = sentence.terms[word]
        slot, number = scene.entries.slot_of(key), _id(scene, key)
        typed = clip(key if kind.is_literal else sentence.typed(word), 10)
        cell = max(width_of(typed), len(str(number)), 3)
        room -= cell + 1
        if room < 0 and word > (scene.last_word or 0):
            break
        reason = "which stands for unknown" if slot is None else "only for its place in the list"
        text = f"{quoted(typed)} has ID {number}, {'in its model' if kind.model else reason}."
        target = Target(text, ("sentences", Place(scene.line, sentence.token(word).start)), slot)
        style = "lit-column" if word == scene.word else "heat-2" if number else "dim"
        names += [Span(" "), Span(centred(typed, cell), "lit" if word == scene.word else "")]
        numbers += [Span(" "), Span(centred(str(number), cell), style, target)]
        while room < 0 and start < word:  # earlier words make way for the cursor's
            room += width_of(names[1].text) + 1
            names, numbers, start = names[2:], numbers[2:], start + 1
    more = Span("…" if start else " ", "dim")
    return [(Span(" words", "heading"), more, *names), (Span(" IDs  ", "heading"), more, *numbers)]


def _number_line(known: list[Numbered], size: int, width: int) -> list[Row]:
    last = max(size, known[-1].id)
    length = max(2, width - 11)
    line, names = ["─"] * length, ""
    for number, _, name in known:
        x = round(max(0, number - 1) * (length - 1) / (last - 1))
        line[x] = "●"
        if x >= width_of(names):
            names += " " * (x - width_of(names)) + clip(name, 7) + " "
    dots = (Span("".join(run), "on" if sign == "●" else "dim") for sign, run in groupby(line))
    return [(Span(" 1 ", "dim"), *dots, Span(f" {last:,}", "dim")), (Span("   " + names),)]


def _distances(scene: Scene, known: list[Numbered], cell: int, width: int) -> list[Row]:
    ids, keys = [each.id for each in known], [each.key for each in known]
    names = [clip(each.name, cell - 1) for each in known]
    lit = keys.index(scene.key) if scene.key in keys else None

    def by_id(y: int, x: int) -> tuple[str, float, None]:
        distance = abs(ids[y] - ids[x])
        return str(distance), distance / (max(ids) - min(ids) or 1), None

    def by_switch(y: int, x: int) -> tuple[str, float, None]:
        distance = euclidean(switch(keys[y], scene.entries), switch(keys[x], scene.entries))
        return _root(distance, scene.ascii), distance / 3, None

    half = width // 2
    first = [heading("distance by ID", half), *heat_map(names, lit, by_id, cell)]
    second = [heading("by one-hot", half), *heat_map(names, lit, by_switch, cell)]
    return beside(first, second, half)


def _root(distance: float, ascii_only: bool) -> str:
    return f"{distance:.3g}" if ascii_only or not distance else f"√{distance**2:.0f}"
