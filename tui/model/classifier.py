"""The classifier of a workspace: trained on its labelled lines, and again when one changes."""

from contextlib import suppress
from typing import NamedTuple

from encoders import InputError
from encoders.counting.matching import bag_by_key
from encoders.naive_bayes import NaiveBayes, label_key
from tui.model.jobs import Job
from tui.model.scene import Scene

_MOST_LABELS = 20  # to find telling words for


class Trained(NamedTuple):
    model: NaiveBayes | None  # None with fewer than two labels
    labels: list[str]  # as first seen, so that a new label moves no other's colour or side
    telling: dict[str, list[str]]


def trained(scene: Scene) -> Trained | None:
    """None while that is still going on."""

    def work(job: Job) -> Trained:
        examples = [(label, text) for _, label, text in scene.index.each_sentence(job) if label]
        bags = ((label, bag_by_key(text, scene.entries)) for label, text in job.track(examples))
        with suppress(InputError):
            model = NaiveBayes.train(bags)
            spellings = {label_key(label): label for label in model.examples}
            labels = list(dict.fromkeys(spellings[label_key(label)] for label, _ in examples))
            some = job.track(labels[:_MOST_LABELS], every=1)
            return Trained(model, labels, {label: model.telling_words(label, 12) for label in some})
        return Trained(None, [], {})

    return scene.index.derive("training", scene.index.examples_version, work)
