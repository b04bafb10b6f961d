"""The state folder, where drafts are kept. Each running copy writes to a file of its own."""

import os
import secrets
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from encoders import InputError
from encoders.files.atomic import replacing
from encoders.files.workspaces import SUFFIX

if TYPE_CHECKING:
    from filelock import BaseFileLock


def folder() -> Path:
    if home := os.environ.get("XDG_STATE_HOME"):
        return Path(home, "hotbag")
    return platformdirs.user_state_path("hotbag")


def drafts(kind: str = "") -> list[tuple[float, Path]]:
    """Each draft whose name starts so, with its time. The last on screen comes first."""
    found = []
    with suppress(OSError):
        for path in folder().glob(f"{kind}*{SUFFIX}"):
            with suppress(OSError):
                found.append((path.stat().st_mtime, path))
    return sorted(found, reverse=True)


def set_aside(path: Path) -> Path:
    aside = path.with_suffix(".set-aside")
    with suppress(OSError):
        path.rename(aside)
    return aside


def forget(path: Path) -> bool:
    """Delete a draft, unless a running copy has it."""
    shelf = Shelf(path)
    shelf.claim()
    if not shelf.is_taken:
        shelf.delete()
    return not shelf.is_taken


class Shelf:
    """The place of one draft in the state folder."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_taken = False  # by another running copy, as far as one can tell
        self._is_ours = False
        self._lock: BaseFileLock | None = None

    @classmethod
    def new(cls, kind: str = "draft") -> Shelf:
        shelf = cls(folder() / f"{kind}-{secrets.token_hex(6)}{SUFFIX}")
        shelf._is_ours = True
        return shelf

    def claim(self) -> bool:
        """Lock the file. Where locks do not work, only a new name is safe to write to."""
        from filelock import FileLock, Timeout  # a first start has nothing to lock yet

        try:
            lock_file = self.path.with_suffix(".lock")
            self._lock = FileLock(lock_file, timeout=0, mode=0o600, thread_local=False)
            self._lock.acquire()
            self._is_ours = True
            for leftover in self.path.parent.glob(f".{self.path.name}.*.part"):
                leftover.unlink()
        except (OSError, NotImplementedError) as error:
            self.is_taken = isinstance(error, Timeout)
        return self._is_ours

    def write(self, parts: Iterable[bytes], shown: float) -> None:
        """`shown` becomes the file's time, so that a stale login does not make its own the last."""
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if self._lock is None and not self.claim():
                self.path = Shelf.new(self.path.name.rpartition("-")[0]).path
                self.claim()
        except OSError as error:
            raise InputError(f"{self.path.parent}: {error.strerror}") from None
        with replacing(self.path, mode=0o600) as file:
            file.writelines(parts)
        with suppress(OSError):
            os.utime(self.path, (shown, shown))

    def release(self) -> None:
        if self._lock:
            with suppress(OSError):
                self._lock.release(force=True)
        self._lock, self._is_ours = None, False

    def delete(self) -> None:
        for path in (self.path, self.path.with_suffix(".lock")):
            with suppress(OSError):
                path.unlink()
        self.release()
