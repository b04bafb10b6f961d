"""One-hot: a switch row for each word of the sentence, their sum, and its neighbours' bags."""

from encoders.counting.matching import Phrase
from encoders.display.visible import plural
from encoders.one_hot import switch
from tui.drawing.rows import Target, quoted
from tui.drawing.sheet import Address, Line, SentenceWindow, sentence_label, sentence_step
from tui.model.buffer import Place
from tui.model.scene import Scene


def _label(scene: Scene, row: Phrase) -> str:
    """As it was typed. A piece is spelled as its tokenizer spells it, such as ##ing."""
    assert scene.sentence is not None
    start, end = scene.sentence.span(row)
    return row.key if scene.entries.analyzer.kind.is_literal else scene.sentence.line[start:end]


class Switches:
    has_notes = True

    def __init__(self) -> None:
        self._neighbours = SentenceWindow()
        self._shown = range(0)

    def caption(self, scene: Scene) -> str:
        return "Each word turns on one switch. Their sum: a bag of words."

    def corner(self, scene: Scene) -> str:
        rows = scene.sentence.row_count if scene.sentence else 0
        if len(self._shown) == rows or not self._shown:
            return "one-hot"
        return f"{self._shown.start + 1}-{self._shown.stop} of {rows}"

    def home(self, scene: Scene) -> Address:
        if scene.sentence is None or scene.last_word is None:
            return Address("sum")
        return Address("word", scene.sentence.row_of(scene.last_word))

    def step(self, scene: Scene, address: Address, rows: int) -> Address:
        """Down from the words lies the sum, and below it every sentence."""
        assert scene.sentence is not None
        buffer, words = scene.workspace.sentences, scene.sentence.row_count
        if address.kind == "sentence":
            line = sentence_step(buffer, address.number, rows)
            return (
                Address("sum") if rows < 0 and line == address.number else Address("sentence", line)
            )
        if address.kind == "sum" and rows > 0:
            return Address("sentence", self._neighbours.top(buffer))
        row = max(0, (address.number if address.kind == "word" else words) + rows)
        return Address("word", row) if row < words else Address("sum")

    def lines(self, scene: Scene, height: int, selected: Address | None) -> list[Line]:
        sentence, buffer = scene.sentence, scene.workspace.sentences
        assert sentence is not None and scene.line is not None
        neighbours = min(buffer.filled, max(2, height // 4)) if height >= 7 else 0
        if buffer.filled == 1 and sentence.row_count + 3 > height:
            neighbours = 0  # the list would only repeat the sum
        if selected and selected.kind == "sentence":
            neighbours = max(1, neighbours)
        room = max(0, min(sentence.row_count, height - 1 - (neighbours + 1) * bool(neighbours)))

        anchor = selected if selected and selected.kind == "word" else self.home(scene)
        top = min(self._shown.start, anchor.number, sentence.row_count - room)
        top = max(0, top, min(anchor.number + 1, sentence.row_count) - room)
        self._shown = range(top, top + room)
        lines = [self._switch_row(scene, number) for number in self._shown]
        lines.append(Line(Address("sum"), "sum = bag of words", sentence.bag, style="heading"))

        is_listed = selected and selected.kind == "sentence"
        centre = selected.number if selected and is_listed else scene.line
        if listed := self._neighbours.around(buffer, centre, height - len(lines) - 1):
            lines.append(Line(None, "all sentences", {}))
        return lines + [
            Line(
                Address("sentence", n), sentence_label(scene, n), scene.read(n).bag, n == scene.line
            )
            for n in listed
        ]

    def _switch_row(self, scene: Scene, number: int) -> Line:
        sentence = scene.sentence
        assert sentence is not None
        row = sentence.row(number)
        slot = scene.entries.slot_of(row.key)
        is_current = row.first == scene.word and row.length == 1
        if scene.workspace.focus == "vocabulary":
            is_current = slot is not None and slot == scene.slot
        note, style = ("phrase" if row.length > 1 else ""), ""
        if slot is None and not sentence.is_unknown(row.first):
            note = "in phrase"
        elif slot is None:
            note, style = (
                ("not yet", "") if is_current and scene.half_typed else ("unknown", "unknown")
            )
        values = switch(row.key, scene.entries).nonzero
        return Line(Address("word", number), _label(scene, row), values, is_current, note, style)

    def target(self, scene: Scene, address: Address, slot: int) -> Target:
        sentence = scene.sentence
        assert sentence is not None and scene.line is not None
        entry = quoted(scene.spelling(slot))
        if address.kind != "word":
            line = address.number if address.kind == "sentence" else scene.line
            count = scene.read(line).bag.get(slot, 0)
            text = f"{entry} occurs {plural(count, 'time')} in sentence {line + 1}"
            text += ": the sum of the switches above." if address.kind == "sum" else "."
            return Target(text, scene.use_place(line, slot), slot)
        row = sentence.row(address.number)
        start, _ = sentence.span(row)
        word, own = quoted(_label(scene, row)), scene.entries.slot_of(row.key)
        if own == slot:
            text = f"1: {word} turns on the switch of {entry}, slot {slot + 1}."
        elif own is None:
            text = f"0: {word} has no entry of its own, so its whole row is zeros."
        else:
            text = f"0: {word} is not {entry}. Its one switch is slot {own + 1}."
        return Target(text, ("sentences", Place(scene.line, start)), slot)
