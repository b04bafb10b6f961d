"""`hotbag classify`."""

from collections.abc import Iterator
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

import click

from encoders import InputError, Vocabulary
from encoders.analysis.evaluation import hold_out, judge
from encoders.counting.analyzer import reading_ahead
from encoders.counting.labels import label_key
from encoders.counting.matching import bag_by_key
from encoders.display.visible import plural, visible
from encoders.files.export import learn_or_explain
from encoders.files.sentences import is_table
from encoders.files.text import name_of
from encoders.files.text_formats import json_line
from encoders.naive_bayes import Bag, NaiveBayes, Verdict
from tui.cli.options import Shared, json_option, shared_options, vocab_option
from tui.cli.output import progress, sentences_of, tell

_SHARE = click.FloatRange(0, 1, min_open=True, max_open=True)


class Example(NamedTuple):
    line: int
    label: str
    text: str


@click.command()
@click.argument("train")
@click.argument("texts", nargs=-1, metavar="[TEXT]...")
@click.option("--test", metavar="FILE", help="Judge it on this labelled file.")
@click.option("--holdout", type=_SHARE, metavar="0.2", help="Judge it on this share of TRAIN.")
@click.option("--seed", default=0, metavar="N", help="Which rows --holdout picks. Default: 0.")
@click.option("--errors", is_flag=True, help="List the wrong verdicts, and the words behind them.")
@vocab_option
@json_option
@shared_options("analysis", "learning", "reading")
def classify(
    shared: Shared,
    train: str,
    texts: tuple[str, ...],
    test: str | None,
    holdout: float | None,
    seed: int,
    errors: bool,
    vocab: str | None,
    as_json: bool,
) -> None:
    """Sort texts by naive Bayes, trained on a labelled file.

    TRAIN is a table with a column named label (or use --label), or a text of lines such as
    "spam | win a prize".
    """
    if test and holdout:
        raise InputError("use --test or --holdout, not both")
    if errors and not (test or holdout):
        raise InputError("--errors needs --test or --holdout")
    with progress.shown():
        examples = _examples(train, shared)
        unseen = _examples(test, shared) if test else []
        if holdout:
            held = hold_out([example.label for example in examples], holdout, seed)
            if not held:
                raise InputError(f"--holdout {holdout} leaves no row to test on")
            unseen = [examples[row] for row in sorted(held)]
            examples = [example for row, example in enumerate(examples) if row not in held]
        vocabulary = shared.vocabulary(vocab)
        if vocabulary is None:
            vocabulary = learn_or_explain([example.text for example in examples], shared.settings)
        model = NaiveBayes.train((e.label, bag) for e, bag in _bags(examples, vocabulary))
        results = [(e, model.classify(bag)) for e, bag in _bags(unseen, vocabulary)]

    lines = []
    for text in texts:
        lines += _verdict(text, model.classify(bag_by_key(text, vocabulary)), vocabulary, as_json)
    if results:
        lines += _report(model, results, vocabulary, errors, as_json)
    for line in lines or _summary(model, vocabulary, as_json):
        print(visible(line))


def _examples(path: str, shared: Shared) -> list[Example]:
    reading = replace(shared.reading, label=shared.reading.label or "label")
    rows = [
        Example(*row)
        for batch in sentences_of(path, reading)
        for row in zip(batch.lines, batch.labels or (), batch.texts, strict=True)
    ]
    labelled = [row for row in rows if row.label.strip()]
    if not labelled:
        form = "" if is_table(path, reading) else ' Write "spam | win a prize", or use --column'
        raise InputError(f"{name_of(path)} has no labelled row.{form}")
    if skipped := len(rows) - len(labelled):
        tell(f"{name_of(path)}: left out {plural(skipped, 'row')} with no label")
    return labelled


def _bags(examples: list[Example], vocabulary: Vocabulary) -> Iterator[tuple[Example, Bag]]:
    for example in reading_ahead(examples, attrgetter("text"), vocabulary.analyzer):
        yield example, bag_by_key(example.text, vocabulary)


def _pushes(verdict: Verdict, vocabulary: Vocabulary) -> dict[str, float]:
    return {vocabulary[vocabulary.known[key]]: push for key, push in verdict.pushes.items()}


def _because(verdict: Verdict, vocabulary: Vocabulary) -> str:
    strongest = list(_pushes(verdict, vocabulary).items())[:6]
    words = ", ".join(f"{word} {push:+.1f}" for word, push in strongest)
    return f"    {words or 'no known word, so this is only the prior'}"


def _verdict(text: str, verdict: Verdict, vocabulary: Vocabulary, as_json: bool) -> list[str]:
    if as_json:
        record = {"text": text, "label": verdict.label, "probabilities": verdict.probabilities}
        return [json_line({**record, "words": _pushes(verdict, vocabulary)})]
    sure = verdict.probabilities[verdict.label]
    return [f"{verdict.label} {sure:.1%}  {text}", _because(verdict, vocabulary)]


def _summary(model: NaiveBayes, vocabulary: Vocabulary, as_json: bool) -> list[str]:
    telling = {
        label: [vocabulary[vocabulary.known[key]] for key in model.telling_words(label, 10)]
        for label in model.examples
    }
    if as_json:
        return [json_line({"examples": model.examples, "telling_words": telling})]
    return [
        f"{label} ({plural(model.examples[label], 'example')}): {', '.join(words)}"
        for label, words in telling.items()
    ]


def _report(
    model: NaiveBayes,
    results: list[tuple[Example, Verdict]],
    vocabulary: Vocabulary,
    list_errors: bool,
    as_json: bool,
) -> list[str]:
    spelled = {label_key(label): label for label in model.examples}
    results = [
        (e._replace(label=spelled.setdefault(label_key(e.label), e.label.strip())), verdict)
        for e, verdict in results
    ]
    table = judge(model, ((e.line, e.label, verdict.label) for e, verdict in results))
    majority = max(model.examples, key=model.examples.__getitem__)
    wrong = [(e, verdict) for e, verdict in results if list_errors and e.label != verdict.label]
    labels = table.labels
    if as_json:
        report = {
            "accuracy": table.accuracy,
            "right": table.right,
            "tested": len(results),
            "baseline": table.baseline,
            "precision": {label: table.precision(label) for label in labels},
            "recall": {label: table.recall(label) for label in labels},
            "confusion": {a: {b: table.counts[a, b] for b in labels} for a in labels},
        }
        errors = [
            {**e._asdict(), "verdict": v.label, "words": _pushes(v, vocabulary)} for e, v in wrong
        ]
        return [json_line(report | ({"errors": errors} if list_errors else {}))]

    width = max(len(label) for label in [*labels, "truly"]) + 7
    lines = [
        f"accuracy  {table.accuracy:.2%}  ({table.right:,} of {len(results):,} right)",
        f'baseline  {table.baseline:.2%}  (always "{majority}")',
        "",
        f"{'truly':{width - 7}}  precision   recall"
        + "".join(f"{'said ' + label:>{width}}" for label in labels),
    ]
    for label in labels:
        shares = (table.precision(label), table.recall(label))
        precision, recall = ("-" if share is None else f"{share:.1%}" for share in shares)
        said = "".join(f"{table.counts[label, other]:{width},}" for other in labels)
        lines.append(f"{label:{width - 7}}{precision:>11}{recall:>9}{said}")
    for example, verdict in wrong:
        heading = f"line {example.line}: {example.label}, but said {verdict.label}"
        lines += ["", f"{heading}: {example.text[:200]}", _because(verdict, vocabulary)]
    return lines
