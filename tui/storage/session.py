"""A workspace together with where it came from and where it is kept."""

import time
from dataclasses import replace
from pathlib import Path

from tui.model.buffer import Buffer
from tui.model.workspace import Workspace
from tui.storage.autosave import Autosave
from tui.storage.format import Arguments, Saved, SavedText, encode
from tui.storage.sources import Source
from tui.storage.store import Shelf


class Session:
    def __init__(
        self,
        workspace: Workspace,
        arguments: Arguments,
        sources: dict[Buffer, Source] | None = None,
        shelf: Shelf | None = None,  # without one, nothing is written
    ) -> None:
        self.workspace = workspace
        self.arguments = arguments
        self.sources = sources or {}
        self.conflicts: dict[Buffer, str] = {}  # drafts of a file as it no longer is: its digest
        self.notice = ""
        self.autosave = Autosave(shelf, self.snapshot) if shelf else None
        self._seen = self._state()
        self._edited: dict[Buffer, tuple[object, bool]] = {}

    @property
    def name(self) -> str:
        return Path(self.arguments.file).name if self.arguments.file else ""

    @property
    def origin(self) -> str | None:
        """The digest of the opened file, while Sentences is just that file."""
        sentences = self.workspace.sentences
        is_intact = sentences in self.sources and not self.is_edited(sentences)
        return self.sources[sentences].digest if is_intact else None

    def is_edited(self, buffer: Buffer) -> bool:
        """Whether a pane differs from the file that it was opened from."""
        source = self.sources.get(buffer)
        if source is None:
            return False
        line = buffer.cursor.line  # the likeliest place of a difference, so look there first
        if buffer.lines[line : line + 1] != source.lines[line : line + 1]:
            return True
        key = (buffer.version, id(source))
        if self._edited.get(buffer, (None,))[0] != key:
            self._edited[buffer] = (key, buffer.lines != source.lines)
        return self._edited[buffer][1]

    def note_changes(self) -> None:
        """Call after anything that may have changed the workspace."""
        state = self._state()
        if self.autosave and state != self._seen:
            self.autosave.touch(is_edit=state[0] != self._seen[0])
        self._seen = state

    def snapshot(self) -> Saved:
        """What to keep. An unedited file is not copied, nor are the words learned from it."""
        saved = self.lesson()
        vocabulary, sentences = (
            self._without_copy(text, buffer)
            for text, buffer in zip((saved.vocabulary, saved.sentences), self._buffers, strict=True)
        )
        learned, source = self.workspace.learned, self.sources.get(self.workspace.sentences)
        if learned and source and sentences.lines is None and learned.origin == source.digest:
            saved, vocabulary = replace(saved, learned="pending"), replace(vocabulary, lines=None)
        return replace(saved, vocabulary=vocabulary, sentences=sentences, arguments=self.arguments)

    def lesson(self) -> Saved:
        """The whole workspace, with no word of the files behind it."""
        work = self.workspace
        vocabulary, sentences = (SavedText(list(b.lines), b.cursor) for b in self._buffers)
        learned = "pending" if work.needs_learning else "yes" if work.learned else "no"
        return Saved(
            vocabulary, sentences, work.settings, learned, work.focus, work.view, work.folding
        )

    def keep_a_copy(self) -> None:
        """Before much is replaced: undo does not outlive a dropped line, and this copy does."""
        if self.autosave:
            shelf = Shelf.new(self.arguments)
            shelf.write(encode(self.snapshot()), time.time() - 1)
            shelf.release()
            self.autosave.touch(is_edit=True)

    def move_to(self, arguments: Arguments, source: Source) -> None:
        """After Save As: from now on this is the workspace of that file."""
        if self.autosave and arguments != self.arguments:
            self.autosave.close()
            on_problem = self.autosave.on_problem
            self.autosave = Autosave(Shelf.new(arguments), self.snapshot)
            self.autosave.on_problem = on_problem
        self.arguments = arguments
        self.mark_saved(self.workspace.sentences, source)

    def mark_saved(self, buffer: Buffer, source: Source) -> None:
        self.sources[buffer] = source
        self.conflicts.pop(buffer, None)
        self._edited.pop(buffer, None)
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
    def _buffers(self) -> tuple[Buffer, Buffer]:
        return self.workspace.vocabulary, self.workspace.sentences

    def _without_copy(self, text: SavedText, buffer: Buffer) -> SavedText:
        source = self.sources.get(buffer)
        if source is None:
            return text
        lines = None if text.lines == source.lines else text.lines
        return SavedText(lines, text.cursor, self.conflicts.get(buffer, source.digest))

    def _state(self) -> tuple[object, object]:
        work = self.workspace
        texts = (work.vocabulary.version, work.sentences.version, work.settings)
        return texts, (work.cursors, work.view, work.folding)
