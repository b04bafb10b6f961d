"""Many texts as one array of word numbers.

Real text repeats itself. So split it at whitespace, give each *distinct* chunk to the ordinary
tokenizer once, and let arrays do the rest. The rules stay in `tokens.py` and `analyzer.py`.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy.sparse import csr_matrix

from encoders.counting.analyzer import Analyzer
from encoders.counting.arrays import (
    POOL,
    Numbers,
    in_parallel,
    keep,
    number,
    number_together,
    pick,
    strings,
)
from encoders.errors import InputError

_BLOCK = 300_000  # characters split at a time: small enough to stay in the processor's cache
_CHUNKS_AT_ONCE = 8_000
_OTHER_SPACE = re.compile(r"[^\S\n]")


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
    blocks = list(in_parallel(partial(_split, analyzer.tokenizer.loose_ends), _blocks(texts)))
    chunks, renumberings = number_together([distinct for distinct, _, _ in blocks])
    pending = [
        (new, old, bounds) for new, (_, old, bounds) in zip(renumberings, blocks, strict=True)
    ]
    del blocks, renumberings
    words, words_of_chunk = _tokenize(chunks, analyzer)

    def expand(block: int) -> tuple[Numbers, Numbers]:
        new, old, bounds = pending[block]
        return _expand(new.take(old), bounds, words_of_chunk)

    numbers, bounds = zip(*in_parallel(expand, range(len(pending))), strict=True)
    pending.clear()
    del chunks
    return Stream(
        words, np.concatenate(numbers), np.concatenate([[0], *map(np.diff, bounds)]).cumsum()
    )


def _blocks(texts: Sequence[str]) -> list[Sequence[str]]:
    try:
        ends = np.fromiter(map(str.__len__, texts), np.int64, len(texts)).cumsum()
    except TypeError:
        row, text = next(pair for pair in enumerate(texts) if not isinstance(pair[1], str))
        raise InputError(f"text number {row + 1} is {type(text).__name__}, not a string") from None
    total = ends[-1] if len(ends) else 0
    size = min(max(_BLOCK, total // 16), _BLOCK * 4)  # fewer blocks leave less to merge
    cuts = np.unique(np.searchsorted(ends, np.arange(size, total, size))).tolist()
    return [texts[start:end] for start, end in pairwise([0, *cuts, len(texts)])]


def _split(loose_ends: str, texts: Sequence[str]) -> tuple[Any, Numbers, Numbers]:
    lists = pc.ascii_split_whitespace(strings(texts), memory_pool=POOL)
    distinct, numbers = number(lists.values)
    trimmed = pc.ascii_rtrim(distinct, loose_ends, memory_pool=POOL)  # so more of them will merge
    return trimmed, numbers, np.from_dlpack(lists.offsets).copy()  # a copy frees the rest


def _tokenize(chunks: Any, analyzer: Analyzer) -> tuple[Any, Any]:
    """All words, and a table with a row of word numbers for each chunk."""
    tokenizer = analyzer.tokenizer

    def cut(start: int) -> tuple[Any, Numbers]:
        batch = chunks[start : start + _CHUNKS_AT_ONCE].to_pylist()
        lines = "\n".join(["", *batch, ""][bool(start) :])
        if not lines.isascii() or any(space in lines for space in "\x1c\x1d\x1e\x1f"):
            # Arrow split at ASCII spaces only. To the tokenizers, \v parts two chunks as well.
            lines = _OTHER_SPACE.sub("\v", lines)
        return number(strings(tokenizer.cut(tokenizer.prepare(lines))))

    batches = list(in_parallel(cut, range(0, max(1, len(chunks)), _CHUNKS_AT_ONCE)))
    distinct, renumberings = number_together([pieces for pieces, _ in batches])
    stream = np.concatenate(
        [new.take(old) for new, (_, old) in zip(renumberings, batches, strict=True)]
    )
    del batches, renumberings
    line_breaks = np.flatnonzero(stream == 0)  # the very first piece is a line break

    words, words_of_piece = _finish(distinct[1:], analyzer)
    return words, _table(*_expand(stream, line_breaks, words_of_piece), len(words))


def _finish(pieces: Any, analyzer: Analyzer) -> tuple[Any, Any]:
    """All words, and a table with a row for the line break and for each of these pieces."""
    if finish := analyzer.tokenizer.finish:
        parts, sizes = [], [0, 0]
        for start in range(0, max(1, len(pieces)), _CHUNKS_AT_ONCE):
            found: list[str] = []
            for tokens in map(finish, pieces[start : start + _CHUNKS_AT_ONCE].to_pylist()):
                found += tokens  # holding on to so many tuples would wake the garbage collector
                sizes.append(len(tokens))
            parts.append(strings(found))
        words, numbers = number(pa.concat_arrays(parts, POOL))
        bounds = np.cumsum(sizes)
    else:
        words, numbers = pieces, np.arange(len(pieces), dtype=np.int32)
        bounds = np.arange(-1, len(pieces) + 1).clip(0)
    if analyzer.stop_words:
        kept = np.array([word not in analyzer.stop_words for word in words.to_pylist()], bool)
        numbers, bounds = keep(np.where(kept, kept.cumsum() - 1, -1).take(numbers), bounds)
        words = pick(words, np.flatnonzero(kept))
    return words, _table(numbers, bounds, len(words))


def _table(numbers: Numbers, bounds: Numbers, width: int) -> Any:
    shape = (len(bounds) - 1, max(1, width))
    return csr_matrix((np.ones(len(numbers), np.int8), numbers, bounds), shape)


def _expand(numbers: Numbers, bounds: Numbers, table: Any) -> tuple[Numbers, Numbers]:
    """Replace each number by its row of the table. SciPy keeps the order within a row."""
    rows = table[numbers]
    return rows.indices, rows.indptr[bounds]
