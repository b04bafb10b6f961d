"""What `hotbag classify` prints: verdicts, the telling words, and how well it did in a test."""

from collections.abc import Iterator
from math import isfinite

from encoders.analysis.evaluation import Confusion, copies, judge, said
from encoders.analysis.fitted import Fitted
from encoders.display.visible import plural, visible
from encoders.display.width import width_of
from encoders.files.reading import Batch
from encoders.files.text_formats import json_line
from encoders.naive_bayes import Verdict
from tui.cli.examples import picked

_SQUARE_IN_TEXT = 12  # labels; with more, a cell for every pair would swamp the rest
_SQUARE_IN_JSON = 100


def of_texts(fitted: Fitted, texts: list[str], as_json: bool) -> Iterator[str]:
    for text, verdict in zip(texts, fitted.verdicts(texts), strict=True):
        if as_json:
            yield json_line({"text": text, **_record(verdict, fitted)})
        else:
            yield visible(f"{said(verdict)} {verdict.probabilities[verdict.label]:.1%}  {text}")
            yield _because(verdict, fitted)


def of_rows(fitted: Fitted, rows: Batch, as_json: bool) -> Iterator[str]:
    """A line for each row."""
    if as_json:
        for row, verdict in enumerate(fitted.verdicts(rows.texts)):
            yield json_line({**_about(rows, row), **_record(verdict, fitted)})
        return
    for row, (label, sure) in enumerate(fitted.answers(rows.texts)):
        id_ = f"{visible(rows.ids[row])}\t" if rows.ids else ""
        yield f"{visible(label)}\t{sure:.1%}\t{id_}{visible(rows.texts[row])}"


def summary(fitted: Fitted, as_json: bool) -> Iterator[str]:
    model = fitted.model
    telling = {
        label: list(map(fitted.entry, model.telling_words(label, 10))) for label in model.examples
    }
    if as_json:
        yield json_line({"examples": model.examples, "telling_words": telling})
        return
    for label, words in telling.items():
        yield visible(f"{label} ({plural(model.examples[label], 'example')}): {', '.join(words)}")


def report(
    fitted: Fitted, trained: Batch | None, unseen: Batch, with_errors: bool, as_json: bool
) -> Iterator[str]:
    answers = [label for label, _ in fitted.answers(unseen.texts)]
    table = judge(fitted.model, zip(range(len(answers)), unseen.labels or (), answers, strict=True))
    copied = copies(unseen.texts, trained.texts) if trained else None
    truths = {row: truth for (truth, _), rows in table.rows.items() for row in rows}
    mistakes = table.mistakes if with_errors else []
    wrong = zip(mistakes, fitted.verdicts(picked(unseen, mistakes).texts), strict=True)
    if as_json:
        errors = [
            _about(unseen, row)
            | {"label": truths[row], "verdict": said(verdict), "words": _words(verdict, fitted)}
            for row, verdict in wrong
        ]
        yield json_line(_figures(table, copied) | ({"errors": errors} if with_errors else {}))
        return
    yield f"accuracy  {table.accuracy:.2%}  ({table.right:,} of {table.tested:,} right)"
    yield f'baseline  {table.baseline:.2%}  (always "{visible(table.majority)}")'
    if copied is not None:
        yield f"copies    {copied:,} of the {table.tested:,} have an exact copy in training"
    yield ""
    yield from _table(table)
    for row, verdict in wrong:
        place = f"line {unseen.lines[row]}" + (f" ({unseen.ids[row]})" if unseen.ids else "")
        mistake = f"{truths[row]}, but said {said(verdict)}"
        yield from ("", visible(f"{place}: {mistake}: {unseen.texts[row][:200]}"))
        yield _because(verdict, fitted)


def _about(rows: Batch, row: int) -> dict[str, object]:
    id_ = {"id": rows.ids[row]} if rows.ids else {}
    return {"line": rows.lines[row], **id_, "text": rows.texts[row]}


def _record(verdict: Verdict, fitted: Fitted) -> dict[str, object]:
    return {
        "label": verdict.label if verdict.is_decided else None,
        "probabilities": verdict.probabilities,
        "words": _words(verdict, fitted),
    }


def _words(verdict: Verdict, fitted: Fitted) -> dict[str, float | None]:
    """JSON has no infinity, which is the push of a word that rules a label out."""
    return {fitted.entry(k): push if isfinite(push) else None for k, push in verdict.pushes.items()}


def _because(verdict: Verdict, fitted: Fitted) -> str:
    if not verdict.is_decided:
        return "    with no smoothing, every label is ruled out by a word that it never used"
    strongest = list(verdict.pushes.items())[:6]
    words = ", ".join(f"{fitted.entry(key)} {push:+.1f}" for key, push in strongest)
    return visible(f"    {words or 'no known word, so this is only the prior'}")


def _figures(table: Confusion, copied: int | None) -> dict[str, object]:
    labels = table.labels
    cells = dict.fromkeys(labels if len(labels) <= _SQUARE_IN_JSON else (), 0)
    confusion = {label: cells.copy() for label in labels}
    for (truth, verdict), count in table.counts.items():
        confusion[truth][verdict] = count
    return {
        "accuracy": table.accuracy,
        "right": table.right,
        "tested": table.tested,
        "baseline": table.baseline,
        "copies": copied,
        "precision": {label: table.precision(label) for label in labels},
        "recall": {label: table.recall(label) for label in labels},
        "f1": {label: table.f1(label) for label in labels},
        "confusion": confusion,
    }


def _table(table: Confusion) -> Iterator[str]:
    names = {label: visible(label) for label in table.labels}
    width = max(map(width_of, [*names.values(), "truly"]))
    if len(names) <= _SQUARE_IN_TEXT:
        heads = {label: f"  said {name}" for label, name in names.items()}
        head = "".join(heads.values())
        rests = {
            truth: "".join(f"{table.counts[truth, to]:{width_of(heads[to])},}" for to in names)
            for truth in names
        }
    else:
        head, rests = "  most often mistaken for", {}
        for (truth, verdict), count in table.counts.most_common():
            if truth != verdict:
                rests.setdefault(truth, f"  {names[verdict]} ({count:,})")
    yield f"{'truly':{width}}  precision   recall       F1{head}"
    for label, name in names.items():
        shares = table.precision(label), table.recall(label), table.f1(label)
        figures = "".join(f"{'-' if share is None else f'{share:.1%}':>9}" for share in shares)
        yield f"{name}{' ' * (width - width_of(name))}  {figures}{rests.get(label, '')}"
