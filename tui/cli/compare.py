"""`hotbag compare`."""

import click

from encoders import Vocabulary, bag_of_words
from encoders.display.visible import figure, visible
from encoders.files.text_formats import json_line
from encoders.similarity import cosine, cosine_arithmetic, euclidean
from encoders.tf_idf import tf_idf
from tui.cli.options import Shared, json_option, shared_options, vocab_option


@click.command()
@click.argument("texts", nargs=2, metavar="TEXT TEXT")
@vocab_option
@json_option
@shared_options("analysis", "learning", "weights")
def compare(shared: Shared, texts: tuple[str, str], vocab: str | None, as_json: bool) -> None:
    """Tell how alike two texts are.

    It goes by counts, or with --tfidf by weights.
    """
    vocabulary = shared.vocabulary(vocab)
    if vocabulary is None:
        vocabulary = Vocabulary.learn(texts, shared.settings)
    bags = [bag_of_words(text, vocabulary) for text in texts]
    a, b = tf_idf(bags, shared.settings.tfidf) if "tfidf" in shared.given else bags
    slots = sorted({*bags[0].nonzero, *bags[1].nonzero})
    in_both = [vocabulary[slot] for slot in slots if bags[0][slot] and bags[1][slot]]
    unknown = list((bags[0] + bags[1]).unknown)
    same_bag = bags[0] == bags[1]
    if as_json:
        figures = {"cosine": cosine(a, b), "euclidean": euclidean(a, b), "same_bag": same_bag}
        print(json_line({**figures, "shared": in_both, "unknown": unknown}))
        return
    lines = [f"{'first':>7}{'second':>7}"]
    lines += [f"{figure(a[slot]):>7}{figure(b[slot]):>7}  {vocabulary[slot]}" for slot in slots]
    lines += ["", f"shared     {', '.join(in_both) or 'no word'}"]
    lines += [f"unknown    {', '.join(unknown)}"] if unknown else []
    lines += [f"cosine     {cosine_arithmetic(a, b)}", f"distance   {euclidean(a, b):.4g}"]
    if same_bag and slots and texts[0] != texts[1]:
        lines += ["", "The same bag: word order is gone. --ngrams 1-2 counts word pairs too."]
    print("\n".join(map(visible, lines)))
