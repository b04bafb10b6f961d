"""Figures over a whole text. Each is either up to date or pending, and never stale."""

from collections.abc import Callable
from typing import Protocol

from tui.model.buffer import Buffer, Change
from tui.model.jobs import Job, Jobs

_NOTHING = object()
PAUSE = 0.2  # seconds without a key before a figure is worth working out again
_MOST_LINES = 2_000  # with more changed lines than this, starting afresh is quicker


class Derived[T]:
    """Worked out again whenever its key changes."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._key: object = _NOTHING
        self._value: T | None = None
        self._job: Job | None = None

    def get(
        self, key: object, label: str, work: Callable[[Job], T], quick: bool, delay: float = PAUSE
    ) -> T | None:
        if key != self._key:
            self.forget()
            self._key = key
            self._job = self._jobs.start(label, work, self._keep, quick, delay)
        return self._value

    @property
    def is_pending(self) -> bool:
        return self._job in self._jobs.running

    def holds(self, key: object) -> bool:
        return key == self._key

    def forget(self) -> None:
        self._jobs.cancel(self._job)
        self._key, self._value = _NOTHING, None

    def _keep(self, value: T) -> None:
        self._value = value


class Follower(Protocol):
    def apply(self, change: Change) -> None: ...


class Live[F: Follower]:
    """Built once from a snapshot of a buffer, and from then on kept up with its changes."""

    def __init__(self, jobs: Jobs, buffer: Buffer, label: str) -> None:
        self._buffer = buffer
        self._label = label
        self._built: Derived[F] = Derived(jobs)
        self._backlog: list[Change] = []
        self._behind = 0
        buffer.listeners.append(self._note)

    def get(
        self, key: object, build: Callable[[Job, list[str]], F], quick: bool, delay: float = 0
    ) -> F | None:
        snapshot: list[str] = []
        if not self._built.holds(key):
            snapshot, self._backlog, self._behind = list(self._buffer.lines), [], 0
        value = self._built.get(key, self._label, lambda job: build(job, snapshot), quick, delay)
        if value is not None:
            for change in self._backlog:
                value.apply(change)
            self._backlog, self._behind = [], 0
        return value

    def holds(self, key: object) -> bool:
        return self._built.holds(key)

    def forget(self) -> None:
        self._built.forget()
        self._backlog, self._behind = [], 0

    def _note(self, change: Change) -> None:
        # A very long line weighs as much as many short ones.
        self._behind += len(change.removed) + len(change.added) + len(change.added[0]) // 10_000
        self._backlog.append(change)
        if self._behind > _MOST_LINES:
            self.forget()
