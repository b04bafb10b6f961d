"""`hotbag tokens`."""

import click

from encoders import Vocabulary
from encoders.display.visible import visible
from encoders.files.text_formats import json_line
from encoders.ids import integer_ids
from encoders.text.pretrained import MODELS
from tui.cli.options import Shared, json_option, refuse_paths, shared_options, vocab_option


@click.command()
@click.argument("text")
@vocab_option
@json_option
@shared_options("analysis", "learning")
def tokens(shared: Shared, text: str, vocab: str | None, as_json: bool) -> None:
    """Cut TEXT into tokens, and give their IDs.

    An ID is a slot of the vocabulary, from 1, and 0 is unknown. Without --vocab, the vocabulary
    is learned from TEXT. gpt2 and bert have their own IDs.
    """
    refuse_paths([text], "use hotbag encode FILE --as ids")
    document = shared.open(None, vocab)
    vocabulary = document.vocabulary
    if vocabulary is None and document.settings.tokenizer in MODELS:
        vocabulary = Vocabulary([], document.settings)  # the model has its own IDs
    elif vocabulary is None:
        vocabulary = Vocabulary.learn([text], document.settings)
    words, ids = vocabulary.analyzer.words(text), integer_ids(text, vocabulary)
    if as_json:
        print(json_line({"tokens": words, "ids": ids}))
        return
    for word, id_ in zip(words, ids, strict=True):
        print(f"{id_:6}  {visible(word)}")
