"""The words of either embedding, laid out on a plane that lasts through edits."""

from itertools import islice
from typing import TYPE_CHECKING

from encoders.analysis.pretrained import Embedder
from tui.model.jobs import Job
from tui.model.lasting import lasting
from tui.model.learned import latest_vectors
from tui.model.related import commonest_entries
from tui.model.scene import Scene

if TYPE_CHECKING:
    from encoders.matrix.plane import Plane
    from encoders.matrix.word_vectors import WordVectors


def learned_plane(scene: Scene) -> tuple[Plane | None, WordVectors | None, bool]:
    """The latest plane, the vectors that it shows, and whether others are pending."""
    vectors, is_learning = latest_vectors(scene)
    if vectors is None:
        return None, None, True

    def work(job: Job, before: tuple[Plane, WordVectors] | None) -> tuple[Plane, WordVectors]:
        from encoders.analysis.showcase import worth_showing
        from encoders.matrix.plane import lay_out

        rows = worth_showing(vectors)
        shown = [vectors.company.words[row] for row in rows]
        return lay_out(shown, vectors.directions[rows], before[0] if before else None), vectors

    latest, is_pending = lasting(scene, "drawing the map", vectors, work)
    return (*latest, is_learning or is_pending) if latest else (None, None, True)


def pretrained_plane(scene: Scene, model: Embedder) -> tuple[Plane | None, bool]:
    """Of the commonest entries: the model knows words that the sentences lack."""
    entries = commonest_entries(scene)
    if entries is None:
        return None, True

    def work(job: Job, before: tuple[Plane, Embedder] | None) -> tuple[Plane, Embedder]:
        import numpy as np

        from encoders.analysis.showcase import MOST_WORDS, is_dull
        from encoders.matrix.plane import lay_out

        words = sorted(islice(entries(job), MOST_WORDS), key=is_dull)
        words = [word for word in job.track(words, every=4) if model.row(word) is not None]
        directions = np.array([model.row(word) for word in words])
        return lay_out(words, directions, before[0] if before else None), model

    key = (model, scene.workspace.vocabulary.version)
    latest, is_pending = lasting(scene, "drawing the model's map", key, work, pause=0.15)
    return latest[0] if latest and latest[1] is model else None, is_pending
