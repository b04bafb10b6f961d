"""Many texts as one array of word numbers.

Real text repeats itself. So split it at whitespace, give each *distinct* chunk to the ordinary
tokenizer once, and let arrays do the rest. The rules stay in `text/` and `analyzer.py`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, pairwise
from typing import Any

import numpy as np
import pyarrow.compute as pc
from scipy.sparse import csr_matrix

from encoders.counting.analyzer import Analyzer, ModelAnalyzer, PieceAnalyzer
from encoders.counting.arrays import (
    POOL,
    Numbers,
    as_lines,
    from_lines,
    in_parallel,
    integers,
    keep,
    number,
    number_together,
    pick,
    sizes_of,
    strings,
)
from encoders.text.pretrained import Pretrained
from encoders.text.tokens import ByLine

_BLOCK = 300_000  # characters split at a time: small enough to stay in the processor's cache
_TOKENIZED_AT_ONCE = 100_000  # bytes: this holds the interpreter, and someone may be typing
# Unicode has no space beyond U+3000.
_OTHER_SPACES = [c for c in map(chr, range(0x3001)) if c.isspace() and c != "\n"]


@dataclass(frozen=True)
class Stream:
    """Text number `n` is `[words[i] for i in numbers[bounds[n]:bounds[n + 1]]]`."""

    words: Any  # an Arrow array
    numbers: Numbers
    bounds: Numbers


def read_stream(texts: Sequence[str], analyzer: Analyzer) -> Stream:
    """
    >>> from encoders import Settings
    >>> stream = read_stream(["A cat, a dog.", "a"], Analyzer(Settings()))
    >>> stream.words.to_pylist(), stream.numbers.tolist(), stream.bounds.tolist()
    (['a', 'cat', 'dog'], [0, 1, 0, 2, 0], [0, 4, 5])
    """
    if isinstance(analyzer, ModelAnalyzer):
        return _by_model(texts, analyzer.tokenizer)
    blocks = list(in_parallel(partial(_split, analyzer.tokenizer.loose_ends), _blocks(texts)))
    chunks, renumberings = number_together([block.words for block in blocks])
    pending = [(new, b.numbers, b.bounds) for new, b in zip(renumberings, blocks, strict=True)]
    del blocks, renumberings
    by_chunk = _tokenize(chunks, analyzer)
    del chunks
    table = _table(by_chunk)

    def expand(block: int) -> tuple[Numbers, Numbers]:
        new, old, bounds = pending[block]
        return _expand(new.take(old), bounds, table)

    parts = list(in_parallel(expand, range(len(pending))))
    pending.clear()
    return _one_after_another(by_chunk.words, parts)


def terms_of(stream: Stream, analyzer: Analyzer) -> Stream:
    """The same texts, folded and stemmed: as a rule, the very same stream."""
    words = as_lines(stream.words)
    terms = analyzer.stems_by_line(words)
    if terms == words:
        return stream
    distinct, numbers = number(from_lines(terms))
    return Stream(distinct, numbers.take(stream.numbers), stream.bounds)


def _blocks(texts: Sequence[str]) -> list[Sequence[str]]:
    sizes = np.fromiter(map(len, texts), np.int64, len(texts))
    size = min(max(_BLOCK, int(sizes.sum()) // 16), _BLOCK * 4)  # fewer leave less to merge
    return [texts[start:end] for start, end in _spans(sizes, size)]


def _spans(sizes: Numbers, size: int) -> list[tuple[int, int]]:
    """Cut a row of things into stretches of about this size."""
    cuts = np.flatnonzero(np.diff(sizes.cumsum() // size)) + 1
    return list(pairwise([0, *cuts.tolist(), len(sizes)]))


def _split(loose_ends: str, texts: Sequence[str]) -> Stream:
    chunks = _between_blanks(strings(texts))
    trimmed = pc.utf8_rtrim(chunks.words, loose_ends, memory_pool=POOL)  # so more will merge
    return Stream(trimmed, chunks.numbers, chunks.bounds)


def _between_blanks(texts: Any) -> Stream:
    """A blank at either end of a text gives an empty word."""
    lists = pc.ascii_split_whitespace(texts, memory_pool=POOL)
    return Stream(*number(lists.values), np.from_dlpack(lists.offsets).copy())  # frees the rest


def _tokenize(chunks: Any, analyzer: Analyzer) -> Stream:
    """Each chunk as a text of its own."""
    first, *later = analyzer.tokenizer.steps()
    stream = _by_line(lambda lines: first(_with_plain_blanks(lines)), chunks)
    for step in later:
        stream = _replace_words(stream, _by_line(step, stream.words))
    stream = _without_stop_words(stream, analyzer)
    if isinstance(analyzer, PieceAnalyzer):
        return _replace_words(stream, _by_line(analyzer.pieces_by_line, stream.words))
    return stream


def _with_plain_blanks(lines: str) -> str:
    """Arrow split at ASCII spaces only. To the tokenizers, a vertical tab parts chunks as well."""
    for space in _OTHER_SPACES:
        lines = lines.replace(space, "\v")
    return lines


def _by_line(step: ByLine, words: Any) -> Stream:
    """What a step makes of each word, as a text of its own."""

    def run(span: tuple[int, int]) -> Stream:
        start, end = span
        some = words[start:end]
        return _between_blanks(from_lines(step(as_lines(some))) if len(some) else some)

    return _together(list(in_parallel(run, _spans(sizes_of(words), _TOKENIZED_AT_ONCE))))


def _replace_words(stream: Stream, by_word: Stream) -> Stream:
    return Stream(by_word.words, *_expand(stream.numbers, stream.bounds, _table(by_word)))


def _without_stop_words(stream: Stream, analyzer: Analyzer) -> Stream:
    is_kept = sizes_of(stream.words) > 0
    if analyzer.stop_words:
        is_kept &= ~np.array(list(map(analyzer.is_stop_word, stream.words.to_pylist())), bool)
    renumbered = np.where(is_kept, is_kept.cumsum(dtype=np.int32) - 1, -1)
    words = pick(stream.words, np.flatnonzero(is_kept))
    return Stream(words, *keep(renumbered.take(stream.numbers), stream.bounds))


def _by_model(texts: Sequence[str], model: Pretrained) -> Stream:
    parts = []
    for block in _blocks(texts):
        ids = model.ids(list(block))
        numbers = np.fromiter(chain.from_iterable(ids), np.int32)
        parts.append((numbers, np.cumsum([0, *map(len, ids)])))
    by_id = _one_after_another(None, parts)
    used, numbers = number(integers(by_id.numbers))
    return Stream(strings([model.entries[id_] for id_ in used.to_pylist()]), numbers, by_id.bounds)


def _together(parts: list[Stream]) -> Stream:
    words, renumberings = number_together([part.words for part in parts])
    pairs = zip(renumberings, parts, strict=True)
    return _one_after_another(words, [(new.take(part.numbers), part.bounds) for new, part in pairs])


def _one_after_another(words: Any, parts: list[tuple[Numbers, Numbers]]) -> Stream:
    numbers, bounds = zip(*parts, strict=True)
    sizes = np.concatenate([[0], *map(np.diff, bounds)])
    return Stream(words, np.concatenate(numbers), sizes.cumsum())


def _table(stream: Stream) -> Any:
    """A row of word numbers for each text."""
    shape = (len(stream.bounds) - 1, max(1, len(stream.words)))
    return csr_matrix((np.ones(len(stream.numbers), np.int8), stream.numbers, stream.bounds), shape)


def _expand(numbers: Numbers, bounds: Numbers, table: Any) -> tuple[Numbers, Numbers]:
    """Replace each number by its row of the table. SciPy keeps the order within a row."""
    rows = table[numbers]
    return rows.indices, rows.indptr[bounds]
