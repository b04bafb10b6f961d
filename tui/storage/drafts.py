"""Find the draft that a start goes on from."""

import hashlib
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from encoders import InputError
from encoders.files import workspaces
from encoders.files.workspaces import Files, Saved, Unreadable
from tui.storage import store
from tui.storage.store import Shelf

LESSONS = "lesson-"  # how the name of a lesson's draft starts


@dataclass(frozen=True)
class Start:
    files: Files = field(default_factory=Files)  # with none, it goes on with the last on screen
    given: dict[str, Any] = field(default_factory=dict)  # settings that win over saved ones
    fresh: bool = False
    saves: bool = True
    view: str | None = None  # the page to open on, if not the one that was last shown
    among: tuple[Path, ...] | None = None  # only these drafts, if not all

    @property
    def names_a_file(self) -> bool:
        return bool(self.files.file or self.files.vocab)


def lesson_kind(title: str) -> str:
    """How the names of one lesson's drafts start."""
    return LESSONS + hashlib.sha256(ascii(title).encode()).hexdigest()[:12]


def find_draft(start: Start, notes: list[str]) -> tuple[Saved, Shelf | None] | None:
    """The last draft of these files, with its shelf if we may go on writing there."""
    paths = [path for _, path in store.drafts()] if start.among is None else start.among
    for path in paths:
        if start.names_a_file and not _belongs_to(path, start.files):
            continue
        shelf = Shelf(path)
        is_ours = start.saves and shelf.claim()
        try:
            draft = workspaces.read(path)
        except InputError as error:
            problem = str(error).replace(str(path), "Your last draft")
            if start.saves and not shelf.is_taken and isinstance(error, Unreadable):
                problem += f". It is set aside as {store.set_aside(path)}"
            notes.append(f"{problem}.")
            shelf.release()
            continue
        if shelf.is_taken:
            notes.append("This is a copy of what another running hotbag shows.")
        return draft, shelf if is_ours else None
    return None


def is_same_file(one: str | None, other: str | None) -> bool:
    return (one and os.path.realpath(one)) == (other and os.path.realpath(other))


def _belongs_to(path: Path, wanted: Files) -> bool:
    try:
        files = workspaces.files_of(path)
    except InputError:  # a plain start will say so, when it comes to this one
        return False
    if wanted.file is None:
        return files.file is None and is_same_file(files.vocab, wanted.vocab)
    is_read_alike = files.reading == wanted.reading or workspaces.is_workspace(wanted.file)
    return is_read_alike and is_same_file(files.file, wanted.file)
