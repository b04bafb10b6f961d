"""What a command works on: a file's sentences, a vocabulary and settings, wherever each is from.

A workspace may give all three. Options on the command line win over it.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from encoders import InputError, Settings, Vocabulary
from encoders.analysis.fitted import Fitted
from encoders.counting.analyzer import analyzer_for
from encoders.files import workspaces
from encoders.files.fitted import fitted_in
from encoders.files.reading import Batch, Reading
from encoders.files.vocabularies import read_vocabulary
from encoders.files.workspaces import Saved, is_workspace
from encoders.settings import OPTIONS, title
from encoders.text import pretrained
from tui.cli.output import progress, sentences_of, tell
from tui.storage.sources import is_to_be_learned, lent_entries


@dataclass(frozen=True)
class Document:
    file: str | None
    reading: Reading
    settings: Settings
    vocabulary: Vocabulary | None = None  # None if it is to be learned from the sentences
    is_learned: bool = True  # from this file's sentences, now or when it was saved
    fitted: Fitted | None = None
    holds_sentences: bool = True  # not if the file itself is fitted

    def batches(self, streams: bool = False) -> Iterator[Batch]:
        assert self.file is not None
        return sentences_of(self.file, self.reading, streams)

    def sentences(self) -> Batch:
        return joined(self.batches())


def joined(batches: Iterable[Batch]) -> Batch:
    lines: list[int] = []
    texts: list[str] = []
    ids: list[str] = []
    labels: list[str] = []
    for batch in batches:
        lines += batch.lines
        texts += batch.texts
        ids += batch.ids or ()
        labels += batch.labels or ()
    return Batch(lines, texts, ids or None, labels or None)


def open_document(
    file: str | None, vocab: str | None, given: Mapping[str, Any], reading: Reading
) -> Document:
    if file == vocab == "-":
        raise InputError("standard input cannot be both FILE and --vocab")
    own = workspaces.read(file) if file and is_workspace(file) else None
    lent = workspaces.read(vocab) if vocab and is_workspace(vocab) else None
    if own and own.fitted is not None and vocab:
        raise InputError(f"{file} is fitted, so it keeps its own vocabulary. Leave out --vocab")

    # A workspace that lends its vocabulary lends its settings, but not how lines are read.
    form: dict[str, Any] = {
        "labels": reading.label is not None or bool(own and own.settings.labels),
        "ids": reading.id is not None or bool(own and own.settings.ids),
    }
    saved = lent or own
    settings = replace(saved.settings if saved else Settings(), **form, **given)
    if saved and saved.fitted is not None:
        _refuse_changes(str(vocab or file), saved.settings, settings)
    fetch_tokenizer(settings.tokenizer)
    if warning := analyzer_for(settings).stop_warning:
        tell(warning)

    document = Document(file, reading, settings, is_learned=vocab is None)
    if saved and (lent or not vocab):
        return _with_vocabulary_of(saved, str(vocab or file), document, given, bool(lent))
    if vocab:
        return replace(document, vocabulary=Vocabulary(read_vocabulary(vocab), settings))
    return document


def fetch_tokenizer(name: str) -> None:
    """A command that names a pretrained tokenizer has asked for it."""
    if name in pretrained.MODELS and not pretrained.is_downloaded(name):
        if pretrained.is_installed():
            tell(f"downloading the {name} tokenizer, {pretrained.MODELS[name].repo}")
        with progress.shown():
            pretrained.download(name, progress.downloaded)


def _with_vocabulary_of(
    saved: Saved, path: str, document: Document, given: Mapping[str, Any], is_lent: bool
) -> Document:
    settings = document.settings
    if fitted := fitted_in(replace(saved, settings=settings), path):
        return replace(
            document,
            vocabulary=fitted.vocabulary,
            is_learned=False,
            fitted=fitted,
            holds_sentences=is_lent,
        )
    if is_lent:
        return replace(document, vocabulary=Vocabulary(lent_entries(saved, given), settings))
    if is_to_be_learned(saved, vars(settings)):
        return document
    vocabulary = Vocabulary(saved.vocabulary.lines or (), settings)
    return replace(document, vocabulary=vocabulary, is_learned=saved.learned == "yes")


def _refuse_changes(path: str, fitted_with: Settings, asked: Settings) -> None:
    for name, option in OPTIONS.items():
        is_changed = getattr(asked, name) != getattr(fitted_with, name)
        if is_changed and option.group in ("analysis", "learning"):
            raise InputError(
                f"{path} was fitted with {title(name)} {fitted_with.shown(name)}, and --"
                f"{title(name)} would change its tokens or entries. Leave that out, or fit again"
            )
