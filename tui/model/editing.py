"""What the editing keys do. They are the keys of Textual's own editors."""

from collections.abc import Callable

import regex

from encoders import InputError
from encoders.files.text import EDITABLE, split_lines
from encoders.files.vocabularies import parse_list
from tui.model.buffer import START, Buffer, Place
from tui.model.viewport import Viewport
from tui.model.workspace import Workspace
from tui.model.wrap import next_column, previous_column

Motion = Callable[[Viewport], Place]

_WORD_AHEAD = regex.compile(r"\s*(?:\w+|(?:(?![\w\s])\X)+|$)")
_WORD_BEHIND = regex.compile(r"(?r)(?:^|(?:[^\w\s][\p{M}\u200d]*)+|\w+)\s*")


def _left(buffer: Buffer, by_word: bool = False) -> Place:
    line, column = buffer.cursor
    if column == 0:
        return Place(line - 1, len(buffer.lines[line - 1])) if line else START
    word = _WORD_BEHIND.match(buffer.line, 0, column) if by_word else None
    return Place(line, previous_column(buffer.line, word.start() + 1 if word else column))


def _right(buffer: Buffer, by_word: bool = False) -> Place:
    line, column = buffer.cursor
    if column == len(buffer.line):
        return min(Place(line + 1, 0), buffer.end)
    word = _WORD_AHEAD.match(buffer.line, column) if by_word else None
    return Place(line, word.end() if word else next_column(buffer.line, column))


def _line_start(view: Viewport) -> Place:
    return Place(view.buffer.cursor.line, 0)


def _line_end(view: Viewport) -> Place:
    return Place(view.buffer.cursor.line, len(view.buffer.line))


def _page(view: Viewport, direction: int) -> Place:
    view.scroll(direction * view.height)
    return view.vertically(direction * view.height)


def _keyed(table: dict[str, Motion]) -> dict[str, Motion]:
    return {key: motion for keys, motion in table.items() for key in keys.split()}


MOVES = _keyed(
    {
        "left": lambda view: _left(view.buffer),
        "right": lambda view: _right(view.buffer),
        "up": lambda view: view.vertically(-1),
        "down": lambda view: view.vertically(1),
        "ctrl+left alt+left": lambda view: _left(view.buffer, by_word=True),
        "ctrl+right alt+right": lambda view: _right(view.buffer, by_word=True),
        "home ctrl+a": _line_start,
        "end ctrl+e": _line_end,
        "pageup": lambda view: _page(view, -1),
        "pagedown": lambda view: _page(view, 1),
        "ctrl+home": lambda view: START,
        "ctrl+end": lambda view: view.buffer.end,
    }
)
DELETES = _keyed(
    {
        "backspace shift+backspace": MOVES["left"],
        "delete ctrl+d": MOVES["right"],
        "ctrl+w ctrl+backspace alt+backspace": MOVES["ctrl+left"],
        "alt+delete ctrl+delete": MOVES["ctrl+right"],
        "ctrl+u super+backspace": lambda view: min(_line_start(view), _left(view.buffer)),
        "ctrl+k": lambda view: max(_line_end(view), _right(view.buffer)),
    }
)


def press(workspace: Workspace, view: Viewport, key: str, character: str | None) -> None:
    """Carry out a key in an editor. A key that means nothing here does nothing."""
    buffer = view.buffer
    start, end = buffer.selection
    if (bare := key.replace("shift+", "")) in MOVES:
        if key in ("left", "right") and start != end:
            buffer.move(start if key == "left" else end)
        else:
            buffer.move(MOVES[bare](view), select=bare != key)
        workspace.typed_to = None
    elif key in DELETES:
        if start == end:
            start, end = sorted((start, DELETES[key](view)))
        with workspace.step("deleting", joins=key in ("backspace", "delete")):
            workspace.edit(buffer, start, end, "")
        workspace.typed_to = workspace.cursors
    elif bare in ("enter", "ctrl+j"):
        insert(workspace, "\n", "new line")
    elif character and (character >= " " or key == "ctrl+at") and character != "\x7f":
        starts_a_word = character != " " and buffer.line[: start.column].endswith(" ")
        with workspace.step("typing", joins=not starts_a_word):
            workspace.edit(buffer, start, end, character)
        workspace.typed_to = workspace.cursors


def insert(workspace: Workspace, text: str, name: str) -> None:
    with workspace.step(name):
        workspace.edit(workspace.buffer, *workspace.buffer.selection, text)


def whole_lines(buffer: Buffer) -> tuple[Place, Place]:
    start, end = buffer.selection
    last = end.line - (end.column == 0 and end.line > start.line)
    return Place(start.line, 0), min(Place(last + 1, 0), buffer.end)


def word_around(buffer: Buffer) -> tuple[Place, Place]:
    end = _right(buffer, by_word=True) if buffer.cursor.column < len(buffer.line) else buffer.cursor
    word = _WORD_BEHIND.match(buffer.line, 0, end.column)
    return Place(end.line, word.start() if word else end.column), end


def paste(workspace: Workspace, text: str) -> int | None:
    """Paste text. In Vocabulary a list becomes one entry a line; then this says how many."""
    buffer, lines = workspace.buffer, split_lines(text)
    EDITABLE.check("the paste", buffer.characters + len(text), len(buffer.lines) + len(lines))
    entries = listed_entries(lines) if buffer is workspace.vocabulary else None
    if entries:
        start = buffer.selection[0]
        lines = [""] * bool(buffer.lines[start.line][: start.column].strip()) + entries + [""]
    insert(workspace, "\n".join(lines), "paste")
    return len(entries) if entries else None


def listed_entries(lines: list[str]) -> list[str] | None:
    try:
        return parse_list(lines)
    except InputError:  # half a list is still the user's text
        return None
