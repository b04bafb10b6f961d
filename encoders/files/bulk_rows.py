"""The blocks of a large export, cut from the matrices that the library makes."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import accumulate, pairwise

import numpy as np

from encoders.counting.array_analyzer import read_stream, terms_of
from encoders.files.batches import texts_of
from encoders.files.blocks import Block, Export, learn_or_explain, tracked
from encoders.files.reading import Batch
from encoders.ids import id_of
from encoders.matrix import (
    Matrix,
    count_matrix,
    count_with_unknown,
    holders_of,
    idf_of,
    learn_matrix,
    weigh_matrix,
)
from encoders.settings import Settings
from encoders.tf_idf import Frequencies
from encoders.vocabulary import Vocabulary


def in_bulk(
    export: Export, batches: Iterable[Batch], with_unknown: bool
) -> tuple[Vocabulary, Iterator[Block]]:
    needs_all = export.shape == "tfidf" and export.frequencies is None
    vocabulary = export.vocabulary
    if vocabulary is None and (not with_unknown or _learns_every_word(export.settings)):
        vocabulary, counts = learn_matrix(texts_of(batches), export.weighted)
        blocks = _cut(counts, list(batches))
    else:
        vocabulary = vocabulary or learn_or_explain(texts_of(batches), export.weighted)
        in_turn = tracked(batches, export, end=0.5 if needs_all else 1)
        blocks = (_counted(batch, vocabulary, with_unknown) for batch in in_turn)
    if export.shape == "ids":
        return vocabulary, (b._replace(ids=_ids(b.batch.texts, vocabulary)) for b in blocks)
    corpus = export.frequencies
    if needs_all:
        held = list(blocks)
        corpus = _frequencies(held, vocabulary)
        second_pass = tracked([block.batch for block in held], export, start=0.5)
        blocks = (block for block, _ in zip(held, second_pass, strict=True))
    idf = idf_of(corpus, vocabulary) if corpus and export.shape == "tfidf" else None
    weighted = export.weighted
    return vocabulary, (b._replace(cells=weigh_matrix(b.cells, weighted, idf)) for b in blocks)


def _learns_every_word(settings: Settings) -> bool:
    has_cuts = settings.changed("learning").keys() - {"ngrams", "order"}
    return not has_cuts and settings.ngrams[0] == 1


def _cut(counts: Matrix, batches: list[Batch]) -> Iterator[Block]:
    starts = accumulate((len(batch.texts) for batch in batches), initial=0)
    for batch, start in zip(batches, starts, strict=False):
        yield Block(batch, counts[start : start + len(batch.texts)], [{}] * len(batch.texts))


def _counted(batch: Batch, vocabulary: Vocabulary, with_unknown: bool) -> Block:
    if with_unknown:
        return Block(batch, *count_with_unknown(batch.texts, vocabulary))
    return Block(batch, count_matrix(batch.texts, vocabulary), [{}] * len(batch.texts))


def _ids(texts: list[str], vocabulary: Vocabulary) -> list[list[int]]:
    analyzer = vocabulary.analyzer
    terms = terms_of(read_stream(texts, analyzer), analyzer)
    by_term = [id_of(term, vocabulary.slot_of(term), analyzer) for term in terms.words.to_pylist()]
    ids = np.array(by_term, int).take(terms.numbers).tolist()
    return [ids[start:end] for start, end in pairwise(terms.bounds.tolist())]


def _frequencies(blocks: list[Block], vocabulary: Vocabulary) -> Frequencies:
    df = reduce(np.add, (holders_of(block.cells) for block in blocks)).tolist()
    sentences = sum(len(block.batch.texts) for block in blocks)
    return Frequencies({key: df[slot] for key, slot in vocabulary.known.items()}, sentences)
