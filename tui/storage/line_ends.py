"""Save lines over a text file, and keep its encoding, byte-order mark and line ends."""

import codecs
import re
from collections import Counter, defaultdict, deque
from pathlib import Path

from encoders import InputError
from encoders.files.atomic import replacing
from encoders.files.text import BOM


def write_new_lines(path: str, lines: list[str]) -> None:
    with replacing(path) as file:
        for start in range(0, len(lines), 1_000):  # so that typing gets its turn in between
            file.write(b"\n" if start else b"")
            file.write("\n".join(lines[start : start + 1_000]).encode())


def write_lines(path: Path, lines: list[str], named: str) -> None:
    try:
        raw = path.read_bytes() if path.exists() else b""
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    encoding = codecs.lookup(named).name.removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):  # these two would write this machine's byte order
        encoding += "-be" if raw.startswith(BOM.encode(f"{encoding}-be")) else "-le"
    old = raw.decode(encoding, errors="replace")
    text = BOM * old.startswith(BOM) + _with_ends(lines, old.removeprefix(BOM))
    try:
        data = text.encode(encoding)
    except UnicodeEncodeError as error:
        character = error.object[error.start]
        raise InputError(f'{named} has no "{character}". Save As writes UTF-8') from None
    with replacing(path) as file:
        file.write(data)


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
