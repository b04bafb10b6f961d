"""`hotbag search`."""

import click

from encoders import InputError
from encoders.analysis.search import RANKS, search_texts
from encoders.display.visible import visible
from encoders.files.text_formats import json_line
from tui.cli.options import PATH, Shared, json_option, shared_options, vocab_option
from tui.cli.output import progress, tell

_SHOWN = 200  # characters of a text


@click.command()
@click.argument("query")
@click.argument("file", type=PATH)
@click.option(
    "--rank",
    type=click.Choice(RANKS, False),
    help="By BM25, or by the cosine of TF-IDF weights or of counts. Default: bm25.",
)
@click.option("--top", type=click.IntRange(1), default=10, metavar="N", help="Default: 10.")
@vocab_option
@json_option
@shared_options("analysis", "learning", "weights", "reading")
def search(
    shared: Shared,
    query: str,
    file: str,
    rank: str | None,
    top: int,
    vocab: str | None,
    as_json: bool,
) -> None:
    """Find the texts of FILE that match QUERY best."""
    if not query.strip():
        raise InputError("QUERY is empty")
    rank = rank or ("tfidf" if "tfidf" in shared.given else "bm25")
    document = shared.open(file, vocab)
    with progress.shown():
        rows = document.sentences()
        if not rows.texts:
            raise InputError("there is no text to search")
        known = document.fitted or document.vocabulary
        vocabulary, hits = search_texts(query, rows.texts, document.settings, known, rank, top)
    if unknown := vocabulary.bag(query).unknown:
        tell(f"not in the vocabulary: {', '.join(unknown)}")
    if not hits:
        tell("no text matches")
    for row, score, earned in hits:
        words = {vocabulary[vocabulary.known[key]]: part for key, part in earned.items()}
        line, text = rows.lines[row], rows.texts[row]
        about = {
            name: cells[row] for name, cells in (("id", rows.ids), ("label", rows.labels)) if cells
        }
        if as_json:
            print(json_line({"line": line, "score": score, "text": text, **about, "words": words}))
            continue
        shown = " | ".join([*about.values(), text[:_SHOWN] + "..." * (len(text) > _SHOWN)])
        print(visible(f"{score:.3f}  line {line}: {shown}"))
        print(visible("    " + ", ".join(f"{word} {part:.3f}" for word, part in words.items())))
