"""The `.hotbag` format, of lessons and of saved workspaces. `docs/format.md` describes it."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from encoders import InputError, Settings
from encoders.files.sentences import Reading
from encoders.files.text import EDITABLE
from encoders.text.tokens import whole_characters
from tui.model.buffer import START, Place
from tui.model.workspace import PANES, Pane

SUFFIX = ".hotbag"
VERSION = 1
_LINES_AT_ONCE = 1_000  # encoding holds the interpreter, so typing gets its turn in between
_LARGEST = 10 * EDITABLE.characters


class Unreadable(InputError):
    """The file is damaged, or from a newer hotbag."""


@dataclass(frozen=True)
class Arguments:
    """What was opened. Starts with the same arguments share their work."""

    file: str | None = None
    vocab: str | None = None
    reading: Reading = field(default_factory=Reading)


@dataclass(frozen=True)
class SavedText:
    lines: list[str] | None  # None if it can be had again from the file
    cursor: Place = START
    digest: str | None = None  # of the file that it was opened from, as it was then


@dataclass(frozen=True)
class Saved:
    vocabulary: SavedText
    sentences: SavedText
    settings: Settings
    learned: str = "no"  # or yes, or pending
    focus: Pane = "sentences"
    view: str = "One-hot"
    folding: bool = True
    arguments: Arguments = field(default_factory=Arguments)


def encode(saved: Saved) -> Iterator[bytes]:
    head = {"format": "hotbag", "version": VERSION, "settings": asdict(saved.settings)}
    head |= {name: getattr(saved, name) for name in ("learned", "focus", "view", "folding")}
    yield json.dumps(head | {"arguments": asdict(saved.arguments)})[:-1].encode()
    for name, text in (("vocabulary", saved.vocabulary), ("sentences", saved.sentences)):
        opening = json.dumps({"cursor": text.cursor, "digest": text.digest})[:-1]
        yield f',\n"{name}": {opening}, "lines": '.encode()
        yield from (b"null",) if text.lines is None else _encode_lines(text.lines)
        yield b"}"
    yield b"}\n"


def _encode_lines(lines: list[str]) -> Iterator[bytes]:
    yield b"["
    for start in range(0, len(lines), _LINES_AT_ONCE):
        part = json.dumps(lines[start : start + _LINES_AT_ONCE], ensure_ascii=False)
        yield b",\n" * bool(start) + part[1:-1].encode()
    yield b"]"


def read(path: Path) -> Saved:
    try:
        with path.open(encoding="utf-8-sig") as file:
            size = path.stat().st_size
            if size > _LARGEST:
                raise Unreadable(f"{path} is over the limit of {_LARGEST:,} bytes")
            data = json.loads(file.read(size))
        if data["format"] != "hotbag":
            raise ValueError
        if data["version"] > VERSION:
            raise Unreadable(f"{path} was saved by a newer hotbag (format {data['version']:d})")
        return _decode(data)
    except Unreadable:
        raise
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Unreadable(f"{path} is damaged, or not a hotbag workspace") from None


def _decode(data: dict[str, Any]) -> Saved:
    given = data.get("arguments", {})
    arguments = Arguments(
        given.get("file"), given.get("vocab"), Reading(**given.get("reading", {}))
    )
    if not all(isinstance(path, str | None) for path in (arguments.file, arguments.vocab)):
        raise TypeError
    return Saved(
        vocabulary=_decode_text(data["vocabulary"]),
        sentences=_decode_text(data["sentences"]),
        settings=Settings(**data.get("settings", {})),
        learned=str(data.get("learned", Saved.learned)),
        focus=PANES[PANES.index(data.get("focus", Saved.focus))],
        view=str(data.get("view", Saved.view)),
        folding=bool(data.get("folding", Saved.folding)),
        arguments=arguments,
    )


def _decode_text(data: dict[str, Any]) -> SavedText:
    lines = data["lines"]
    if not isinstance(lines, list | None):
        raise TypeError
    if lines is not None:
        lines = whole_characters("\n".join(lines)).split("\n")
    return SavedText(lines, Place(*map(int, data.get("cursor", START))), data.get("digest"))
