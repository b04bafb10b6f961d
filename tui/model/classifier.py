"""The classifier of a workspace: the fitted one, or else one trained on its labelled lines."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from encoders import InputError
from encoders.counting.labels import Labels
from encoders.counting.matching import bag_by_key
from encoders.naive_bayes import NaiveBayes
from tui.model.jobs import Job
from tui.model.scene import Scene

_MOST_LABELS = 20  # to find telling words for


class Trained(NamedTuple):
    model: NaiveBayes | None  # None with fewer than two labels
    labels: list[str]  # as first seen, so that a new label moves no other's colour or side
    telling: dict[str, list[str]]


def trained(scene: Scene) -> Trained | None:
    """None while that is still going on. It starts again whenever an example changes."""
    fitted, smoothing = scene.workspace.fitted, scene.workspace.settings.smoothing

    def thaw(job: Job) -> Trained:
        assert fitted is not None
        if fitted.classifier is None:
            return Trained(None, [], {})
        model = replace(fitted.classifier, smoothing=smoothing)
        return _with_telling_words(model, list(model.examples))

    def train(job: Job) -> Trained:
        names = Labels()
        rows = [(names[label], text) for _, label, text in scene.index.each_sentence(job) if label]
        bags = ((label, bag_by_key(text, scene.entries)) for label, text in job.track(rows))
        with suppress(InputError):
            model = NaiveBayes.train(bags, smoothing)
            return _with_telling_words(model, list(dict.fromkeys(label for label, _ in rows)))
        return Trained(None, [], {})

    if fitted:
        return scene.index.derive("training", id(fitted), thaw, quick=len(scene.entries) < 2_000)
    return scene.index.derive("training", scene.index.examples_version, train)


def _with_telling_words(model: NaiveBayes, labels: list[str]) -> Trained:
    telling = {label: model.telling_words(label, 16) for label in labels[:_MOST_LABELS]}
    return Trained(model, labels, telling)
