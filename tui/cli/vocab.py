"""`hotbag vocab`."""

import sys
from collections.abc import Iterator
from math import isfinite

import click

from encoders import InputError, Vocabulary
from encoders.analysis.figures import WordFigures, census, term_counts, word_figures
from encoders.analysis.fitted import Fitted
from encoders.counting.labels import label_key
from encoders.display.visible import plural, visible
from encoders.display.width import width_of
from encoders.files.blocks import learn_or_explain
from encoders.files.text_formats import json_line
from encoders.files.vocabularies import vocabulary_text
from tui.cli.document import Document
from tui.cli.options import PATH, Shared, json_option, shared_options, vocab_option
from tui.cli.output import progress, stdout, tell

_WIDEST = 30


@click.command()
@click.argument("file", type=PATH)
@click.option("--counts", is_flag=True, help="Add each entry's count, sentences and idf.")
@json_option
@vocab_option
@shared_options("analysis", "learning", "weights", "classifier", "reading")
def vocab(shared: Shared, file: str, counts: bool, as_json: bool, vocab: str | None) -> None:
    """Write the vocabulary of FILE, one entry a line.

    With labels, --counts and --json add the label that each entry favours, and its lead: the
    logarithm of how many times likelier that label is to use it than the next.
    """
    if counts and as_json:
        raise InputError("use --counts or --json, not both")
    document = shared.open(file, vocab)
    with progress.shown():
        if not (counts or as_json):
            stdout().write(vocabulary_text(_vocabulary(document)))
            return
        fitted = _count(document, with_census=counts)
    lines = _as_json(fitted) if as_json else _as_table(fitted)
    sys.stdout.writelines(f"{line}\n" for line in lines)


def _vocabulary(document: Document) -> Vocabulary:
    if document.vocabulary is None:
        return learn_or_explain(document.sentences().texts, document.settings)
    return document.vocabulary


def _count(document: Document, with_census: bool) -> Fitted:
    if document.fitted and not document.holds_sentences:
        return document.fitted
    _, texts, _, labels = document.sentences()
    if len({label_key(label) for label in set(labels or ())} - {""}) < 2:
        labels = None
    fitted = Fitted.fit(texts, labels, document.settings, document.vocabulary)
    if with_census:
        tokens, types, once = census(term_counts(texts, fitted.vocabulary.analyzer))
        tell(f"{plural(tokens, 'token')}, {plural(types, 'type')}, {once:,} seen once")
    return fitted


def _figures(fitted: Fitted) -> Iterator[tuple[str, WordFigures]]:
    vocabulary, formula = fitted.vocabulary, fitted.settings.tfidf
    keys = {slot: key for key, slot in vocabulary.known.items()}
    for slot, entry in enumerate(vocabulary):
        key = keys.get(slot, "")  # no sentence holds an entry that cannot count
        yield (
            entry,
            word_figures(key, fitted.counts, fitted.frequencies, formula, fitted.classifier),
        )


def _as_json(fitted: Fitted) -> Iterator[str]:
    for entry, (uses, docs, idf, label, lead) in _figures(fitted):
        record = {"entry": entry, "count": uses, "docs": docs, "idf": idf}
        if fitted.classifier:
            record |= {"label": label, "lead": lead if isfinite(lead) else None}
        yield json_line(record)


def _as_table(fitted: Fitted) -> Iterator[str]:
    """Aligned under a header for people, and between tabs for programs."""
    columns = 6 if fitted.classifier else 4
    rows = [
        [visible(entry), str(uses), str(docs), f"{idf:.3f}", visible(label or ""), f"{lead:.3f}"]
        for entry, (uses, docs, idf, label, lead) in _figures(fitted)
    ]
    if not sys.stdout.isatty():
        yield from ("\t".join(row[:columns]) for row in rows)
        return
    rows.insert(0, ["entry", "count", "docs", "idf", "label", "lead"])
    widths = [min(_WIDEST, max(width_of(row[at]) for row in rows)) for at in range(columns)]
    for row in rows:
        gaps = [" " * (width - width_of(cell)) for width, cell in zip(widths, row, strict=False)]
        yield "  ".join([row[0] + gaps[0], *map(str.__add__, gaps[1:], row[1:], strict=True)])
