"""`hotbag fit`."""

from pathlib import Path

import click

from encoders import InputError
from encoders.analysis.fitted import Fitted
from encoders.display.visible import plural
from encoders.files import workspaces
from encoders.files.atomic import refuse_inputs
from encoders.files.fitted import save
from tui.cli.examples import sentences_with_any_labels
from tui.cli.options import PATH, Shared, shared_options, vocab_option, weighting_option
from tui.cli.output import progress, tell


@click.command()
@click.argument("train", type=PATH)
@click.option("-o", "--output", type=PATH, required=True, metavar="OUT.hotbag", help="Write here.")
@weighting_option
@vocab_option
@shared_options("analysis", "learning", "weights", "classifier", "reading")
def fit(shared: Shared, train: str, output: str, weighting: str | None, vocab: str | None) -> None:
    """Count TRAIN once, to use on other texts later.

    OUT holds the settings, the vocabulary and its frequencies, and a classifier if TRAIN has
    labels, but no sentence. Give it to classify as TRAIN, or to any command as --vocab.
    """
    if not Path(output).suffix and Path(output).name not in ("", "-"):
        output += workspaces.SUFFIX
    if not workspaces.is_workspace(output):
        raise InputError(f"{output}: end the name in {workspaces.SUFFIX}")
    refuse_inputs([output], shared.inputs(train, vocab))
    document = shared.open(train, vocab, weighting)
    with progress.shown():
        _, texts, _, labels = sentences_with_any_labels(train, shared.reading)
        fitted = Fitted.fit(texts, labels, document.settings, document.vocabulary)
        save(fitted, output)
    counted = f"{plural(len(fitted.vocabulary), 'entry')} from {plural(len(texts), 'sentence')}"
    sorts = "no labels, so no classifier"
    if model := fitted.classifier:
        examples = sum(model.examples.values())
        sorts = f"a classifier of {len(model.examples):,} labels from {examples:,} examples"
    tell(f"wrote {output}: {counted}; {sorts}")
