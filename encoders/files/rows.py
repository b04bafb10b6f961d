"""The numbers of an export, a block of rows at a time: plainly for a little text, else in bulk."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain
from typing import Any

from encoders.counting.learning import is_bulk
from encoders.errors import InputError
from encoders.files.batches import characters_in, regrouped, texts_of
from encoders.files.blocks import SMALL_BLOCK, Block, Cells, Export, learn_or_explain, tracked
from encoders.files.reading import Batch
from encoders.ids import integer_ids
from encoders.one_hot import switch_rows
from encoders.tf_idf import Frequencies, weigh
from encoders.vector import Vector
from encoders.vocabulary import Vocabulary


def blocks_of(export: Export, with_unknown: bool) -> tuple[Vocabulary, Iterator[Block]]:
    if export.vocabulary is not None and not export.vocabulary:
        raise InputError("the vocabulary has no entry")
    batches, is_large = _sized_up(export)
    # Weights always come from the matrix, as sums taken in another order differ in the last digit.
    if export.shape == "tfidf" or (is_large and export.shape != "one-hot"):
        from encoders.files.bulk_rows import in_bulk

        return in_bulk(export, batches, with_unknown)
    vocabulary = export.vocabulary or learn_or_explain(texts_of(batches), export.weighted)
    make = _switches if export.shape == "one-hot" else _bags
    return vocabulary, make(export, batches, vocabulary)


def _sized_up(export: Export) -> tuple[Iterable[Batch], bool]:
    """The batches, as a list unless they can stream; and whether they are work for arrays."""
    needs_all = export.shape == "tfidf" and export.frequencies is None
    streams = export.vocabulary is not None and not needs_all and not export.report
    batches = regrouped(export.batches, export.block)
    held, characters = [], 0
    for batch in batches:
        held.append(batch)
        characters += characters_in(batch)
        if export.report:
            export.report(0)
        if streams and is_bulk(characters):
            return chain(held, batches), True
    if not held and export.vocabulary:
        raise InputError("there is no text to encode")
    return held, is_bulk(characters)


def _bags(export: Export, batches: Iterable[Batch], vocabulary: Vocabulary) -> Iterator[Block]:
    weighted, unused = export.weighted, Frequencies({}, 0)
    for batch in tracked(batches, export):
        vocabulary.analyzer.read_ahead(batch.texts)
        bags = [vocabulary.bag(text) for text in batch.texts]
        rows = [weigh(bag.nonzero, unused, weighted) for bag in bags]
        ids = [integer_ids(t, vocabulary) for t in batch.texts] if export.shape == "ids" else None
        yield Block(batch, _cells(rows), [bag.unknown for bag in bags], ids)


def _switches(export: Export, batches: Iterable[Batch], vocabulary: Vocabulary) -> Iterator[Block]:
    for batch in regrouped(tracked(batches, export), min(export.block, SMALL_BLOCK)):
        owners: list[int] = []  # for each word, the sentence that it is in
        words: list[str] = []
        vectors: list[Vector] = []
        for at, text in enumerate(batch.texts):
            for word, vector in switch_rows(text, vocabulary):
                owners.append(at)
                words.append(word)
                vectors.append(vector)
        ids, labels = (part and [part[at] for at in owners] for part in (batch.ids, batch.labels))
        yield Block(
            Batch([batch.lines[at] for at in owners], words, ids, labels),
            _cells([vector.nonzero for vector in vectors]),
            [vector.unknown for vector in vectors],
        )


def _cells(rows: Sequence[Mapping[int, Any]]) -> Cells:
    slots = [sorted(row) for row in rows]
    values = [row[slot] for row, in_order in zip(rows, slots, strict=True) for slot in in_order]
    ends = accumulate(map(len, slots), initial=0)
    return Cells(array("q", ends), array("q", chain.from_iterable(slots)), array("q", values))
