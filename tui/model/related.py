"""The words nearest to a word, or to a sum such as `king - man + woman`, in either embedding."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from itertools import chain
from math import hypot
from typing import TYPE_CHECKING, Any

from encoders.analysis.pretrained import Embedder
from tui.model.jobs import Job
from tui.model.scene import Scene

if TYPE_CHECKING:
    from encoders.matrix.word_vectors import WordVectors

Sum = tuple[tuple[int, str], ...]  # each word with its sign
UNREADABLE = "holds something that the pretrained model cannot read"
_COUNT = 8


@dataclass(frozen=True)
class Related:
    nearest: list[tuple[str, float]] = field(default_factory=list)
    directions: dict[str, Any] = field(default_factory=dict)  # of those, and of the words asked
    doubt: tuple[str, str] | None = None  # a word asked about, and what is wrong with it
    searched: float = 1  # the share of the words that has been looked at


def read_sum(typed: str) -> Sum:
    """Where signs stand between spaces, a hyphen inside a word is no minus.

    >>> read_sum("king-man+woman"), read_sum("-e-mail + letter")
    (((1, 'king'), (-1, 'man'), (1, 'woman')), ((-1, 'e-mail'), (1, 'letter')))
    """
    is_spaced = re.search(r"\s[-+−]|[-+−]\s", typed.strip())
    signs = r"([+−]|(?<!\w)-|-(?!\w))" if is_spaced else r"([-+−])"
    parts = [part.strip() for part in re.split(signs, "+" + typed)]
    signed = zip(parts[1::2], parts[2::2], strict=True)
    return tuple((1 if sign == "+" else -1, word) for sign, word in signed if word)


@lru_cache(maxsize=2)
def among_learned(vectors: WordVectors, asked: Sum) -> Related:
    rows = {word: vectors.row(word) for _, word in asked}
    lacking_first = sorted(rows, key=lambda word: rows[word] is not None)
    doubt = next(((word, why) for word in lacking_first if (why := vectors.doubt(word))), None)
    known = {word: row for word, row in rows.items() if row is not None}
    if len(known) < len(rows):
        return Related(doubt=doubt)
    target = _direction(asked, lambda word: vectors.directions[known[word]])
    found = [] if target is None else vectors.nearest_rows(target, _COUNT, [*known.values()])
    words, shown = vectors.company.words, [*known.values(), *(row for row, _ in found)]
    directions = {words[row]: vectors.directions[row] for row in shown}
    return Related([(words[row], cosine) for row, cosine in found], directions, doubt)


def among_entries(scene: Scene, model: Embedder, asked: Sum) -> Related:
    """By the pretrained model, which takes a millisecond an entry: the best so far."""
    entries, embedding = commonest_entries(scene), scene.embedding
    if entries is None:
        return Related(searched=0)
    key = (model, asked, scene.workspace.vocabulary, scene.workspace.vocabulary.version)
    words, count = [word for _, word in asked], len(scene.entries)

    def work(job: Job) -> Related:
        if unread := next((word for word in words if model.row(word) is None), None):
            return Related(doubt=(unread, UNREADABLE))
        related, searched = Related(), 0

        def others() -> Iterator[str]:
            nonlocal searched
            own = {word.casefold() for word in words}
            for searched, entry in enumerate(entries(job)):  # noqa: B007
                if entry.casefold() not in own:
                    yield entry

        target = _direction(asked, model.row)
        for nearest in () if target is None else model.search(target, others(), _COUNT):
            directions = {word: model.row(word) for word in [*words, *dict(nearest)]}
            related = Related(nearest, directions, searched=searched / count)
            job.report(related.searched)
            embedding.so_far = (key, related)
        return replace(related, searched=1)

    if related := scene.index.derive("finding related words", key, work, quick=False):
        return related
    so_far: Related = embedding.so_far[1] if embedding.so_far[0] == key else Related(searched=0)
    return so_far


def commonest_entries(scene: Scene) -> Callable[[Job], Iterator[str]] | None:
    """A function for a job to call; None while the sentences are being counted."""
    totals = scene.index.totals(scene.entries)
    if totals is None:
        return None

    def in_order(job: Job) -> Iterator[str]:
        counts = dict(totals.counts)  # copies, since typing goes on meanwhile
        keys, lines = list(scene.entries.keys), list(scene.workspace.vocabulary.lines)
        track = partial(job.track, every=512)
        spelled: dict[str, str] = {}
        for key, line in zip(track(keys), lines, strict=False):
            if isinstance(key, str):
                spelled.setdefault(key, line.strip())
        used = [key for key in track(list(counts)) if key in spelled and counts[key] > 0]
        commonest = job.sort(used, key=lambda key: -counts[key])
        return chain([spelled.pop(key) for key in track(commonest)], spelled.values())

    return in_order


def _direction(asked: Sum, direction_of: Callable[[str], Any]) -> Any:
    """The sum, at length 1. None if its words cancel out."""
    if not asked:
        return None
    total: Any = sum(sign * direction_of(word) for sign, word in asked)
    length = hypot(*total.tolist())
    return total / length if length > 1e-4 else None
