"""Sentences as lines of plain text, in the form `id | label | text`. The app's pane holds these."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from encoders.display.visible import LINE_BREAK
from encoders.files.reading import Batch
from encoders.files.text import LONGEST_LINE, OverLimit, split_lines
from encoders.settings import DEFAULTS, Settings

_FIELD = re.compile(r"((?:\\\||[^|])*+)\|")
_LINES_AT_ONCE = 1_000


def is_blank(line: str) -> bool:
    """A blank line is no sentence. A lone `LINE_BREAK` is one: an empty record of a table."""
    return not line or (line.isspace() and LINE_BREAK not in line)


class Parts(NamedTuple):
    id: str
    label: str
    start: int  # where the text begins


def parts_of(line: str, settings: Settings) -> Parts:
    """
    >>> parts_of("spam | win a prize", Settings(labels=True))
    Parts(id='', label='spam', start=6)
    """
    found, start = [], 0
    for is_on in (settings.ids, settings.labels):
        field = _FIELD.match(line, start) if is_on and "|" in line else None
        found.append(field[1].strip().replace("\\|", "|") if field else "")
        start = field.end() if field else start
    return Parts(found[0], found[1], start)


def batch_of(lines: list[str], first: int = 1, settings: Settings = DEFAULTS) -> Batch:
    """The sentences among some lines of plain text."""
    numbers = [n for n, line in enumerate(lines, first) if line.strip() or not is_blank(line)]
    texts = [lines[number - first] for number in numbers]
    if LINE_BREAK in "".join(texts):
        texts = ["" if text == LINE_BREAK else text.replace(LINE_BREAK, "\n") for text in texts]
    return in_parts(numbers, texts, settings)


def batches_of(lines: list[str], settings: Settings = DEFAULTS) -> Iterator[Batch]:
    for start in range(0, len(lines), _LINES_AT_ONCE):
        yield batch_of(lines[start : start + _LINES_AT_ONCE], start + 1, settings)


def in_parts(numbers: Sequence[int], texts: list[str], settings: Settings) -> Batch:
    """Take the IDs and labels off the front of the texts, if the settings say they are there."""
    if not (settings.ids or settings.labels):
        return Batch(numbers, texts)
    parts = [parts_of(text, settings) for text in texts]
    return Batch(
        numbers,
        [text[part.start :].lstrip(" ") for text, part in zip(texts, parts, strict=True)],
        [part.id for part in parts] if settings.ids else None,
        [part.label for part in parts] if settings.labels else None,
    )


def as_lines(batches: Iterable[Batch]) -> Iterator[str]:
    """Each record as one line of plain text, which `batch_of` reads back."""
    for batch in batches:
        heads = [column for column in (batch.ids, batch.labels) if column is not None]
        for text, *head in zip(batch.texts, *heads, strict=True):
            line = " | ".join([*(cell.replace("|", "\\|") for cell in head), text])
            if len(line) > LONGEST_LINE:
                raise OverLimit(
                    f"one text is over the limit of {LONGEST_LINE:,} characters. "
                    "Read it by line or by paragraph"
                )
            yield LINE_BREAK.join(split_lines(line)) if line.strip() else LINE_BREAK
