"""What outlasts any one playground: the jobs, the model, and which playground is on screen."""

from collections.abc import Callable

from encoders import InputError
from tui.drawing.rows import Row
from tui.model.embedding import Embedding
from tui.model.jobs import Jobs, Post
from tui.playground import Playground
from tui.playground.lesson import LessonPlayground
from tui.storage.session import Session


class Desk:
    def __init__(
        self, session: Session, post: Post, ascii_only: bool, saves: bool, is_guest: bool
    ) -> None:
        self.jobs = Jobs(post)
        self.embedding = Embedding(self.jobs, may_download=not is_guest)
        self.saves = saves  # whether the state folder may be written to
        self.is_guest = is_guest  # in a browser, with no access to this machine's files
        self.last_key = ""
        self.question: object = None  # the dialog that Quit has put up
        self.after_writing: Callable[[], object] | None = None  # once a save or an export is done
        self.playgrounds: dict[str | None, Playground] = {}  # by lesson; None is the user's own
        self._ascii = ascii_only
        self.open(session)

    @property
    def lesson(self) -> LessonPlayground | None:
        return self.playground if isinstance(self.playground, LessonPlayground) else None

    @property
    def sessions(self) -> list[Session]:
        """The one on screen comes first."""
        everyone = [self.playground, *self.playgrounds.values()]
        return list(dict.fromkeys(playground.session for playground in everyone))

    def banner(self, width: int) -> list[Row]:
        return self.lesson.banner(width) if self.lesson else []

    def open(self, session: Session) -> None:
        """A lesson opens beside the user's own workspace. Anything else takes its place."""
        title, playground = self._play(session)
        if replaced := self.playgrounds.get(title):
            replaced.session.close()
        if session.autosave:
            session.autosave.on_problem = lambda: self.jobs.post(playground.mention_saving)
        self.playground = self.playgrounds[title] = playground

    def show(self, session: Session) -> None:
        self.playground = next(p for p in self.playgrounds.values() if p.session is session)
        session.bring_to_front()

    def save_now(self) -> None:
        for session in self.sessions:
            session.save_now()

    def close(self) -> None:
        """Keep the drafts, and unlock them."""
        for session in self.sessions:
            session.close()

    def _play(self, session: Session) -> tuple[str | None, Playground]:
        parts = (session, self.jobs, self.embedding, self._ascii)
        if lesson := session.workspace.lesson:
            try:
                playground = LessonPlayground(*parts)
                playground.arrive()
                return lesson["title"], playground
            except InputError as error:
                session.notice = f"Only the panes of this workspace open, as {error}."
        return None, Playground(*parts)
