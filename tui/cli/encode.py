"""`hotbag encode` and `hotbag vocab`."""

import shutil
import sys

import click

from encoders import InputError, Vocabulary
from encoders.display.visible import plural
from encoders.files import export
from encoders.files.rows import SHAPES
from encoders.files.vocabularies import vocabulary_text
from tui.cli.options import Shared, shared_options, vocab_option
from tui.cli.output import progress, sentences_of, stdout, tell


@click.command()
@click.argument("file")
@vocab_option
@click.option("--as", "shape", type=click.Choice(SHAPES, False), help="Default: counts.")
@click.option(
    "--format", "format_", type=click.Choice(export.FORMATS, False), help="Default: table."
)
@click.option("-o", "--output", metavar="OUT", help="Write here; the extension picks the format.")
@shared_options("analysis", "learning", "weights", "reading")
def encode(
    shared: Shared,
    file: str,
    vocab: str | None,
    shape: str | None,
    format_: str | None,
    output: str | None,
) -> None:
    """Write the vectors of FILE (- for standard input)."""
    shape = shape or ("tfidf" if "tfidf" in shared.given else "counts")
    output = None if output == "-" else output
    format_ = format_ or (export.format_of(output) if output else "table")
    if format_ in export.MATRIX_FORMATS and not output:
        raise InputError(f"{format_} comes with its vocabulary beside it: add -o OUT.{format_}")
    vocabulary = shared.vocabulary(vocab)
    if vocabulary:
        _mention_flaws(vocabulary)
    batches = sentences_of(file, shared.reading, streams=bool(vocab) and shape != "tfidf")
    job = export.Export(batches, vocabulary, shared.settings, shape)
    with progress.shown():
        if output:
            export.write_file(job, format_, output, filter(None, (file, vocab, shared.stop_file)))
        else:
            room = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
            export.write_text(job, format_, stdout(), room)


def _mention_flaws(vocabulary: Vocabulary) -> None:
    if flawed := len(vocabulary) - len(vocabulary.known):
        slot = next(slot for slot in range(len(vocabulary)) if vocabulary.flaw(slot))
        tell(
            f'{plural(flawed, "entry")} will stay zero, such as "{vocabulary[slot][:40]}": '
            f"{vocabulary.flaw(slot)}"
        )


@click.command()
@click.argument("file")
@shared_options("analysis", "learning", "reading")
def vocab(shared: Shared, file: str) -> None:
    """Write the vocabulary learned from FILE, one entry a line."""
    with progress.shown():
        texts = [text for batch in sentences_of(file, shared.reading) for text in batch.texts]
        stdout().write(vocabulary_text(export.learn_or_explain(texts, shared.settings)))
