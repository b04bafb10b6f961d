"""The word vectors of a workspace's own sentences, learned again after each edit."""

import threading
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from tui.model.figures import Derived
from tui.model.index import Index
from tui.model.jobs import Job
from tui.model.scene import Scene

if TYPE_CHECKING:
    from encoders.matrix.word_vectors import WordVectors

_PAUSE = 0.1  # seconds without a key, on a small text; a large one waits five times as long
_ONE_AT_A_TIME = threading.Lock()  # a cancelled job takes a while to stop, and holds much memory


class _Learning:
    def __init__(self, scene: Scene) -> None:
        self.current: Derived[WordVectors] = Derived(scene.embedding.jobs)
        self.latest: WordVectors | None = None


_LEARNING: WeakKeyDictionary[Index, _Learning] = WeakKeyDictionary()


def word_vectors(scene: Scene) -> "WordVectors | None":
    """None while they are pending."""
    index, analyzer, settings = scene.index, scene.entries.analyzer, scene.workspace.settings
    learning = _LEARNING.setdefault(index, _Learning(scene))

    def work(job: Job) -> "WordVectors":
        with _ONE_AT_A_TIME:
            texts = list(index.each_text(job))
            from encoders.matrix.word_vectors import learn_vectors

            return learn_vectors(texts, analyzer, settings.window, settings.dimensions, job.report)

    key = (scene.workspace.sentences.version, analyzer, settings.changed("meaning", "app"))
    pause = _PAUSE if index.is_small else 5 * _PAUSE
    delay = pause if learning.latest else 0
    vectors = learning.current.get(key, "learning word vectors", work, quick=False, delay=delay)
    learning.latest = vectors or learning.latest
    return vectors


def latest_vectors(scene: Scene) -> "tuple[WordVectors | None, bool]":
    """The last that were learned, and whether an edit since then leaves them pending."""
    is_pending = word_vectors(scene) is None
    return _LEARNING[scene.index].latest, is_pending
