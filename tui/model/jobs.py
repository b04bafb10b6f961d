"""Long work runs on a thread and gives way to typing. Short work is simply done."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from encoders.counting.sorting import sorted_in_runs

Post = Callable[[Callable[[], None]], object]  # runs a function on the thread that draws

QUICK = 20_000  # characters: work on no more than this fits in a frame
_REPORT_EVERY = 0.25

AT_REST = threading.Event()  # clear while a key, or any frame, is on its way to the screen
AT_REST.set()


class _Cancelled(Exception):
    pass


class Job:
    def __init__(self, jobs: Jobs, label: str) -> None:
        self.label = label
        self.share = 0.0
        self.cancelled = threading.Event()
        self._jobs = jobs
        self._thread = threading.current_thread()  # the one that draws never waits for itself
        self._reported = time.monotonic()

    def __str__(self) -> str:
        return f"{self.label} {self.share:.0%}" if self.share else self.label

    def track[T](self, items: Sequence[T], every: int = 32) -> Iterator[T]:
        """Go through items, showing progress, and stopping if nobody wants the result."""
        for start in range(0, len(items), every):
            self.report(start / len(items))
            yield from items[start : start + every]

    def sort[T](self, items: Sequence[T], key: Callable[[T], Any]) -> list[T]:
        merged = sorted_in_runs(self.track(items, every=256), key)
        return [next(merged) for _ in self.track(range(len(items)), every=256)]

    def report(self, share: float) -> None:
        if threading.current_thread() is self._thread:
            return
        if not AT_REST.is_set():
            AT_REST.wait(0.05)
        if self.cancelled.is_set():
            raise _Cancelled
        if time.monotonic() - self._reported > _REPORT_EVERY:
            self.share, self._reported = share, time.monotonic()
            self._jobs.post(lambda: None)


class Jobs:
    def __init__(self, post: Post) -> None:
        self.post = post
        self.running: list[Job] = []

    def start[T](
        self,
        label: str,
        work: Callable[[Job], T],
        done: Callable[[T], object],
        quick: bool = False,
        delay: float = 0,
    ) -> Job:
        """Call `done` with the result of `work`. An error is raised on the thread that draws."""
        job = Job(self, label)
        if quick:
            done(work(job))
            return job

        def finish(outcome: Callable[[], object]) -> None:
            if job in self.running:
                self.running.remove(job)
                outcome()

        def run() -> None:
            try:
                if not job.cancelled.wait(delay):
                    result = work(job)
                    self.post(lambda: finish(lambda: done(result)))
            except Exception as error:
                failure = error
                self.post(lambda: finish(lambda: _raise(failure)))

        self.running.append(job)
        threading.Thread(target=run, daemon=True).start()
        return job

    def cancel(self, job: Job | None) -> None:
        if job in self.running:
            assert job is not None
            job.cancelled.set()
            self.running.remove(job)


def _raise(error: Exception) -> None:
    raise error
