"""`hotbag why`."""

from functools import cache

import click

from encoders import InputError, Vocabulary
from encoders.analysis.explain import Explanation, explain
from encoders.counting import learning
from encoders.display.visible import plural, visible
from encoders.files.text_formats import json_line
from tui.cli.options import Shared, json_option, shared_options, vocab_option
from tui.cli.output import progress

_USES_SHOWN = 10


@click.command()
@click.argument("word")
@click.argument("file")
@vocab_option
@json_option
@shared_options("analysis", "learning", "reading")
def why(shared: Shared, word: str, file: str, vocab: str | None, as_json: bool) -> None:
    """Tell why WORD has a column, or has none."""
    if not word.strip():
        raise InputError("WORD is empty")
    document = shared.open(file, vocab)
    vocabulary = document.vocabulary
    with progress.shown():
        batches = document.batches()
        lines = [pair for batch in batches for pair in zip(batch.lines, batch.texts, strict=True)]
        settings = document.settings
        tally = cache(lambda: learning.tally([text for _, text in lines], settings))
        if vocabulary is None:
            vocabulary = Vocabulary.from_tally(
                tally(), learning.choose(tally(), settings), settings
            )
        found = explain(word, lines, settings, vocabulary.known.get, None if vocab else tally)
    print(json_line(_as_json(found)) if as_json else "\n".join(map(visible, _as_lines(found))))


def _as_json(found: Explanation) -> dict[str, object]:
    return {
        "word": found.word,
        "in_vocabulary": found.slot is not None,
        "reason": found.reason,
        "index": found.slot,
        "stages": dict(found.stages),
        "count": found.uses.count,
        "sentences": found.uses.sentences,
        "uses": [{"line": u.line, "context": "".join(u.context(30))} for u in found.uses.first],
    }


def _as_lines(found: Explanation) -> list[str]:
    lines = [f"{stage:>18}  {result}" for stage, result in found.stages]
    lines += ["", found.reason]
    if found.uses.count:
        lines += ["", f"{found.uses}:"]
    for use in found.uses.first[:_USES_SHOWN]:
        before, word, after = use.context(30)
        lines.append(f"{use.line:7}  {before:>30}[{word}]{after}")
    if (more := found.uses.count - _USES_SHOWN) > 0:
        lines.append(f"{'':7}  and {plural(more, 'more use')}")
    return lines
