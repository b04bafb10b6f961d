"""`hotbag classify`."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import click

from encoders import InputError
from encoders.analysis.evaluation import hold_out
from encoders.analysis.fitted import Fitted
from encoders.files.reading import STDIN, Batch, Reading, is_table
from tui.cli import verdicts
from tui.cli.document import Document, joined
from tui.cli.examples import column_called, examples_in, picked
from tui.cli.options import PATH, Shared, json_option, refuse_paths, shared_options, vocab_option
from tui.cli.output import progress, sentences_of

_SHARE = click.FloatRange(0, 1, min_open=True, max_open=True)
_BLOCK = 8_000_000  # characters of a file that are sorted at a time


@click.command()
@click.argument("train", type=PATH)
@click.argument("texts", nargs=-1, metavar="[TEXT... | -]")
@click.option("--predict", type=PATH, metavar="FILE", help="Give a verdict on each text of FILE.")
@click.option("--test", type=PATH, metavar="FILE", help="Judge it on this labelled file.")
@click.option("--holdout", type=_SHARE, metavar="0.2", help="Judge it on this share of TRAIN.")
@click.option("--seed", default=0, metavar="N", help="Which rows --holdout picks. Default: 0.")
@click.option("--errors", is_flag=True, help="List the wrong verdicts, and the words behind them.")
@vocab_option
@json_option
@shared_options("analysis", "learning", "classifier", "reading")
def classify(
    shared: Shared,
    train: str,
    texts: tuple[str, ...],
    predict: str | None,
    test: str | None,
    holdout: float | None,
    seed: int,
    errors: bool,
    vocab: str | None,
    as_json: bool,
) -> None:
    """Sort texts by naive Bayes, trained on a labelled file.

    TRAIN is a table with a column named label (or use --label), a text of lines such as
    "spam | win a prize", a folder with a sub-folder for each label, or what hotbag fit wrote.
    In place of TEXT, - reads the lines of standard input.
    """
    reading = shared.reading
    if texts == (STDIN,) and not predict:
        texts, predict, reading_new = (), STDIN, _reading_of(STDIN, train, reading)
    else:
        reading_new = reading if predict == STDIN else _reading_of(predict, train, reading)
    _refuse_mixtures(train, texts, predict, test, holdout, errors)

    labelled = replace(shared, reading=replace(reading, label=reading.label or "label"))
    document = labelled.open(train, vocab)
    with progress.shown():
        trained, unseen = None, None
        if document.holds_sentences:
            trained = examples_in(train, _reading_of(train, predict, reading), bool(predict))
        if test:
            unseen = examples_in(test, reading)
        if holdout:
            trained, unseen = _split(train, trained, holdout, seed)
        fitted = _fitted(document, trained)
        report = list(verdicts.report(fitted, trained, unseen, errors, as_json)) if unseen else []

    if predict:
        for batch in _new_texts(predict, reading_new):
            _write(verdicts.of_rows(fitted, batch, as_json))
    _write(verdicts.of_texts(fitted, list(texts), as_json))
    _write(report)
    if not (predict or texts or report):
        _write(verdicts.summary(fitted, as_json))


def _refuse_mixtures(
    train: str,
    texts: tuple[str, ...],
    predict: str | None,
    test: str | None,
    holdout: float | None,
    errors: bool,
) -> None:
    refuse_paths(texts, "use --predict")
    if STDIN in texts or (texts and predict):
        raise InputError("use only one of TEXT, - and --predict")
    if [train, predict, test].count(STDIN) > 1:
        raise InputError("standard input can be read only once. Name a file for the other")
    if test and holdout:
        raise InputError("use --test or --holdout, not both")
    if errors and not (test or holdout):
        raise InputError("--errors needs --test or --holdout")


def _reading_of(path: str | None, other: str | None, reading: Reading) -> Reading:
    """Of two files, if only the other is named like a table, --column is for that one."""
    if path and other and is_table(other, Reading()) and not is_table(path, Reading()):
        return replace(reading, column=None, no_header=False)
    return reading


def _split(path: str, rows: Batch | None, share: float, seed: int) -> tuple[Batch, Batch]:
    if rows is None:
        raise InputError(f"{path} is fitted, and holds no rows to hold out. Use --test FILE")
    held = hold_out(rows.labels or (), share, seed)
    if not held:
        raise InputError(f"--holdout {share} leaves no row to test on")
    rest = (row for row in range(len(rows.texts)) if row not in held)
    return picked(rows, rest), picked(rows, sorted(held))


def _fitted(document: Document, rows: Batch | None) -> Fitted:
    if rows is not None:
        return Fitted.fit(rows.texts, rows.labels, document.settings, document.vocabulary)
    assert document.fitted is not None
    if document.fitted.classifier is None:
        raise InputError(f"{document.file} was fitted without labels. Fit it again, with --label")
    return document.fitted


def _new_texts(path: str, reading: Reading) -> Iterator[Batch]:
    """A file comes in large blocks, which are quicker, and a pipe as it arrives."""
    reading = replace(reading, label=None, id=reading.id or column_called("id", path, reading))
    is_at_rest = Path(path).is_file() or Path(path).is_dir()
    waiting: list[Batch] = []
    size = 0
    for batch in sentences_of(path, reading, streams=True):
        waiting.append(batch)
        size += sum(map(len, batch.texts)) + 50 * len(batch.texts)
        if size > _BLOCK or not is_at_rest:
            yield joined(waiting)
            waiting, size = [], 0
    yield joined(waiting)


def _write(lines: Iterable[str]) -> None:
    sys.stdout.writelines(f"{line}\n" for line in lines)
    sys.stdout.flush()
