"""The entries with their figures, in the order that the Words page has been asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from encoders.analysis.figures import Census, WordFigures, census, word_figures
from encoders.tf_idf import Frequencies
from tui.model import classifier
from tui.model.figures import PAUSE
from tui.model.jobs import Job
from tui.model.scene import Scene

COLUMNS = ("entry", "count", "docs", "idf", "tells")
_FEW_ENTRIES = 500  # so many are sorted within a frame


@dataclass(frozen=True)
class Figures:
    scene: Scene
    counts: Mapping[str, int]
    corpus: Frequencies
    trained: classifier.Trained | None  # None while it is pending, which holds up nothing else

    def of(self, key: str | None) -> WordFigures:
        formula = self.scene.workspace.settings.tfidf
        model = self.trained.model if self.trained else None
        return word_figures(key or "", self.counts, self.corpus, formula, model)


class Listing(NamedTuple):
    slots: Sequence[int]
    census: Census
    most: int  # the highest count
    vocabulary_version: int


def figures(scene: Scene) -> Figures | None:
    """None while they are pending."""
    fitted, corpus = scene.workspace.fitted, scene.frequencies
    counted = fitted or scene.index.totals(scene.entries)
    has_labels = fitted or scene.workspace.settings.labels
    trained = classifier.trained(scene) if has_labels else classifier.Trained(None, [], {})
    if counted is None or corpus is None:
        return None
    return Figures(scene, counted.counts, corpus, trained)


def order_of(scene: Scene) -> tuple[str, bool]:
    """The column to sort by, and whether to reverse it."""
    chosen = scene.workspace.choices.get("sort", "count")
    return chosen.removeprefix("-"), chosen.startswith("-")


def listing(known: Figures) -> Listing | None:
    """Entries come from A to Z, and figures from the highest down. Ties keep their slots' order."""
    scene, (column, is_reversed) = known.scene, order_of(known.scene)
    entries, workspace = scene.entries, scene.workspace
    version = workspace.vocabulary.version
    if column == "tells" and known.trained is None:
        return None

    def value(line: int) -> str | float:
        if column == "entry":
            return workspace.vocabulary.lines[line].strip().casefold()
        key = entries.key_at(line) or ""
        if column == "tells":
            return -known.of(key).lead
        if column == "idf":
            return -word_figures(key, known.counts, known.corpus, workspace.settings.tfidf).idf
        return -(known.counts if column == "count" else known.corpus.df).get(key, 0)

    def work(job: Job) -> Listing:
        lines = job.track(range(len(entries.keys)), every=128)
        values = [value(line) for line in lines if entries.keys[line] is not None]
        slots = job.sort(range(len(values)), values.__getitem__)
        most = max((known.counts.get(key, 0) for key in job.track(list(entries.known))), default=0)
        return Listing(slots[::-1] if is_reversed else slots, census(known.counts), most, version)

    state = (workspace.sentences.version, column, is_reversed)
    is_quick = scene.index.is_small and len(entries) <= _FEW_ENTRIES
    delay = PAUSE * workspace.is_typing
    return scene.index.derive("sorting", state, work, is_quick, delay)
