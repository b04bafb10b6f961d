"""The `.hotbag` format, of workspaces and of their drafts. `docs/format.md` describes it."""

import json
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Any

from encoders.errors import InputError
from encoders.files.atomic import replacing
from encoders.files.reading import Reading
from encoders.files.text import EDITABLE, split_lines
from encoders.settings import OPTIONS, Settings, from_format_1
from encoders.text.tokens import whole_characters

SUFFIX = ".hotbag"
VERSION = 2
_LINES_AT_ONCE = 1_000  # encoding holds the interpreter, so typing gets its turn in between
_LARGEST = 10 * EDITABLE.characters
_KINDS = {str: "a string", bool: "true or false", int: "a whole number", list: "a list"}
_KINDS |= {dict: "an object", type(None): "null"}


class Unreadable(InputError):
    """The file is damaged, or no workspace at all."""


class Newer(Unreadable):
    """The file is sound, for all we know, but holds what this hotbag does not understand."""


@dataclass(frozen=True)
class Files:
    """The files that the panes belong to. If `file` is a workspace, both belong to it."""

    file: str | None = None
    vocab: str | None = None
    reading: Reading = field(default_factory=Reading)
    vocab_encoding: str = "utf-8"


@dataclass(frozen=True)
class SavedText:
    lines: list[str] | None  # None in a draft, if the pane holds just what its file does
    cursor: tuple[int, int] = (0, 0)
    digest: str | None = None  # in a draft: of the pane's file, as it was then


@dataclass(frozen=True)
class Saved:
    vocabulary: SavedText
    sentences: SavedText
    settings: Settings
    learned: str = "no"  # or yes, or pending
    focus: str = "sentences"
    view: str = "One-hot"
    folding: bool = True
    files: Files = field(default_factory=Files)  # followed only in a draft
    fitted: Any = None  # what was counted from the sentences of a fitted workspace
    lesson: Any = None  # the work on each step of a lesson


def is_workspace(path: str | None) -> bool:
    return path is not None and path.lower().endswith(SUFFIX)


def encode(saved: Saved) -> Iterator[bytes]:
    """The first line holds all but the texts, so that `files_of` need read no further."""
    head = {"format": "hotbag", "version": VERSION, "settings": asdict(saved.settings)}
    head |= {name: getattr(saved, name) for name in ("learned", "focus", "view", "folding")}
    head |= {"files": asdict(saved.files)} if saved.files != Files() else {}
    yield json.dumps(head)[:-1].encode()
    for name, text in (("vocabulary", saved.vocabulary), ("sentences", saved.sentences)):
        opening = json.dumps({"cursor": text.cursor, "digest": text.digest})[:-1]
        yield f',\n"{name}": {opening}, "lines": '.encode()
        yield from (b"null",) if text.lines is None else _encode_lines(text.lines)
        yield b"}"
    for name, more in (("fitted", saved.fitted), ("lesson", saved.lesson)):
        if more is not None:
            yield f',\n"{name}": {json.dumps(more)}'.encode()
    yield b"}\n"


def _encode_lines(lines: list[str]) -> Iterator[bytes]:
    yield b"["
    for start in range(0, len(lines), _LINES_AT_ONCE):
        part = json.dumps(lines[start : start + _LINES_AT_ONCE], ensure_ascii=False)
        yield b",\n" * bool(start) + part[1:-1].encode(errors="replace")
    yield b"]"


def as_data(saved: Saved) -> Any:
    return json.loads(b"".join(encode(saved)))


def write(path: str | Path, saved: Saved) -> None:
    with replacing(path) as file:
        file.writelines(encode(saved))


def read(path: str | Path) -> Saved:
    return _read(path, lambda file, size: file.read(size), decode)


def files_of(path: Path) -> Files:
    """The files that a draft belongs to, quickly however long its texts are."""
    try:
        return _read(path, lambda file, _: file.readline().rstrip(",\n") + "}", _files)
    except Unreadable:
        return read(path).files


