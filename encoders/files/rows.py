"""The numbers of an export, a block of rows at a time. Every format is written from these."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, chain
from typing import Any, NamedTuple

from encoders.counting.learning import is_bulk, tally, why_nothing
from encoders.errors import InputError
from encoders.files.batches import characters_in, regrouped, texts_of
from encoders.files.reading import Batch
from encoders.ids import integer_ids
from encoders.one_hot import switch_rows
from encoders.settings import OPTIONS, Settings
from encoders.tf_idf import Frequencies, weigh
from encoders.vector import Vector
from encoders.vocabulary import Vocabulary

SHAPES = ("counts", "binary", "tfidf", "one-hot", "ids")
SMALL_BLOCK = 50_000  # characters; between two of these, a thread can give way to typing


@dataclass(frozen=True)
class Export:
    batches: Iterable[Batch]
    vocabulary: Vocabulary | None  # None learns one from the sentences
    settings: Settings
    shape: str = "counts"
    frequencies: Frequencies | None = None  # by key; TF-IDF then uses these, and streams
    block: int = 4_000_000  # characters worked on at a time
    report: Callable[[float], None] | None = None  # told the share done, between all steps

    @property
    def weighted(self) -> Settings:
        is_weighting = self.shape in OPTIONS["weighting"].offers
        return replace(self.settings, weighting=self.shape if is_weighting else "counts")


class Cells(NamedTuple):
    """What is not zero, laid out as in a SciPy CSR matrix, which can stand in for this."""

    indptr: Any  # row `n` is `indptr[n]:indptr[n + 1]` of the other two
    indices: Any
    data: Any


class Block(NamedTuple):
    batch: Batch  # for switch rows, each text is a word
    cells: Cells
    unknown: Sequence[Mapping[str, int]]
    ids: list[list[int]] | None = None


def learn_or_explain(texts: list[str], settings: Settings) -> Vocabulary:
    vocabulary = Vocabulary.learn(texts, settings)
    if not vocabulary:
        raise InputError(why_nothing(tally(texts, settings), settings))
    return vocabulary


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


def tracked(
    batches: Iterable[Batch], export: Export, start: float = 0, end: float = 1
) -> Iterator[Batch]:
    """Go through batches, reporting progress from the share `start` to the share `end`."""
    for done, batch in enumerate(batches):
        if export.report and isinstance(batches, list):
            export.report(start + (end - start) * done / len(batches))
        yield batch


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
