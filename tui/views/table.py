"""Table: all sentences by all entries, as counts, binary or TF-IDF, with column totals."""

from collections.abc import Iterator, Mapping

from encoders.display.visible import plural
from encoders.tf_idf import weigh
from tui.drawing.rows import Target, quoted
from tui.drawing.sheet import (
    Address,
    Line,
    SentenceWindow,
    explain_cell,
    sentence_label,
    sentence_step,
)
from tui.model.scene import Scene

_CAPTIONS = {
    "counts": "One bag a row. F8 turns counts into binary, or TF-IDF.",
    "binary": "Binary: 1 if the word is there at all. F8 gives TF-IDF.",
    "tfidf": "TF-IDF: rare words weigh more. Select a cell to see why.",
}


class _BySlot(Mapping[int, float]):
    """Totals, looked up only for the columns that are drawn."""

    def __init__(self, scene: Scene, by_key: Mapping[str, int]) -> None:
        self._entries = scene.entries
        self._by_key = by_key

    def __getitem__(self, slot: int) -> float:
        return self._by_key.get(self._entries.key_at(self._entries.line_of(slot)) or "", 0)

    def __iter__(self) -> Iterator[int]:
        return iter(range(len(self)))

    def __len__(self) -> int:
        return len(self._entries)


class Counts:
    has_notes = False

    def __init__(self) -> None:
        self._window = SentenceWindow()

    def caption(self, scene: Scene) -> str:
        return _CAPTIONS[scene.workspace.settings.weighting]

    def corner(self, scene: Scene) -> str:
        return scene.workspace.settings.weighting.replace("tfidf", "TF-IDF")

    def home(self, scene: Scene) -> Address:
        return Address("sentence", scene.line or 0)

    def step(self, scene: Scene, address: Address, rows: int) -> Address:
        buffer = scene.workspace.sentences
        if address.kind == "total":
            last = next(buffer.filled_from(len(buffer.lines), -1))
            return (
                address if rows > 0 else Address("sentence", sentence_step(buffer, last, rows + 1))
            )
        line = sentence_step(buffer, address.number, rows)
        return (
            Address("total") if rows > 0 and line == address.number else Address("sentence", line)
        )

    def lines(self, scene: Scene, height: int, selected: Address | None) -> list[Line]:
        settings, corpus = scene.workspace.settings, scene.corpus
        if corpus is None:
            return [Line(None, "counting…", {})]
        centre = selected if selected and selected.kind == "sentence" else self.home(scene)
        lines = []
        for number in self._window.around(scene.workspace.sentences, centre.number, height - 1):
            weights = weigh(scene.read(number).counts, corpus, settings)
            values = {scene.entries.slots[key]: weight for key, weight in weights.items()}
            label = sentence_label(scene, number)
            lines.append(Line(Address("sentence", number), label, values, number == scene.line))
        totals = scene.index.totals(scene.entries)
        if totals is None:
            return [*lines, Line(None, "total: counting…", {})]
        by_key: Mapping[str, int] = (
            totals.counts if settings.weighting == "counts" else totals.holders
        )
        if scene.workspace.fitted and settings.weighting == "tfidf":
            by_key = corpus.df
        label = "df" if settings.weighting == "tfidf" else "total"
        return [*lines, Line(Address("total"), label, _BySlot(scene, by_key), style="heading")]

    def target(self, scene: Scene, address: Address, slot: int) -> Target:
        key, entry = scene.entries.key_at(scene.entries.line_of(slot)), scene.spelling(slot)
        if address.kind == "sentence":
            text = explain_cell(scene, scene.read(address.number), key, entry)
            return Target(text, scene.use_place(address.number, slot), slot)
        text = f"{quoted(entry)} is still being counted."
        if (fitted := scene.workspace.fitted) and scene.workspace.settings.weighting == "tfidf":
            held, every = fitted.frequencies.df.get(key, 0), fitted.frequencies.sentences
            text = f"{quoted(entry)} was in {held:,} of the {plural(every, 'fitted sentence')}."
        elif totals := scene.index.totals(scene.entries):
            times, held = plural(totals.counts[key or ""], "time"), totals.holders[key or ""]
            text = f"{quoted(entry)} occurs {times}, in {plural(held, 'sentence')}."
        return Target(text, scene.entry_place(slot), slot)