def _read[T](path: str | Path, take: Callable[[Any, int], str], make: Callable[[Any], T]) -> T:
    try:
        with Path(path).open(encoding="utf-8-sig") as file:
            size = Path(path).stat().st_size
            if size > _LARGEST:
                raise InputError(f"it is over the limit of {_LARGEST:,} bytes")
            data = json.loads(take(file, size))
        if not isinstance(data, dict) or data.get("format") != "hotbag":
            raise InputError('"format" must be "hotbag"')
        if _get(data, "version", int) > VERSION:
            raise Newer(f"its format is {data['version']}, and this one reads up to {VERSION}")
        return make(data)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except Newer as error:
        raise Newer(f"{path} was written by a newer hotbag: {error}. Upgrade hotbag") from None
    except (ValueError, RecursionError) as error:
        cause = {UnicodeDecodeError: "it is not UTF-8", RecursionError: "it is nested too deeply"}
        because = cause.get(type(error), error)
        raise Unreadable(f"{path} is damaged, or not a workspace: {because}") from None


def _get(data: dict[str, Any], name: str, *kinds: type, default: Any = None) -> Any:
    """The value under the last part of a dotted name, which must be of one of these kinds."""
    value = data.get(name.rpartition(".")[2], default)
    if type(value) not in kinds:
        raise InputError(f'"{name}" must be {" or ".join(_KINDS[kind] for kind in kinds)}')
    return value


def _one_of(data: dict[str, Any], name: str, *choices: str) -> str:
    if (value := _get(data, name, str, default=choices[0])) not in choices:
        raise InputError(f'"{name}" must be one of {", ".join(choices)}')
    return str(value)


def decode(data: dict[str, Any]) -> Saved:
    return Saved(
        vocabulary=_text(data, "vocabulary"),
        sentences=_text(data, "sentences"),
        settings=_settings(data),
        learned=_one_of(data, "learned", "no", "yes", "pending"),
        focus=_one_of(data, "focus", "sentences", "vocabulary", "numbers"),
        view=_get(data, "view", str, default=Saved.view),
        folding=_get(data, "folding", bool, default=Saved.folding),
        files=_files(data),
        fitted=_get(data, "fitted", dict, type(None)),
        lesson=_lesson(data),
    )


def _lesson(data: dict[str, Any]) -> Any:
    if (lesson := _get(data, "lesson", dict, type(None))) is not None:
        _get(lesson, "lesson.title", str)
    return lesson


def _settings(data: dict[str, Any]) -> Settings:
    values = _get(data, "settings", dict, default={})
    for name, value in values.items():
        if name not in OPTIONS:
            raise Newer(f'this one has no "settings.{name}"')
        try:
            Settings(**{name: value})
        except (InputError, TypeError, OverflowError) as error:
            raise InputError(f'"settings.{name}": {error}') from None
    return from_format_1(Settings(**values)) if data["version"] == 1 else Settings(**values)


def _files(data: dict[str, Any]) -> Files:
    name = "arguments" if data["version"] == 1 else "files"
    given = _get(data, name, dict, default={})
    how = _get(given, f"{name}.reading", dict, default={})
    values = {}
    for each in fields(Reading):
        kinds = (str, type(None)) if each.default is None else (type(each.default),)
        values[each.name] = _get(how, f"{name}.reading.{each.name}", *kinds, default=each.default)
    file, vocab = (_get(given, f"{name}.{key}", str, type(None)) for key in ("file", "vocab"))
    # Under format 1, the text's encoding was the vocabulary's too.
    usual = values["encoding"] if data["version"] == 1 else "utf-8"
    encoding = _get(given, f"{name}.vocab_encoding", str, default=usual)
    return Files(file, vocab, Reading(**values), encoding)


def _text(data: dict[str, Any], name: str) -> SavedText:
    pane = _get(data, name, dict)
    lines = _get(pane, f"{name}.lines", list, type(None), default=False)
    if lines is not None:
        if not all(isinstance(line, str) for line in lines):
            raise InputError(f'"{name}.lines" must hold strings only')
        text = whole_characters("\n".join(lines))
        lines = split_lines(text)
        EDITABLE.check(f'"{name}.lines"', len(text), len(lines))
    cursor = _get(pane, f"{name}.cursor", list, default=[0, 0])
    if [type(number) for number in cursor] != [int, int]:
        raise InputError(f'"{name}.cursor" must be two whole numbers')
    return SavedText(lines, (cursor[0], cursor[1]), _get(pane, f"{name}.digest", str, type(None)))
