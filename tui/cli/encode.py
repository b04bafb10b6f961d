"""`hotbag encode`."""

import shutil
import sys

import click

from encoders import InputError, Vocabulary
from encoders.display.visible import plural
from encoders.files import export
from encoders.files.blocks import SHAPES, Export
from tui.cli.options import PATH, Shared, shared_options, vocab_option
from tui.cli.output import progress, stdout, tell


@click.command()
@click.argument("file", type=PATH)
@vocab_option
@click.option(
    "--as",
    "shape",
    type=click.Choice(SHAPES, False),
    help="Default: counts, or what a workspace says.",
)
@click.option(
    "--format", "format_", type=click.Choice(export.FORMATS, False), help="Default: table."
)
@click.option(
    "-o", "--output", type=PATH, metavar="OUT", help="Write here; the extension picks the format."
)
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
    output = None if output == "-" else output
    format_ = format_ or (export.format_of(output) if output else "table")
    if format_ in export.MATRIX_FORMATS and not output:
        raise InputError(f"{format_} comes with its vocabulary beside it: add -o OUT.{format_}")
    document = shared.open(file, vocab)
    vocabulary, shape = document.vocabulary, shape or document.settings.weighting
    if vocabulary:
        _mention_flaws(vocabulary)
    frequencies = document.fitted.frequencies if document.fitted else None
    streams = bool(vocabulary) and (shape != "tfidf" or frequencies is not None)
    job = Export(
        document.batches(streams), vocabulary, document.settings, shape, frequencies=frequencies
    )
    with progress.shown():
        if output:
            export.write_file(job, format_, output, shared.inputs(file, vocab))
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
