"""The pretrained model behind the Meaning pages. It is downloaded only when the user asks."""

import os
from functools import cached_property
from pathlib import Path
from typing import Any

from encoders.analysis import pretrained
from tui.model.jobs import Job, Jobs


class Embedding:
    def __init__(self, jobs: Jobs, may_download: bool = True) -> None:
        self.model: pretrained.Embedder | None = None
        self.so_far: tuple[object, Any] = (None, None)  # a search under way, and what it has found
        self.jobs = jobs
        self.may_download = may_download
        self._job: Job | None = None

    @cached_property
    def is_installed(self) -> bool:
        return pretrained.is_installed()

    @property
    def loading(self) -> Job | None:
        return self._job if self._job in self.jobs.running else None

    def at_hand(self) -> pretrained.Embedder | None:
        """The model. The first call starts to load one that is on this machine already."""
        if self._job is None and self.is_installed:
            folder = os.environ.get("HOTBAG_MODEL")
            self.load(Path(folder) if folder else None)
        return self.model

    def load(self, folder: Path | None = None, download: bool = False) -> None:
        def work(job: Job) -> pretrained.Embedder | None:
            found = (
                folder or pretrained.downloaded() or (download and pretrained.download(job.report))
            )
            return pretrained.Embedder(found) if found else None

        def keep(model: pretrained.Embedder | None) -> None:
            self.model = model

        self.jobs.cancel(self._job)
        label = "downloading the model" if download else "loading the model"
        self._job = self.jobs.start(label, work, keep)
