"""What an export is asked for, and the block of rows that every format is written from."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from encoders.counting.learning import tally, why_nothing
from encoders.errors import InputError
from encoders.files.reading import Batch
from encoders.settings import OPTIONS, Settings
from encoders.tf_idf import Frequencies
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


def tracked(
    batches: Iterable[Batch], export: Export, start: float = 0, end: float = 1
) -> Iterator[Batch]:
    """Go through batches, reporting progress from the share `start` to the share `end`."""
    for done, batch in enumerate(batches):
        if export.report and isinstance(batches, list):
            export.report(start + (end - start) * done / len(batches))
        yield batch
