"""`hotbag embed`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from encoders import InputError, Vocabulary
from encoders.counting.analyzer import analyzer_for
from encoders.display.visible import plural
from encoders.files.atomic import refuse_inputs, replacing
from encoders.files.text_formats import json_line
from tui.cli.options import PATH, Shared, json_option, shared_options
from tui.cli.output import progress, stdout, tell

if TYPE_CHECKING:
    from encoders.matrix.word_vectors import WordVectors

_OTHER_FORMATS = (".bin", ".csv", ".gz", ".hotbag", ".json", ".jsonl", ".mtx", ".npy", ".npz")


@click.command()
@click.argument("file", type=PATH)
@click.option(
    "-o", "--output", type=PATH, metavar="OUT.vec", help="Write them in word2vec's text format."
)
@click.option("--near", metavar="WORD", help="List the words nearest to this one.")
@click.option("--top", metavar="N", type=click.IntRange(1), default=10, help="Default: 10 words.")
@json_option
@shared_options("meaning", "analysis", "merges", "reading")
def embed(
    shared: Shared, file: str, output: str | None, near: str | None, top: int, as_json: bool
) -> None:
    """Learn word vectors from the company that words keep in FILE."""
    if not output and near is None:
        raise InputError("add -o OUT.vec to write the vectors, or --near WORD to see its nearest")
    if near is None and as_json:
        raise InputError("--json is for --near WORD. The vectors are in word2vec's text format")
    if near is not None and output == "-":
        raise InputError("--near and -o - would both write to standard output")
    if output and Path(output).suffix.lower() in _OTHER_FORMATS:
        raise InputError(f"{output} names another format than word2vec's text. Use OUT.vec")
    if output and output != "-":
        refuse_inputs([output], shared.inputs(file))
    from encoders.matrix.word_vectors import learn_vectors

    document = shared.open(file, None)
    settings = document.settings
    with progress.shown():
        texts = document.sentences().texts
        analyzer = analyzer_for(settings)
        if analyzer.follows_entries:
            analyzer = (document.vocabulary or Vocabulary.learn(texts, settings)).analyzer
        vectors = learn_vectors(texts, analyzer, settings.window, settings.dimensions)
        _mention_gaps(vectors, settings.dimensions if "dimensions" in shared.given else 0)
        if near is not None:
            _list_nearest(vectors, near, top, as_json)
        if output:
            _write(vectors, output)


def _mention_gaps(vectors: WordVectors, wanted_dimensions: int) -> None:
    company, dimensions = vectors.company, vectors.table.shape[1]
    if company.rare:
        tell(f"left out {plural(company.rare, 'word')} seen fewer than {company.fewest} times")
    if not vectors.has_direction.any():
        raise InputError("there is nothing to learn from: no two words stand beside each other")
    if lonely := int((~vectors.has_direction).sum()):
        tell(f"left out {plural(lonely, 'word')} with too little company for a vector")
    if dimensions < wanted_dimensions:
        tell(f"so small a text gives only {plural(dimensions, 'dimension')}")


def _list_nearest(vectors: WordVectors, word: str, count: int, as_json: bool) -> None:
    nearest, doubt = vectors.nearest(word, count), vectors.doubt(word)
    if nearest is None:
        raise InputError(f'"{word}" {doubt}')
    if doubt:
        tell(f'"{word}" {doubt}')
    for other, cosine in nearest:
        found = {"word": other, "cosine": round(cosine, 6) + 0.0}
        line = json_line(found) if as_json else f"{cosine:z6.3f}  {other}"
        stdout().write(line + "\n")


def _write(vectors: WordVectors, path: str) -> None:
    from encoders.files.word2vec import word2vec_text

    if path == "-":
        for part in word2vec_text(vectors):
            stdout().write(part)
        return
    with replacing(path) as file:
        file.writelines(part.encode() for part in word2vec_text(vectors))
