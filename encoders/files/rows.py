"""The rows of an export, one sentence at a time, so that any amount can stream."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import repeat
from typing import NamedTuple

from encoders.bag_of_words import bag_of_words
from encoders.files.sentences import Batch
from encoders.ids import integer_ids
from encoders.one_hot import switch_rows
from encoders.tf_idf import Frequencies, frequencies, weigh
from encoders.vector import Vector
from encoders.vocabulary import Vocabulary

SHAPES = ("counts", "binary", "tfidf", "one-hot", "ids")
Track = Callable[[list[Batch]], Iterable[Batch]]  # goes through batches, and may show progress


class Encoded(NamedTuple):
    about: dict[str, int | str]  # its line, and its ID and label if it has them
    text: str  # the sentence; for a switch row, the word
    vector: Vector
    ids: list[int] | None = None


def abouts(batch: Batch) -> Iterator[dict[str, int | str]]:
    ids, labels = batch.ids or repeat(None), batch.labels or repeat(None)
    for line, id_, label in zip(batch.lines, ids, labels, strict=False):
        about: dict[str, int | str] = {"line": line}
        if id_ is not None:
            about["id"] = id_
        if label is not None:
            about["label"] = label
        yield about


def rows_of(
    batches: Iterable[Batch], vocabulary: Vocabulary, shape: str, track: Track = iter
) -> Iterator[Encoded]:
    corpus = Frequencies({}, 0)
    if shape == "tfidf":  # the one shape that must see every sentence before it writes the first
        kept = list(batches)
        corpus = frequencies(bag_of_words(t, vocabulary) for b in track(kept) for t in b.texts)
        batches = track(kept)
    weighted = replace(vocabulary.settings, weighting=shape if shape in SHAPES[:3] else "counts")
    for batch in batches:
        vocabulary.analyzer.read_ahead(batch.texts)
        for about, text in zip(abouts(batch), batch.texts, strict=True):
            if shape == "one-hot":
                yield from (Encoded(about, *row) for row in switch_rows(text, vocabulary))
                continue
            bag = bag_of_words(text, vocabulary)
            if weighted.weighting != "counts":
                bag = Vector(bag.size, weigh(bag.nonzero, corpus, weighted), bag.unknown)
            yield Encoded(
                about, text, bag, integer_ids(text, vocabulary) if shape == "ids" else None
            )
