"""`tally.py` on arrays, for much text. Importing this loads NumPy, SciPy and Arrow."""

from collections.abc import Sequence

import numpy as np
import pyarrow.compute as pc

from encoders.counting.analyzer import Analyzer
from encoders.counting.array_analyzer import read_stream, terms_of
from encoders.counting.arrays import POOL, Matrix, Numbers, pick, strings
from encoders.counting.grams import grams_of
from encoders.counting.stream import Stream
from encoders.counting.tally import Tally, run_lengths
from encoders.settings import Settings
from encoders.text.subwords import PAD


def tally_in_bulk(
    texts: Sequence[str], analyzer: Analyzer, settings: Settings, own: Sequence[str]
) -> tuple[Tally, Matrix]:
    """The tally, and the counts of all its candidates in each text."""
    stream = read_stream(texts, analyzer)
    if own:
        stream = _numbered_as(own, stream)
    terms = terms_of(stream, analyzer)
    grams = grams_of(terms, run_lengths(settings))
    firsts = grams.firsts()

    spellings = sorted_as = grams.spelled(stream, firsts)
    if analyzer.kind.runs_inside_words:
        sorted_as = pc.replace_substring(spellings, PAD, " ", memory_pool=POOL)
    order = np.from_dlpack(pc.sort_indices(sorted_as, memory_pool=POOL)).astype(np.int64)
    columns = np.empty(len(order), np.int32)
    columns[order] = np.arange(len(order))
    matrix = grams.count(columns, len(order))

    spelled = pick(spellings, order).to_pylist()
    keys = spelled if terms is stream else pick(grams.spelled(terms, firsts), order).to_pylist()
    found = Tally(
        keys=keys,
        spellings=spelled,
        counts=_as_sequence(_column_sums(matrix, matrix.data)),
        holders=_as_sequence(holders_of(matrix)),
        firsts=_as_sequence(firsts[order]),
        sentences=len(texts),
        own=columns[: len(own)].tolist(),
    )
    return found, matrix


def holders_of(counts: Matrix) -> Numbers:
    """In how many rows each column is not zero: its document frequency."""
    return _column_sums(counts, 1)


def _column_sums(matrix: Matrix, cells: Numbers | int) -> Numbers:
    sums = np.zeros(matrix.shape[1], np.int64)
    np.add.at(sums, matrix.indices, cells)
    return sums


def _numbered_as(own: Sequence[str], stream: Stream) -> Stream:
    slots = {entry: slot for slot, entry in enumerate(own)}
    renumbered = np.array([slots[word] for word in stream.words.to_pylist()], np.int32)
    return Stream(strings(own), renumbered.take(stream.numbers), stream.bounds)


def _as_sequence(numbers: Numbers) -> Sequence[int]:
    """It gives Python's own integers, without a copy."""
    return numbers.data
