"""The state folder. Each running copy writes only to a file that it has locked."""

import hashlib
import os
import secrets
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from encoders import InputError
from encoders.files.atomic import replacing
from tui.storage.format import SUFFIX, Arguments

if TYPE_CHECKING:
    from filelock import BaseFileLock


def folder() -> Path:
    if home := os.environ.get("XDG_STATE_HOME"):
        return Path(home, "hotbag")
    return platformdirs.user_state_path("hotbag")


def workspaces(arguments: Arguments | None = None) -> list[tuple[float, Path]]:
    """The saved workspaces, or those of these arguments, the last edited first."""
    found = []
    with suppress(OSError):
        for path in folder().glob(f"{_prefix(arguments) if arguments else ''}*{SUFFIX}"):
            with suppress(OSError):
                found.append((path.stat().st_mtime, path))
    return sorted(found, reverse=True)


def set_aside(path: Path) -> Path:
    aside = path.with_suffix(".set-aside")
    with suppress(OSError):
        path.rename(aside)
    return aside


def forget(path: Path) -> bool:
    """Delete a workspace, unless a running copy has it."""
    shelf = Shelf(path)
    if is_free := shelf.claim():
        shelf.delete()
    return is_free


def _prefix(arguments: Arguments) -> str:
    named = [arguments.file, arguments.vocab, *vars(arguments.reading).values()]
    return hashlib.sha256(ascii(named).encode()).hexdigest()[:16]


class Shelf:
    """The place of one workspace in the state folder."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def _lock(self) -> "BaseFileLock":
        from filelock import FileLock  # a first start has nothing to lock yet

        return FileLock(self.path.with_suffix(".lock"), timeout=0, mode=0o600, thread_local=False)

    @classmethod
    def new(cls, arguments: Arguments) -> "Shelf":
        return cls(folder() / f"{_prefix(arguments)}-{secrets.token_hex(6)}{SUFFIX}")

    def claim(self) -> bool:
        """Take the file, unless another copy of hotbag has it."""
        try:
            self._lock.acquire()
            for leftover in self.path.parent.glob(f".{self.path.name}.*.part"):
                leftover.unlink()
        except OSError:  # a lock that is taken times out, which is one too
            return False
        return True

    def write(self, parts: Iterable[bytes], edited: float) -> None:
        """`edited` becomes the file's time, so that a mere look does not make it the latest."""
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self._lock.is_locked:
                self._lock.acquire()
            with replacing(self.path, mode=0o600) as file:
                file.writelines(parts)
            os.utime(self.path, (edited, edited))
        except OSError as error:
            raise InputError(f"{self.path.parent}: {error.strerror}") from None

    def release(self) -> None:
        self._lock.release(force=True)

    def delete(self) -> None:
        for path in (self.path, self.path.with_suffix(".lock")):
            with suppress(OSError):
                path.unlink()
        self.release()
