"""`analyzer.py` on arrays: from many texts to a stream of their words.

Real text repeats itself. So split it at whitespace, give each *distinct* chunk to the ordinary
tokenizer once, and let arrays do the rest. The rules stay in `text/` and `analyzer.py`.
"""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain, pairwise
from typing import Any

import numpy as np
import pyarrow as pa

from encoders.counting.analyzer import Analyzer, ModelAnalyzer, PieceAnalyzer
from encoders.counting.arrays import (
    POOL,
    Numbers,
    as_lines,
    changed_where,
    from_lines,
    in_parallel,
    integers,
    keep,
    matching,
    number,
    number_together,
    pick,
    sizes_of,
    strings,
)
from encoders.counting.stream import (
    Stream,
    as_table,
    expand,
    interleaved,
    one_after_another,
    replace_words,
    respelled,
    split_lines,
    together,
)
from encoders.text.pretrained import Pretrained
from encoders.text.tokens import ByLine, Step

_BLOCK = 300_000  # characters split at a time: small enough to stay in the processor's cache
_TOKENIZED_AT_ONCE = 100_000  # bytes: this holds the interpreter, and someone may be typing
_WORTH_STEPS = 20_000  # bytes; with fewer, Arrow takes longer to read a pattern than it saves
_WORTH_A_PROCESS = 700_000  # bytes; with fewer, starting one costs what it saves
_SHARED_AT_ONCE = 8_400_000  # bytes: bounds that process's memory, and the wait after Ctrl+C
_SHARE_ELSEWHERE = 0.42  # under half, as that process has to start first
# Unicode has no space beyond U+3000.
_OTHER_SPACES = [c for c in map(chr, range(0x3001)) if c.isspace() and c != "\n"]


def read_stream(texts: Sequence[str], analyzer: Analyzer) -> Stream:
    """
    >>> from encoders import Settings
    >>> stream = read_stream(["A cat, a dog.", "a"], Analyzer(Settings()))
    >>> stream.words.to_pylist(), stream.numbers.tolist(), stream.bounds.tolist()
    (['a', 'cat', 'dog'], [0, 1, 0, 2, 0], [0, 4, 5])
    """
    if isinstance(analyzer, ModelAnalyzer):
        return _by_model(texts, analyzer.tokenizer)
    blocks = list(in_parallel(partial(_chunks, analyzer.tokenizer.loose_ends), _blocks(texts)))
    chunks, renumberings = number_together([block.words for block in blocks])
    pending = [(new, b.numbers, b.bounds) for new, b in zip(renumberings, blocks, strict=True)]
    del blocks, renumberings
    by_chunk = _tokenize(chunks, analyzer)
    del chunks
    table = as_table(by_chunk)

    def words_in(block: int) -> tuple[Numbers, Numbers]:
        new, old, bounds = pending[block]
        return expand(new.take(old), bounds, table)

    parts = list(in_parallel(words_in, range(len(pending))))
    pending.clear()
    return one_after_another(by_chunk.words, parts)


def terms_of(stream: Stream, analyzer: Analyzer) -> Stream:
    """The same texts, folded and stemmed: as a rule, the very same stream."""
    terms = _word_for_word(analyzer.stems_by_line, stream.words)
    return stream if terms.equals(stream.words) else respelled(stream, terms)


def _blocks(texts: Sequence[str]) -> list[Sequence[str]]:
    sizes = np.fromiter(map(len, texts), np.int64, len(texts))
    size = min(max(_BLOCK, int(sizes.sum()) // 16), _BLOCK * 4)  # fewer leave less to merge
    return [texts[start:end] for start, end in _spans(sizes, size)]


def _batches(words: Any, size: int) -> list[Any]:
    return [words[start:end] for start, end in _spans(sizes_of(words), size)]


def _spans(sizes: Numbers, size: int) -> list[tuple[int, int]]:
    """Cut a row of things into stretches of about this size."""
    cuts = sizes.cumsum().searchsorted(range(size, sizes.sum(), size))
    return list(pairwise([*sorted({0, *cuts.tolist()}), len(sizes)]))


def _chunks(loose_ends: str, texts: Sequence[str]) -> Stream:
    lines = "\n".join(texts)
    if lines.count("\n") >= len(texts):
        lines = "\n".join([text.replace("\n", " ") for text in texts])
    return split_lines(lines, len(texts), loose_ends)


def _tokenize(chunks: Any, analyzer: Analyzer) -> Stream:
    """Each chunk as a text of its own."""
    tokenizer, is_much = analyzer.tokenizer, sizes_of(chunks).sum() > _WORTH_STEPS
    steps = tokenizer.steps() if is_much else [Step(tokenizer.by_line)]
    stream = _in_steps(steps, chunks)
    if any(step.plain for step in steps):  # what skipped a step is not folded yet
        fold = partial(_word_for_word, tokenizer.folding.fully)
        stream = respelled(stream, changed_where(tokenizer.may_fold(), fold, stream.words))
    stream = _without_stop_words(stream, analyzer)
    if isinstance(analyzer, PieceAnalyzer):
        return replace_words(stream, together(_by_line(analyzer.pieces_by_line, stream.words)))
    return stream


def _in_steps(steps: list[Step], words: Any) -> Stream:
    """What the steps make of each word, as a text of its own."""
    step, *later = steps
    if step.plain is None:
        return _take_step(step, later, words)
    is_plain = matching(words, step.plain)
    made = _take_step(step, later, pick(words, np.flatnonzero(~is_plain)))
    return interleaved(pick(words, np.flatnonzero(is_plain)), made, is_plain)


def _take_step(step: Step, later: list[Step], words: Any) -> Stream:
    shared = [_on_two_cores(step, some) for some in _batches(words, _SHARED_AT_ONCE)]
    made = together(list(chain.from_iterable(shared)))
    return replace_words(made, _in_steps(later, made.words)) if later else made


def _on_two_cores(step: Step, words: Any) -> list[Stream]:
    """As `_by_line`. With many words, another process takes a share, if the step can run there."""
    sizes = sizes_of(words)
    if not step.elsewhere or pa.cpu_count() < 2 or sizes.sum() <= _WORTH_A_PROCESS:
        return _by_line(step.run, words)
    cut = int(sizes.cumsum().searchsorted(sizes.sum() * _SHARE_ELSEWHERE)) + 1
    answer = step.elsewhere(_lines(words[:cut]))
    with ThreadPoolExecutor(1) as waiter:
        there = waiter.submit(lambda: split_lines(answer(), cut))
        here = _by_line(step.run, words[cut:])
    return [there.result(), *here]


def _by_line(run: ByLine, words: Any) -> list[Stream]:
    def part(some: Any) -> Stream:
        return split_lines(run(_lines(some)), len(some))

    return list(in_parallel(part, _batches(words, _TOKENIZED_AT_ONCE)))


def _lines(words: Any) -> str:
    """We split at ASCII blanks only. To the tokenizers, a vertical tab parts chunks as well."""
    lines = as_lines(words)
    for space in _OTHER_SPACES:
        lines = lines.replace(space, "\v")
    return lines


def _word_for_word(change: ByLine, words: Any) -> Any:
    def part(some: Any) -> Any:
        lines = as_lines(some)
        changed = change(lines)
        return some if changed == lines else from_lines(changed)

    return pa.concat_arrays(list(in_parallel(part, _batches(words, _TOKENIZED_AT_ONCE))), POOL)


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
    by_id = one_after_another(None, parts)
    used, numbers = number(integers(by_id.numbers))
    return Stream(strings([model.entries[id_] for id_ in used.to_pylist()]), numbers, by_id.bounds)
