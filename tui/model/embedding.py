"""The embedding model behind the Meaning view. It is downloaded only when the user asks."""

from functools import cached_property
from pathlib import Path

from encoders.analysis import pretrained
from tui.model.jobs import Job, Jobs


class Embedding:
    def __init__(self, jobs: Jobs) -> None:
        self.model: pretrained.Embedder | None = None
        self.scores: dict[tuple[str, str], float] = {}
        self.jobs = jobs
        self._job: Job | None = None

    @cached_property
    def is_installed(self) -> bool:
        return pretrained.is_installed()

    @property
    def loading(self) -> Job | None:
        return self._job if self._job in self.jobs.running else None

    def look_on_disk(self, folder: str | None) -> None:
        """The first time it is called, load a model that is on this machine already."""
        if self._job is None and self.is_installed:
            self.load(Path(folder) if folder else None)

    def load(self, folder: Path | None = None, download: bool = False) -> None:
        def work(job: Job) -> pretrained.Embedder | None:
            found = (
                folder or pretrained.downloaded() or (download and pretrained.download(job.report))
            )
            return pretrained.Embedder(found) if found else None

        def keep(model: pretrained.Embedder | None) -> None:
            self.model, self.scores = model, {}

        self.jobs.cancel(self._job)
        label = "downloading the model" if download else "loading the model"
        self._job = self.jobs.start(label, work, keep)
