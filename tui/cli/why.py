"""`hotbag why`."""

from dataclasses import replace
from functools import cache
from shlex import quote

import click

from encoders import InputError, Vocabulary
from encoders.analysis.explain import Explanation, explain
from encoders.analysis.fitted import Fitted
from encoders.analysis.uses import Uses
from encoders.counting import learning
from encoders.display.visible import plural, visible
from encoders.files.reading import Batch
from encoders.files.text_formats import json_line
from encoders.settings import OPTIONS, title
from tui.cli.options import PATH, Shared, json_option, shared_options, vocab_option
from tui.cli.output import progress

_USES_SHOWN = 10
_CUTS = ("min_docs", "max_share", "max_words")


@click.command()
@click.argument("word")
@click.argument("file", type=PATH)
@vocab_option
@json_option
@shared_options("analysis", "learning", "reading")
def why(shared: Shared, word: str, file: str, vocab: str | None, as_json: bool) -> None:
    """Tell why WORD has a column, or has none."""
    if not word.strip():
        raise InputError("WORD is empty")
    document = shared.open(file, vocab)
    with progress.shown():
        rows = document.sentences() if document.holds_sentences else Batch([], [])
        lines, settings = list(zip(rows.lines, rows.texts, strict=True)), document.settings
        tally = cache(lambda: learning.tally(rows.texts, settings))
        vocabulary = document.vocabulary
        if vocabulary is None:
            chosen = learning.choose(tally(), settings)
            vocabulary = Vocabulary.from_tally(tally(), chosen, settings)
        asks_about_cuts = any(OPTIONS[name].group == "learning" for name in shared.given)
        cuts = tally if document.is_learned or (asks_about_cuts and not document.fitted) else None
        found = explain(word, lines, settings, vocabulary.known.get, cuts, document.is_learned)
    if document.fitted:
        found = _of_fitted(found, document.fitted, document.holds_sentences)
    print(json_line(_as_json(found)) if as_json else "\n".join(map(visible, _as_lines(found))))


def _of_fitted(found: Explanation, fitted: Fitted, has_text: bool) -> Explanation:
    """Its vocabulary cannot change, and what it left out was not kept."""
    if found.slot is not None and not has_text:
        key = fitted.vocabulary.entry_keys[found.slot]
        uses = Uses(fitted.counts.get(str(key), 0), fitted.frequencies.df.get(key, 0))
        return replace(found, uses=uses)
    if found.cure:
        option = f"--{title(found.cure.setting)} {quote(found.cure.value)}"
        return replace(
            found, reason=f"{found.reason} Fit again with {option} to keep it.", cure=None
        )
    if found.slot is not None or found.stages[-1][0] != "vocabulary":
        return found
    settings = fitted.settings
    cuts = [name for name in settings.changed("learning") if name in _CUTS]
    words = len(fitted.vocabulary.analyzer.terms(found.word))
    if not settings.ngrams[0] <= words <= settings.ngrams[1]:
        cuts = ["ngrams"]
    options = " and ".join(f"--{title(name)} {settings.shown(name)}" for name in cuts)
    cause = f" It was fitted with {options}, which may have left it out." if cuts else ""
    return replace(found, reason=f"The fitted vocabulary has no entry for it.{cause}")


def _as_json(found: Explanation) -> dict[str, object]:
    return {
        "word": found.word,
        "in_vocabulary": found.slot is not None,
        "reason": found.advice,
        "index": found.slot,
        "stages": dict(found.stages),
        "count": found.uses.count,
        "sentences": found.uses.sentences,
        "uses": [{"line": u.line, "context": "".join(u.context(30))} for u in found.uses.first],
    }


def _as_lines(found: Explanation) -> list[str]:
    lines = [f"{stage:>18}  {result}" for stage, result in found.stages]
    lines += ["", found.advice]
    if found.uses.count:
        lines += ["", f"{found.uses}{':' if found.uses.first else '.'}"]
    for use in found.uses.first[:_USES_SHOWN]:
        before, word, after = use.context(30)
        lines.append(f"{use.line:7}  {before:>30}[{word}]{after}")
    if found.uses.first and (more := found.uses.count - _USES_SHOWN) > 0:
        lines.append(f"{'':7}  and {plural(more, 'more use')}")
    return lines
