"""Read text, packed or not, within limits that stop endless input such as `/dev/zero`."""

import codecs
import io
import lzma
import re
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from encoders.errors import InputError
from encoders.files.reading import STDIN, NeedsEncoding, name_of, packing_of

BOM = "\ufeff"
LONGEST_LINE = 10_000_000
_BLOCK = 1 << 18
_NEVER_TYPED = re.compile("[\x00-\x06\x0e-\x1a]")  # control codes that not even a log holds


class OverLimit(InputError):
    """There is more text than may be held in memory."""


@dataclass(frozen=True)
class Limit:
    """The most text that may be held in memory at once."""

    characters: int
    lines: int

    def check(self, name: str, characters: int, lines: int) -> None:
        if characters > self.characters:
            raise OverLimit(f"{name}: over the limit of {self.characters:,} characters")
        if lines > self.lines:
            raise OverLimit(f"{name}: over the limit of {self.lines:,} lines")


EDITABLE = Limit(characters=100_000_000, lines=5_000_000)
COUNTABLE = Limit(characters=1_000_000_000, lines=20_000_000)


def read_text(path: str, encoding: str = "utf-8", limit: Limit | None = None) -> Iterator[str]:
    """The text of a file, a block at a time, with every line end as LF."""
    characters = lines = 0
    can_measure = path != STDIN
    for block in _decode(path, encoding):
        if limit:
            characters, lines = characters + len(block), lines + block.count("\n")
            limit.check(name_of(path), characters, lines)
            if can_measure and max(characters / limit.characters, lines / limit.lines) > 0.01:
                can_measure = False
                if Path(path).is_file():  # a pipe cannot be read twice
                    _measure(path, encoding, limit)
        yield block


def _measure(path: str, encoding: str, limit: Limit) -> None:
    """Go through a large file without keeping it, to refuse it before it fills the memory."""
    characters = lines = 0
    for block in _decode(path, encoding):
        characters, lines = characters + len(block), lines + block.count("\n")
        limit.check(path, characters, lines)


def lines_in(blocks: Iterable[str], name: str) -> Iterator[list[str]]:
    """Lines, many at a time. If the text ends in a line end, the last line is empty."""
    rest = ""
    for block in blocks:
        lines = block.split("\n")
        lines[0] = rest + lines[0]
        if len(lines[0]) > LONGEST_LINE:
            raise OverLimit(f"{name}: a line is over the limit of {LONGEST_LINE:,} characters")
        rest = lines.pop()
        yield lines
    yield [rest]


def read_lines(path: str, encoding: str = "utf-8") -> list[str]:
    blocks = lines_in(read_text(path, encoding, EDITABLE), name_of(path))
    return [line for block in blocks for line in block]


def split_lines(text: str) -> list[str]:
    r"""
    >>> split_lines("a\r\nb\rc\x0cd")
    ['a', 'b', 'c\x0cd']
    """
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def is_binary(text: str) -> bool:
    r"""Whether its start is strewn with control codes. A stray one is still text.

    >>> is_binary("r\0e\0d\0"), is_binary("red\0")
    (True, False)
    """
    for start in (text[:1_000], text[:50_000]):
        codes = _NEVER_TYPED.findall(start)
        if len(codes) >= max(len(start) / 50, 2 if "\0" in codes else 8):
            return True
    return False


def _decode(path: str, encoding: str) -> Iterator[str]:
    name = name_of(path)
    try:
        for number, block in enumerate(filter(None, _blocks(path, encoding))):
            if number == 0 and is_binary(block):
                raise _not_text(name, encoding)
            yield block if number else block.removeprefix(BOM)
    except UnicodeError as error:
        if is_binary(getattr(error, "object", b"").decode("latin-1")):
            raise _not_text(name, encoding) from None
        raise NeedsEncoding(
            f"{name} is not {encoding} text. Name its encoding, as in --encoding cp1252, utf-16 "
            "or utf-16-le"
        ) from None
    except LookupError:
        raise NeedsEncoding(f"--encoding {encoding}: there is no such text encoding") from None
    except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
        cause = getattr(error, "strerror", None) or f"it cannot be unpacked ({error})"
        raise InputError(f"{name}: {cause}") from None


def _blocks(path: str, encoding: str) -> Iterator[str]:
    """From a pipe, take what has come so far: `TextIO.read` would wait for a full block."""
    "".encode(encoding)  # refuses codecs that are not for text, such as zlib
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(), translate=True)
    if packing := packing_of(path):
        file = import_module(packing).open(path)
    else:
        file = io.FileIO(0 if path == STDIN else path, closefd=path != STDIN)
    with file:
        while data := file.read(_BLOCK):
            yield decoder.decode(data)
    yield decoder.decode(b"", final=True)


def _not_text(name: str, encoding: str) -> NeedsEncoding:
    return NeedsEncoding(
        f"{name} is binary data, not {encoding} text. If it is text in UTF-16, say --encoding "
        "utf-16, or utf-16-le if it has no byte-order mark"
    )
