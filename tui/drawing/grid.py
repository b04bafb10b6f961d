"""A view with a column for each entry: which columns show, and which cell is selected."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from encoders.display.visible import figure, plural
from tui.drawing import markdown
from tui.drawing.cells import NOTE_WIDTH, Layout
from tui.drawing.columns import FOLD_TITLES, Column, Columns, told_apart
from tui.drawing.rows import Row, Target, caption, paragraph, quoted
from tui.drawing.sheet import Address, Line, Sheet
from tui.model.scene import Scene

_NARROWEST_LABEL = 10
_WIDEST_LABEL = 28
_WIDE = 76  # from this width on, cells have room to breathe
_TALL = 22  # and from this height on, rows do
_ROOM_TO_GROW = 7
_MOST_EXPORTED = 40
_FAR = 10**9


class GridView:
    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._selected: tuple[Address, int] | None = None
        self._first = 0  # the leftmost slot on screen
        self._held: tuple[object, int | None] = (None, None)
        self._columns: Columns | None = None
        self._layout: Layout | None = None
        self._lines: list[Line] = []
        self._addresses: list[Address | None] = []  # by row of the screen

    def deselect(self) -> None:
        self._selected = None

    def draw(self, scene: Scene, width: int, height: int) -> list[Row]:
        self._layout, self._lines = None, []
        if scene.sentence is None or not len(scene.entries):
            return _what_to_type(scene, width)
        if scene.workspace.focus == "numbers" and self._selected is None:
            self._selected = (self._sheet.home(scene), scene.settled_slot or 0)
        address, slot = self._selected or (None, None)
        has_caption = height >= 9
        lines = self._lines = self._sheet.lines(scene, height - 1 - has_caption, address)
        layout = self._layout = self._lay_out(scene, lines, width)
        rows = [caption(self._sheet.caption(scene), width)] * has_caption
        rows.append(layout.header(self._sheet.corner(scene)))
        self._addresses = [None] * len(rows)
        spacing = int(height >= _TALL and len(rows) + 2 * len(lines) <= height + 1)
        for line in lines:
            rows.append(layout.row(line, slot if line.address == address else None))
            rows += [()] * spacing
            self._addresses += [line.address] * (1 + spacing)
        return rows[:height]

    def press(self, scene: Scene, key: str) -> None:
        if not (self._selected and self._layout and self._columns):
            return
        address, slot = self._selected
        column, shown, page = self._columns.at(slot), self._layout.columns, len(self._lines)
        rows = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}
        rows |= {"ctrl+home": -_FAR, "ctrl+end": _FAR}
        slots = {"left": column.start - 1, "right": column.stop, "home": 0, "end": _FAR}
        slots |= {"ctrl+left": slot - len(shown), "ctrl+right": slot + len(shown)}
        if key in rows:
            address = self._sheet.step(scene, address, rows[key])
        self._selected = (address, max(0, min(slots.get(key, slot), len(scene.entries) - 1)))

    def type(self, scene: Scene, key: str, typed: str | None) -> bool:
        return False

    def click(self, x: int, y: int) -> bool:
        if self._layout and 0 <= y < len(self._addresses):
            address = self._addresses[y] or next(filter(None, self._addresses[y:]), None)
            columns = self._layout.columns
            ends = accumulate(column.width for column in columns)
            hits = (
                c
                for c, end in zip(columns, ends, strict=True)
                if x - self._layout.label_width < end
            )
            if address:
                self._selected = (address, next(hits, columns[-1]).start)
        return False

    def target(self, scene: Scene) -> Target | None:
        if not (self._selected and self._layout and self._columns):
            return None
        address, slot = self._selected
        column = self._columns.at(slot)
        if not column.is_fold:
            return self._sheet.target(scene, address, slot)
        line = next((line for line in self._lines if line.address == address), None)
        return _fold_target(scene, column, line)

    def legend(self) -> str:
        """What the folds on screen stand for, by the first of them."""
        columns = self._layout.columns if self._layout else []
        fold = next((column for column in columns if column.is_fold), None)
        if fold is None:
            return ""
        hidden = "runs of zeros" if fold.title == "…" else plural(fold.stop - fold.start, "zero")
        return f"{fold.title} hides {hidden}; + is what another row has there. F5 unfolds."

    def select_slot(self, slot: int) -> bool:
        self._selected = self._selected and (self._selected[0], slot)
        return self._selected is not None

    def row_text(self, scene: Scene) -> str:
        """The whole of the selected row, zeros and all; with none selected, the current bag."""
        address = self._selected[0] if self._selected else None
        bag = scene.sentence.bag if scene.sentence else {}
        values = next(
            (line.values for line in self._lines if address and line.address == address), bag
        )
        return "\t".join(str(values.get(slot, 0)) for slot in range(len(scene.entries)))

    def markdown(self, scene: Scene) -> list[str]:
        """The rows on screen, unfolded. Of a large vocabulary, the entries that they use."""
        lines = [line for line in self._lines if line.address]
        slots: Sequence[int] = range(len(scene.entries))
        if len(slots) > _MOST_EXPORTED:
            rows = (line for line in lines if line.address and line.address.kind != "total")
            slots = sorted({slot for line in rows for slot in line.values})
        header = [self._sheet.corner(scene), *map(scene.spelling, slots)]
        body = [
            [line.label.strip(), *(figure(line.values.get(slot, 0)) for slot in slots)]
            for line in lines
        ]
        return [markdown.table([header, *body])]

    def _kept(self, scene: Scene) -> list[int]:
        """The slots that do not fold: the sentence's, as it was before the half-typed word."""
        sentence = scene.sentence
        assert sentence is not None
        kept = set(sentence.bag)
        spot = (scene.line, scene.word, scene.workspace.vocabulary.version)
        if not scene.half_typed:
            self._held = (spot, scene.slot)
        elif scene.word is not None:
            keys = [p.key for p in sentence.phrases if 0 <= scene.word - p.first < p.length]
            keys.append(sentence.terms[scene.word])
            kept -= {
                scene.entries.slots[k] for k in keys if sentence.counts.get(k) == keys.count(k)
            }
        if self._held[0] == spot and self._held[1] is not None:
            kept.add(self._held[1])
        return sorted(kept)

    def _lay_out(self, scene: Scene, lines: list[Line], width: int) -> Layout:
        wide = [line.values for line in lines if _may_be_wide(line)]

        is_typed_in = scene.workspace.focus == "vocabulary" and scene.workspace.is_typing

        def digits(slot: int) -> int:
            if is_typed_in and slot == scene.slot:
                return _ROOM_TO_GROW  # or every column would move for each letter
            return max((len(figure(values.get(slot, 0))) for values in wide), default=1)

        columns = Columns(len(scene.entries), scene.spelling, digits)
        label_width = max(_NARROWEST_LABEL, min(width // 4, _WIDEST_LABEL))
        room = width - label_width - 2
        if shown := columns.all_within(room + label_width - _NARROWEST_LABEL + 1):
            roomy = replace(columns, narrowest=5)
            if width >= _WIDE and (wider := roomy.all_within(room - NOTE_WIDTH)):
                columns, shown = roomy, wider
            spare = width - 1 - sum(column.width for column in shown)
            note_width = NOTE_WIDTH * self._sheet.has_notes
            wanted_label = max(label_width, min(spare - note_width, max(_WIDEST_LABEL, width // 3)))
            label_width = min(spare, wanted_label)
        elif scene.workspace.folding:
            kept = self._kept(scene)
            for title in FOLD_TITLES:
                columns = replace(columns, kept=kept, fold_title=title)
                if shown := columns.all_within(room):
                    break
        if shown is None:
            wanted = self._selected[1] if self._selected else scene.settled_slot
            shown = columns.window(self._first, wanted, room)
        self._columns, self._first = columns, shown[0].start
        lit = self._selected[1] if self._selected else scene.slot
        weights = (line.values.values() for line in lines if _has_weights(line))
        heaviest = max(map(max, weights), default=1) or 1
        return Layout(width, label_width, told_apart(shown), len(scene.entries), lit, heaviest)


def _has_weights(line: Line) -> bool:
    is_sentence = line.address is not None and line.address.kind == "sentence"
    return is_sentence and any(isinstance(value, float) for value in line.values.values())


def _may_be_wide(line: Line) -> bool:
    """Whether a line can hold a number of more than three characters."""
    is_total = line.address is not None and line.address.kind == "total"
    return is_total or any(v > 999 or isinstance(v, float) for v in line.values.values())


def _fold_target(scene: Scene, fold: Column, line: Line | None) -> Target:
    first, last = (quoted(scene.spelling(slot)) for slot in (fold.start, fold.stop - 1))
    text = f"Folded: {plural(fold.stop - fold.start, 'entry')}, {first} to {last}."
    if line and line.address and line.address.kind != "total":
        used = sorted(slot for slot in line.values if fold.start <= slot < fold.stop)
        total = figure(sum(line.values[slot] for slot in used))
        some = quoted(scene.spelling(used[0])) + " and others" * (len(used) > 1) if used else ""
        text += f" They add up to {total} in this row, for {some}." if used else " All are 0 here."
    return Target(f"{text} F5 unfolds them.")


def _what_to_type(scene: Scene, width: int) -> list[Row]:
    if scene.sentence is None:
        text = "Type a sentence in Sentences, and its numbers will appear here."
    else:
        text = (
            "Every word is unknown: the vocabulary is empty, so there are no switches yet. "
            "Ctrl+R adds your words to it."
        )
    return [(), *paragraph(text, width, "caption")]
