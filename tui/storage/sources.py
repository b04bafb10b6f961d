"""A file that panes belong to: what it holds, and writing it back as its owner keeps it."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from encoders import InputError, Settings, Vocabulary
from encoders.analysis.fitted import Fitted
from encoders.files import workspaces
from encoders.files.batches import texts_of
from encoders.files.fitted import fitted_in
from encoders.files.lines import as_lines, batches_of
from encoders.files.reading import Batch, Reading, Warn, is_plain_text, packing_of
from encoders.files.sentences import read_sentences
from encoders.files.text import EDITABLE, read_lines
from encoders.files.vocabularies import entries_in, list_lines
from encoders.files.workspaces import Saved, is_workspace
from encoders.settings import DEFAULTS
from tui.model.workspace import Pane, recipe
from tui.storage.line_ends import write_lines


@dataclass(frozen=True, eq=False)
class Source:
    path: str
    texts: dict[Pane, list[str]]  # what it holds for each of its panes, as last read or saved
    encoding: str | None = None  # None if it is never written back
    saved: Saved | None = None  # if it is a workspace
    records: list[Batch] | None = None  # if its sentences are not just its lines, as in a table

    @property
    def name(self) -> str:
        return Path(self.path).name

    @property
    def is_whole(self) -> bool:
        """Whether it holds both panes and the settings."""
        return len(self.texts) == 2

    @cached_property
    def digests(self) -> dict[Pane, str]:
        """To notice that the file has changed. Format 1 stored only the part before the +."""
        rest = ""
        if self.saved and self.is_whole:
            others = [_chosen(self.saved.settings), self.saved.learned, self.saved.lesson]
            rest = "+" + _digest([json.dumps(others, sort_keys=True)])
        return {pane: _digest(lines) + rest for pane, lines in self.texts.items()}

    @cached_property
    def fitted(self) -> Fitted | None:
        return fitted_in(self.saved, self.path) if self.saved else None

    def settings_for(self, own: Settings) -> Settings:
        """A workspace that lends its vocabulary lends its settings, but not how lines are read."""
        assert self.saved is not None
        return replace(self.saved.settings, labels=own.labels, ids=own.ids)

    def changed_on_disk(self) -> bool:
        try:
            if self.is_whole:
                return workspace_source(self.path).digests != self.digests
            return read_lines(self.path, self.encoding or "utf-8") not in self.texts.values()
        except InputError:
            return Path(self.path).exists()


def _digest(lines: list[str]) -> str:
    digest = hashlib.sha256()
    for start in range(0, len(lines), 1_000):
        digest.update("\n".join([*lines[start : start + 1_000], ""]).encode())
    return digest.hexdigest()


def workspace_source(path: str, saved: Saved | None = None) -> Source:
    """A fitted workspace cannot be computed again, so it is never written back."""
    saved = saved or workspaces.read(path)
    texts: dict[Pane, list[str]] = {
        "vocabulary": saved.vocabulary.lines or [""],
        "sentences": saved.sentences.lines or [""],
    }
    return Source(path, texts, None if saved.fitted else "utf-8", saved)


def sentences_source(path: str, reading: Reading, warn: Warn) -> Source:
    if is_workspace(path):
        return workspace_source(path)
    if is_plain_text(path, reading):
        return Source(path, {"sentences": read_lines(path, reading.encoding)}, reading.encoding)
    records = list(read_sentences(path, reading, EDITABLE, warn))
    return Source(path, {"sentences": list(as_lines(records)) or [""]}, records=records)


def is_to_be_learned(saved: Saved, given: Mapping[str, Any]) -> bool:
    """Whether a workspace's stored vocabulary will not do, under these options."""
    is_stale = recipe(replace(saved.settings, **given)) != recipe(saved.settings)
    return saved.learned == "pending" or (saved.learned == "yes" and is_stale)


def lent_entries(saved: Saved, given: Mapping[str, Any]) -> list[str]:
    """What a workspace gives as `--vocab`. It learns from its own sentences, if it must."""
    if saved.fitted or not is_to_be_learned(saved, given):
        return saved.vocabulary.lines or []
    batches = batches_of(saved.sentences.lines or [], saved.settings)
    return list(Vocabulary.learn(texts_of(batches), replace(saved.settings, **given)))


def vocabulary_source(
    path: str, encoding: str = "utf-8", given: Mapping[str, Any] | None = None
) -> Source:
    if is_workspace(path):
        saved = workspaces.read(path)
        return Source(path, {"vocabulary": lent_entries(saved, given or {}) or [""]}, saved=saved)
    lines = list_lines(path, encoding)
    entries = entries_in(lines, path)
    is_written = entries is lines and not packing_of(path)
    return Source(path, {"vocabulary": entries or [""]}, encoding if is_written else None)


def reads_back(entries: list[str]) -> bool:
    """Whether these lines, as a file, would be read as one entry a line."""
    try:
        return entries_in(entries, "") is entries
    except InputError:
        return False


def write_back(source: Source, screen: Saved) -> Source:
    """Write a file's part of what the screen holds."""
    assert source.encoding is not None
    if source.is_whole:
        workspaces.write(source.path, screen)
        return workspace_source(source.path, screen)
    (pane,) = source.texts
    lines = getattr(screen, pane).lines
    if pane == "vocabulary" and not reads_back(lines):
        raise InputError(
            f"{source.name} would be read back as a list or a table. Ctrl+N splits a "
            'typed list, and "Save the vocabulary as" keeps it as it is'
        )
    write_lines(Path(source.path), lines, source.encoding)
    return Source(source.path, {pane: lines}, source.encoding)


def _chosen(settings: Settings) -> dict[str, object]:
    """Less the defaults, so that a digest outlives the arrival of a new setting."""
    return {
        name: value for name, value in vars(settings).items() if value != getattr(DEFAULTS, name)
    }
