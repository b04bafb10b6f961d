"""What outlasts any one playground: the jobs, the model, and which playground is on screen."""

from collections.abc import Callable

from tui.lessons.tour import Tour
from tui.model.embedding import Embedding
from tui.model.jobs import Jobs, Post
from tui.playground import Playground
from tui.storage.session import Session


class Desk:
    def __init__(
        self, session: Session, post: Post, ascii_only: bool, saves: bool, is_guest: bool
    ) -> None:
        self.jobs = Jobs(post)
        self.embedding = Embedding(self.jobs)
        self.saves = saves  # whether the state folder may be written to
        self.is_guest = is_guest  # in a browser, with no access to this machine's files
        self.last_key = ""
        self.question: object = None  # the dialog that Quit has put up
        self.after_writing: Callable[[], object] | None = None  # once a save or an export is done
        self.tour: Tour | None = None
        self._ascii = ascii_only
        self.home = self.playground = self._play(session)  # `home` is the user's own

    def open(self, session: Session) -> None:
        """Make this the user's own workspace, in place of the last one."""
        self.close()
        self.home = self._play(session)
        self.come_home()

    def visit(self, session: Session) -> None:
        """Show another workspace, and keep the user's own aside."""
        self.playground = self._play(session)

    def come_home(self) -> None:
        self.playground, self.tour = self.home, None

    @property
    def sessions(self) -> list[Session]:
        return list(dict.fromkeys([self.home.session, self.playground.session]))

    def save_now(self) -> None:
        for session in self.sessions:
            session.save_now()

    def close(self) -> None:
        """Keep the drafts, and unlock them."""
        for session in self.sessions:
            session.close()

    def _play(self, session: Session) -> Playground:
        playground = Playground(session, self.jobs, self.embedding, self._ascii)
        if session.autosave:
            session.autosave.on_problem = lambda: self.jobs.post(playground.mention_saving)
        return playground
