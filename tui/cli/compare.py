"""`hotbag compare`."""

from dataclasses import replace

import click

from encoders import InputError, Vector, Vocabulary
from encoders.analysis.fitted import Fitted
from encoders.analysis.same_bag import same_bag
from encoders.display.visible import figure, visible
from encoders.files.reading import Reading
from encoders.files.text_formats import json_line
from encoders.files.workspaces import is_workspace
from encoders.settings import title
from encoders.similarity import cosine, cosine_arithmetic, euclidean
from tui.cli import options
from tui.cli.options import Shared, json_option, refuse_paths, shared_options, vocab_option
from tui.cli.output import progress, tell

_MOST_SHOWN = 20  # of a file's words


@click.command()
@click.argument("texts", nargs=2, type=options.PATH, metavar="TEXT TEXT")
@click.option("--files", is_flag=True, help="They are two files: read each as one text.")
@options.weighting_option
@vocab_option
@json_option
@shared_options("analysis", "learning", "weights", "reading")
def compare(
    shared: Shared,
    texts: tuple[str, ...],
    files: bool,
    weighting: str | None,
    vocab: str | None,
    as_json: bool,
) -> None:
    """Tell how alike two texts are.

    It goes by counts, or with --tfidf by weights.
    """
    if not files:
        refuse_paths(texts, "add --files")
        if shared.reading != Reading():
            raise InputError("options for reading a file need --files")
    elif texts == ("-", "-"):
        raise InputError("standard input can be only one of the two files")
    workspaces = [name for name in texts if files and is_workspace(name)]
    if len(workspaces) == 2 and not vocab:
        tell(f"both are counted with the vocabulary and settings of {workspaces[0]}")
    document = shared.open(next(iter(workspaces), None), vocab, weighting)
    with progress.shown():
        if files:
            texts = tuple("\n".join(replace(document, file=f).sentences().texts) for f in texts)
        vocabulary = document.vocabulary
        if vocabulary is None:
            vocabulary = Vocabulary.learn(list(texts), document.settings)
        fitted = document.fitted or Fitted.count((("", text) for text in texts), vocabulary)
        first, second = (vocabulary.bag(text) for text in texts)
    a, b = fitted.weighed(first), fitted.weighed(second)
    slots = sorted({*first.nonzero, *second.nonzero})
    in_both = [slot for slot in slots if first[slot] and second[slot]]
    unknown = list((first + second).unknown)
    if as_json:
        figures = {
            "cosine": cosine(a, b),
            "euclidean": euclidean(a, b),
            "same_bag": first == second,
        }
        words = {"shared": [vocabulary[slot] for slot in in_both], "unknown": unknown}
        print(json_line(figures | words))
        return

    most = _MOST_SHOWN if files else len(slots) + len(unknown)
    if len(slots) > most:  # those first that add most to the cosine
        slots.sort(key=lambda slot: (-a[slot] * b[slot], -a[slot] - b[slot]))
        in_both.sort(key=lambda slot: -a[slot] * b[slot])
    lines = _columns(a, b, slots, vocabulary, most)
    lines += ["", f"shared     {_listed([vocabulary[slot] for slot in in_both], most)}"]
    lines += [f"unknown    {_listed(unknown, most)}"] if unknown else []
    lines += [f"cosine     {cosine_arithmetic(a, b)}", f"distance   {euclidean(a, b):.4g}"]
    if slots and first == second:
        lines += _diagnosis(texts, vocabulary, is_given=document.vocabulary is not None)
    print("\n".join(map(visible, lines)))


def _columns(
    a: Vector, b: Vector, slots: list[int], vocabulary: Vocabulary, most: int
) -> list[str]:
    lines = [f"{'first':>7}{'second':>7}"]
    lines += [f"{figure(a[s]):>7}{figure(b[s]):>7}  {vocabulary[s]}" for s in slots[:most]]
    if len(slots) > most:
        lines.append(f"{'':14}  and {len(slots) - most:,} more")
    return lines


def _listed(words: list[str], most: int) -> str:
    more = f" and {len(words) - most:,} more" if len(words) > most else ""
    return ", ".join(words[:most]) + more or "no word"


def _diagnosis(texts: tuple[str, ...], vocabulary: Vocabulary, is_given: bool) -> list[str]:
    first, second = map(vocabulary.analyzer.terms, texts)
    found = same_bag(first, second, vocabulary.settings)
    if found is None:
        return ["", "Same words, same bag."]
    advice = ""
    if found.missing and is_given:
        advice = f" To tell them apart, add {found.missing} to the vocabulary."
    elif found.cure:
        name, (low, high) = found.cure
        advice = f" --{title(name)} {low}-{high} counts {found.missing} too."
    return ["", f"Same bag: {found.reason}.{advice}"]
