"""Keeps a learned vocabulary in step with the settings."""

from collections.abc import Callable

from encoders import Vocabulary
from tui.model.figures import Derived
from tui.model.index import Index
from tui.model.jobs import Job, Jobs
from tui.model.workspace import Learned, recipe
from tui.storage.session import Session


class Learner:
    def __init__(
        self, session: Session, index: Index, jobs: Jobs, say: Callable[[str], object]
    ) -> None:
        self._session = session
        self._index = index
        self._say = say
        self._learning: Derived[tuple[str, str | None]] = Derived(jobs)

    def catch_up(self) -> bool:
        """Learn the vocabulary again if a setting calls for it, and say whether that is done."""
        workspace, index = self._session.workspace, self._index
        if not index.analyzer():
            return False
        if not workspace.needs_learning:
            self._learning.forget()
            return True
        settings, origin = workspace.settings, self._session.origin

        def work(job: Job) -> tuple[str, str | None]:
            return "\n".join([*Vocabulary.learn(index.each_text(job), settings), ""]), origin

        learned = self._learning.get(settings, "learning", work, index.is_small, delay=0)
        if learned is None:
            return False
        text, origin = learned
        self._learning.forget()
        workspace.finish_learning(text, Learned(recipe(settings), origin))
        if not text and workspace.sentences.filled:
            self._say("These settings leave no word to learn. Ctrl+Z undoes; F9 shows them.")
        return True
