"""Figures that stay on screen, marked as pending, while they are worked out again."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from tui.model.figures import Derived
from tui.model.index import Index
from tui.model.jobs import Job
from tui.model.scene import Scene


@dataclass
class _Figure:
    current: Derived[Any]
    latest: Any = None


_FIGURES: WeakKeyDictionary[Index, dict[str, _Figure]] = WeakKeyDictionary()  # by label


def lasting[T](
    scene: Scene, label: str, key: object, work: Callable[[Job, T | None], T], pause: float = 0
) -> tuple[T | None, bool]:
    """The latest result, and whether one for `key` is pending. `work` is given the one before.

    Except the first time, it starts only once `key` has stayed the same for `pause` seconds.
    """
    figures = _FIGURES.setdefault(scene.index, {})
    delay = pause if label in figures else 0
    figure = figures.setdefault(label, _Figure(Derived(scene.embedding.jobs)))
    before = figure.latest
    current = figure.current.get(key, label, lambda job: work(job, before), False, delay)
    figure.latest = before if current is None else current
    return figure.latest, current is None
