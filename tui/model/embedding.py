"""The embedding model behind the Meaning view. It is downloaded only when the user asks."""

from functools import cached_property
from pathlib import Path

from encoders import meaning
from tui.model.jobs import Job, Jobs


class Embedding:
    def __init__(self, jobs: Jobs) -> None:
        self.model: meaning.Embedder | None = None
        self.scores: dict[tuple[str, str], float] = {}
        self._jobs = jobs
        self._job: Job | None = None

    @cached_property
    def is_installed(self) -> bool:
        return meaning.is_installed()

    @property
    def loading(self) -> Job | None:
        return self._job if self._job in self._jobs.running else None

    def look_on_disk(self, folder: str | None) -> None:
        """The first time it is called, load a model that is on this machine already."""
        if self._job is None and self.is_installed:
            self.load(Path(folder) if folder else None)

    def load(self, folder: Path | None = None, download: bool = False) -> None:
        def work(job: Job) -> meaning.Embedder | None:
            found = folder or meaning.downloaded() or (download and meaning.download(job.report))
            return meaning.Embedder(found) if found else None

        def keep(model: meaning.Embedder | None) -> None:
            self.model, self.scores = model, {}

        self._jobs.cancel(self._job)
        label = "downloading the model" if download else "loading the model"
        self._job = self._jobs.start(label, work, keep)
