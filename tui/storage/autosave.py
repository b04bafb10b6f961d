"""Save soon after every change, on a thread that works even while the terminal is stuck."""

import threading
import time
from collections.abc import Callable, Iterator

from encoders import InputError
from encoders.files.workspaces import Saved, encode
from tui.model.jobs import AT_REST
from tui.storage.store import Shelf

_GATHER = 0.3  # seconds of changes that go into one save
_GIVING_WAY = 0.2  # for so long, a save lets keys go first


class Autosave:
    def __init__(self, shelf: Shelf, snapshot: Callable[[], Saved]) -> None:
        self.shelf = shelf
        self.problem: str | None = None
        self.on_problem: Callable[[], object] = lambda: None  # also called when it clears
        self._snapshot = snapshot
        self._edited = time.time()
        self._changes = self._saved = 0
        self._wake = threading.Event()
        self._writing = threading.RLock()
        self._is_closed = False
        threading.Thread(target=self._run, daemon=True).start()

    def touch(self, is_edit: bool) -> None:
        self._changes += 1
        self._edited = time.time() if is_edit else self._edited
        self._wake.set()

    def flush(self, gives_way: bool = False) -> None:
        with self._writing:
            changes = self._changes
            if self._is_closed or changes == self._saved:
                return
            try:
                self.shelf.write(self._parts(gives_way), self._edited)
                self._saved, problem = changes, None
            except Exception as error:  # whatever it is, it must show, and saving must go on
                problem = str(error) if isinstance(error, InputError) else type(error).__name__
            if problem != self.problem:
                self.problem = problem
                self.on_problem()

    def let_go(self) -> None:
        """Save, and unlock the draft, which the next session may be about to go on from."""
        with self._writing:
            self.flush()
            self.shelf.release()

    def close(self, keep: bool = True) -> None:
        with self._writing:
            if keep:
                self.let_go()
            else:
                self.shelf.delete()
            self._is_closed = True
        self._wake.set()

    def _run(self) -> None:
        while self._wake.wait() and not self._is_closed:
            time.sleep(_GATHER)
            self._wake.clear()
            self.flush(gives_way=True)

    def _parts(self, gives_way: bool) -> Iterator[bytes]:
        deadline = time.monotonic() + _GIVING_WAY * gives_way
        for part in encode(self._snapshot()):
            yield part
            AT_REST.wait(max(0, deadline - time.monotonic()))
