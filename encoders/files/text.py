"""Read lines of text, within limits that stop endless input such as `/dev/zero`."""

from collections.abc import Iterator
from dataclasses import dataclass

from encoders.errors import InputError
from encoders.files.reading import STDIN, NeedsEncoding
from encoders.files.reading import name_of as name_of

BOM = "\ufeff"
LONGEST_LINE = 10_000_000
_BLOCK = 1 << 18


@dataclass(frozen=True)
class Limit:
    """The most text that may be held in memory at once."""

    characters: int
    lines: int

    def check(self, name: str, characters: int, lines: int) -> None:
        if characters > self.characters:
            raise InputError(f"{name}: over the limit of {self.characters:,} characters")
        if lines > self.lines:
            raise InputError(f"{name}: over the limit of {self.lines:,} lines")


EDITABLE = Limit(characters=100_000_000, lines=5_000_000)
COUNTABLE = Limit(characters=1_000_000_000, lines=20_000_000)


def read_blocks(
    path: str, encoding: str = "utf-8", limit: Limit | None = None
) -> Iterator[list[str]]:
    """The lines of a file, many at a time. If it ends in a line end, the last line is empty."""
    name, characters, count = name_of(path), 0, 0
    try:
        with open(0 if path == STDIN else path, encoding=encoding, closefd=path != STDIN) as file:
            rest = file.read(1).removeprefix(BOM)
            while block := file.read(_BLOCK):
                *lines, rest = (rest + block).split("\n")
                characters, count = characters + len(block), count + len(lines)
                if max(len(rest), len(lines[0]) if lines else 0) > LONGEST_LINE:
                    raise InputError(f"{name}: a line is over {LONGEST_LINE:,} characters long")
                if limit:
                    limit.check(name, characters, count)
                yield lines
            yield rest.split("\n")
    except UnicodeError:
        raise NeedsEncoding(
            f"{name} is not {encoding} text. Name its encoding, as in --encoding cp1252 or "
            "--encoding utf-16"
        ) from None
    except LookupError:
        raise InputError(f"--encoding {encoding}: there is no such text encoding") from None
    except OSError as error:
        raise InputError(f"{name}: {error.strerror}") from None


def read_lines(path: str, encoding: str = "utf-8") -> list[str]:
    return [line for block in read_blocks(path, encoding, EDITABLE) for line in block]


def split_lines(text: str) -> list[str]:
    r"""
    >>> split_lines("a\r\nb\rc\x0cd")
    ['a', 'b', 'c\x0cd']
    """
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
