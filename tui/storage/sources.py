"""A file that a pane was opened from, and writing it back just as its owner keeps it."""

import codecs
import hashlib
import re
from collections import Counter, defaultdict, deque
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from encoders import InputError
from encoders.files.atomic import replacing
from encoders.files.sentences import Reading, as_lines, is_table, read_sentences
from encoders.files.tables import Warn
from encoders.files.text import BOM, EDITABLE, read_lines
from encoders.files.vocabularies import entries_in


@dataclass(frozen=True)
class Source:
    path: str
    lines: list[str]  # as they were read, or last saved
    encoding: str | None = None  # None if it is never written back: a table, a list, a lesson

    @cached_property
    def digest(self) -> str:
        digest = hashlib.sha256()
        for start in range(0, len(self.lines), 1_000):
            digest.update("\n".join([*self.lines[start : start + 1_000], ""]).encode())
        return digest.hexdigest()

    def changed_on_disk(self) -> bool:
        try:
            return read_lines(self.path, self.encoding or "utf-8") != self.lines
        except InputError:
            return Path(self.path).exists()


def sentences_source(path: str, reading: Reading, warn: Warn) -> Source:
    if is_table(path, reading):
        return Source(path, list(as_lines(read_sentences(path, reading, EDITABLE, warn))) or [""])
    return Source(path, read_lines(path, reading.encoding), reading.encoding)


def vocabulary_source(path: str, encoding: str) -> Source:
    lines = read_lines(path, encoding)
    entries = entries_in(lines, path)
    return Source(path, entries or [""], encoding if entries is lines else None)


def write_back(source: Source, lines: list[str]) -> Source:
    """Save lines over their file, with its encoding, byte-order mark and line ends."""
    assert source.encoding is not None
    path = Path(source.path)
    try:
        raw = path.read_bytes() if path.exists() else b""
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    encoding = codecs.lookup(source.encoding).name.removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):  # these two would write this machine's byte order
        encoding += "-be" if raw.startswith(BOM.encode(f"{encoding}-be")) else "-le"
    old = raw.decode(encoding, errors="replace")
    text = BOM * old.startswith(BOM) + _with_ends(lines, old.removeprefix(BOM))
    try:
        data = text.encode(encoding)
    except UnicodeEncodeError as error:
        character = error.object[error.start]
        raise InputError(f'{source.encoding} has no "{character}". Save As writes UTF-8') from None
    with replacing(path) as file:
        file.write(data)
    return Source(source.path, lines, source.encoding)


def _with_ends(lines: list[str], old: str) -> str:
    """A line that was there before keeps its end. A new one gets the file's usual end."""
    both = old.count("\r\n")
    ends = Counter({"\n": old.count("\n") - both, "\r\n": both, "\r": old.count("\r") - both})
    usual, times = ends.most_common(1)[0]
    if times == ends.total():
        return usual.join(lines)
    had: defaultdict[str, deque[str]] = defaultdict(deque)
    for found in re.finditer(r"([^\r\n]*+)(\r\n|\r|\n)", old):
        had[found[1]].append(found[2])
    parts = [""]
    for line in lines[:-1]:
        end = had[line].popleft() if had.get(line) else usual
        # A bare \r and then a bare \n would read back as one line end.
        parts.append(line + ("\r\n" if line + end == "\n" and parts[-1].endswith("\r") else end))
    return "".join(parts) + lines[-1]
