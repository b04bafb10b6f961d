"""An inverted index: for each entry, the sentences that use it."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from operator import itemgetter

from encoders.counting.analyzer import reading_ahead
from encoders.counting.matching import bag_by_key
from tui.model.jobs import Job
from tui.model.scene import Scene


class Postings:
    def __init__(self, scene: Scene, job: Job) -> None:
        # A line, its count, the next line… in one array a key, which is small and quick to free.
        uses: defaultdict[str, array[int]] = defaultdict(lambda: array("I"))
        self.texts: dict[int, str] = {}  # by line
        self.words = 0
        sentences = scene.index.each_sentence(job)
        for line, _, text in reading_ahead(sentences, itemgetter(2), scene.entries.analyzer):
            bag = bag_by_key(text, scene.entries)
            self.words += sum(bag.values())
            self.texts[line] = text
            for key, count in bag.items():
                uses[key].fromlist([line, count])
        self._uses = uses
        self.keys = list(uses)

    def lines(self, key: str) -> Sequence[int]:
        return self._uses.get(key, ())[::2]

    def counts(self, key: str) -> Sequence[int]:
        """Side by side with `lines`."""
        return self._uses.get(key, ())[1::2]


def postings(scene: Scene) -> Postings | None:
    """None while the sentences are being read."""
    version = scene.workspace.sentences.version
    return scene.index.derive("indexing", version, lambda job: Postings(scene, job))
