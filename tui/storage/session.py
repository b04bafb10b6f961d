"""A workspace, what its files lack of it, and the draft that keeps the difference."""

import time
from contextlib import suppress
from dataclasses import replace
from typing import Any

from encoders import InputError
from encoders.files.workspaces import Files, Saved, SavedText, encode, is_workspace
from tui.model.examples import EMPTY, EXAMPLES
from tui.model.workspace import Pane, Workspace
from tui.storage.autosave import Autosave
from tui.storage.drafts import lesson_kind
from tui.storage.sources import Source
from tui.storage.store import Shelf

EDITORS: tuple[Pane, Pane] = ("vocabulary", "sentences")


def shelf_for(workspace: Workspace) -> Shelf:
    return Shelf.new(lesson_kind(workspace.lesson["title"]) if workspace.lesson else "draft")


class Session:
    def __init__(self, workspace: Workspace, shelf: Shelf | None = None) -> None:
        """Without a shelf, no draft is kept."""
        self.workspace = workspace
        self.conflicts: dict[Source, dict[Pane, str]] = {}  # the digests that a draft began from
        self.notice = ""
        self.autosave = Autosave(shelf, self.draft) if shelf else None
        self._sources: dict[tuple[Pane, str | None], Source] = {}  # also those that undo can reach
        self._seen = self._state()
        self._compared: dict[Pane, tuple[object, bool]] = {}
        workspace.keep_a_copy = self.keep_a_copy

    def source(self, pane: Pane) -> Source | None:
        """The file that a pane belongs to."""
        files = self.workspace.files
        is_vocab = pane == "vocabulary" and not is_workspace(files.file)
        return self._sources.get((pane, files.vocab if is_vocab else files.file))

    @property
    def sources(self) -> list[Source]:
        return list(dict.fromkeys(filter(None, map(self.source, reversed(EDITORS)))))

    @property
    def unsaved(self) -> list[Source]:
        """What Ctrl+S would write."""
        return [source for source in self.sources if source.encoding and self.lacks(source)]

    @property
    def origin(self) -> str | None:
        """The digest of the opened file, while Sentences is just that file."""
        source = self.source("sentences")
        is_intact = source and not self._differs("sentences", source.texts["sentences"])
        return source.digests["sentences"] if source and is_intact else None

    def lacks(self, source: Source) -> bool:
        """Whether the screen holds something that this file should, and does not."""
        work, saved = self.workspace, source.saved
        panes = list(source.texts)
        if saved and source.is_whole and not saved.fitted:
            on_screen = (work.settings, work.learned is not None, work.lesson)
            if (saved.settings, saved.learned != "no", saved.lesson) != on_screen:
                return True
            if saved.learned == "pending":  # the file asks for just what has been learned since
                panes = ["sentences"]
        return any(self._differs(pane, source.texts[pane]) for pane in panes)

    @property
    def is_kept(self) -> bool:
        """Whether all that the user typed would outlive this process."""
        if self.workspace.holds_an_only_copy:
            return False
        return bool(self.autosave and not self.autosave.problem) or not self._holds_own_text

    def record(self, source: Source) -> None:
        """Take note of what a file holds, now that it has been read or written."""
        self._sources |= {(pane, source.path): source for pane in source.texts}

    def mark_saved(self, source: Source, files: Files | None = None) -> None:
        self.record(source)
        self.conflicts = {old: at for old, at in self.conflicts.items() if old.path != source.path}
        if files:
            self.workspace.attach(files)
        self.bring_to_front()

    def screen(self) -> Saved:
        """The whole workspace, with no word of the files behind it."""
        work = self.workspace
        vocabulary, sentences = (
            SavedText(list(buffer.lines), buffer.cursor)
            for buffer in (work.vocabulary, work.sentences)
        )
        learned = "pending" if work.needs_learning else "yes" if work.learned else "no"
        saved = Saved(vocabulary, sentences, work.settings, learned, work.focus, work.view)
        return replace(saved, folding=work.folding, lesson=work.lesson)

    def draft(self) -> Saved:
        """What to keep. An unedited file is not copied, nor are the words learned from it."""
        saved = self.screen()
        texts: dict[str, Any] = {pane: getattr(saved, pane) for pane in EDITORS}
        for source in self.sources:
            began_from = self.conflicts.get(source, source.digests)
            for pane in source.texts:
                if self.lacks(source):
                    texts[pane] = replace(texts[pane], digest=began_from[pane])
                elif not saved.lesson:  # progress outlives a file that is handed in
                    texts[pane] = replace(texts[pane], lines=None)
        if texts["sentences"].lines is None and saved.learned != "no":
            texts["vocabulary"] = replace(texts["vocabulary"], lines=None)
        return replace(saved, **texts, files=self.workspace.files)

    def keep_a_copy(self) -> bool:
        """Before much is replaced: undo does not outlive a dropped line, and this copy does."""
        if self.autosave and (self.sources or self._holds_own_text):
            with suppress(InputError):
                shelf = shelf_for(self.workspace)
                shelf.write(encode(self.draft()), time.time() - 0.01)
                shelf.release()
                self.bring_to_front()
                return True
        return not self._holds_own_text

    def note_changes(self) -> None:
        """Call after anything that may have changed the workspace."""
        state = self._state()
        if self.autosave and state != self._seen:
            self.autosave.touch(is_edit=state[0] != self._seen[0])
        self._seen = state

    def bring_to_front(self) -> None:
        """Make this the work that a plain `hotbag` goes on with."""
        if self.autosave:
            self.autosave.touch(is_edit=True)

    def save_now(self) -> None:
        self.note_changes()
        if self.autosave:
            self.autosave.flush()

    def forget(self) -> None:
        if self.autosave:
            self.autosave.close(keep=False)
        self.autosave = None

    def close(self) -> None:
        self.note_changes()
        if self.autosave:
            self.autosave.close()

    @property
    def _holds_own_text(self) -> bool:
        """Whether the screen holds something that is in no file, and is no example either."""
        work = self.workspace
        if any(map(self.lacks, self.sources)):
            return True
        if not self.sources and any(each.is_in(work) for each in (EMPTY, *EXAMPLES)):
            return False
        is_typed = not (work.learned or self.source("vocabulary")) and work.vocabulary.filled
        return bool(is_typed or (not self.source("sentences") and work.sentences.filled))

    def _differs(self, pane: Pane, lines: list[str]) -> bool:
        buffer = getattr(self.workspace, pane)
        line = buffer.cursor.line  # the likeliest place of a difference, so look there first
        if buffer.lines[line : line + 1] != lines[line : line + 1]:
            return True
        key = (buffer.version, id(lines), self.source(pane))
        known, differs = self._compared.get(pane, (None, False))
        if known != key:
            differs = buffer.lines != lines
            self._compared[pane] = (key, differs)
        return differs

    def _state(self) -> tuple[object, object]:
        work = self.workspace
        texts = (work.vocabulary.version, work.sentences.version)
        edits = (texts, work.settings, work.learned, work.files, work.lesson)
        return edits, (work.cursors, work.view, work.folding)
