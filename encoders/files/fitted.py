"""A fitted workspace as a file. Its counts are listed by entry, as the vocabulary spells them."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from encoders.analysis.fitted import Fitted
from encoders.counting.labels import Labels
from encoders.errors import InputError
from encoders.files import workspaces
from encoders.files.workspaces import Saved, SavedText, Unreadable
from encoders.naive_bayes import NaiveBayes
from encoders.text.tokens import whole_characters
from encoders.tf_idf import Frequencies
from encoders.vocabulary import Vocabulary

_LARGEST = 10**15  # floats hold every count up to here exactly


def load(path: str | Path) -> Fitted:
    """What `hotbag fit`, or the app, wrote."""
    fitted = fitted_in(workspaces.read(path), path)
    if fitted is None:
        raise InputError(f"{path} is not fitted. Fit it with: hotbag fit {path} -o OUT.hotbag")
    return fitted


def save(fitted: Fitted, path: str | Path) -> None:
    workspaces.write(path, as_saved(fitted))


def as_saved(fitted: Fitted) -> Saved:
    vocabulary, model = fitted.vocabulary, fitted.classifier
    entries, slot_of = vocabulary.entries, vocabulary.known

    def by_entry(counts: Mapping[str, int]) -> dict[str, int]:
        by_slot = dict(zip(map(slot_of.__getitem__, counts), counts.values(), strict=True))
        slots = sorted(by_slot)
        return dict(
            zip(map(entries.__getitem__, slots), map(by_slot.__getitem__, slots), strict=True)
        )

    data: dict[str, Any] = {
        "sentences": fitted.frequencies.sentences,
        "docs": by_entry(fitted.frequencies.df),
        "counts": by_entry(fitted.counts),
    }
    if model:
        data["labels"] = {
            label: {"examples": examples, "counts": by_entry(model.counts[label])}
            for label, examples in model.examples.items()
        }
    settings = replace(fitted.settings, labels=model is not None, ids=False)
    view = "Classify" if model else Saved.view
    return Saved(SavedText(list(entries)), SavedText([""]), settings, view=view, fitted=data)


def fitted_in(saved: Saved, path: str | Path) -> Fitted | None:
    if saved.fitted is None:
        return None
    try:
        return _decode(saved.fitted, Vocabulary(saved.vocabulary.lines or (), saved.settings))
    except InputError as error:
        raise Unreadable(f"{path} is damaged: {error}") from None


def _decode(data: dict[str, Any], vocabulary: Vocabulary) -> Fitted:
    keys = dict(zip(vocabulary.columns, vocabulary.known, strict=True))

    def by_key(value: Any, name: str, most: int = _LARGEST) -> dict[str, int]:
        counts = _object(value, name)
        for entry, count in counts.items():
            if type(count) is not int or not 0 <= count <= most:
                raise _no_count(f"{name}.{entry[:40]}", 0, most)
        try:
            return {keys[entry]: count for entry, count in counts.items() if count}
        except KeyError as error:
            entry = error.args[0][:40]
            raise InputError(f'"{name}" has "{entry}", which the vocabulary cannot count') from None

    sentences = _count(data.get("sentences"), "fitted.sentences")
    frequencies = Frequencies(by_key(data.get("docs"), "fitted.docs", sentences), sentences)
    fitted = Fitted(vocabulary, frequencies, by_key(data.get("counts"), "fitted.counts"))
    if data.get("labels") is None:
        return fitted

    names, examples, counts = Labels(), {}, {}
    for typed, value in _object(data["labels"], "fitted.labels").items():
        label, name = names[whole_characters(typed)], f"fitted.labels.{typed[:40]}"
        if not label or label in examples:
            raise InputError(f'"{name}" is blank, or repeats another label')
        examples[label] = _count(_object(value, name).get("examples"), f"{name}.examples")
        counts[label] = by_key(value.get("counts"), f"{name}.counts")
    if len(examples) < 2:
        raise InputError('"fitted.labels" must hold two labels or more')
    examples = {label: examples[label] for label in names.in_order()}
    return replace(fitted, classifier=NaiveBayes(examples, counts, fitted.settings.smoothing))


def _object(value: Any, name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(f'"{name}" must be an object')
    return value


def _count(value: Any, name: str) -> int:
    if type(value) is not int or not 1 <= value <= _LARGEST:
        raise _no_count(name, 1, _LARGEST)
    return value


def _no_count(name: str, least: int, most: int) -> InputError:
    return InputError(f'"{name}" must be a whole number from {least} to {most:,}')
