"""A line to type in, on a page. Its text is `workspace.choices[name]`, and no part of any pane."""

from encoders.display.visible import visible
from encoders.display.width import width_of
from tui.drawing.rows import Row, Span, Target, left
from tui.model import editing
from tui.model.buffer import Place
from tui.model.scene import Scene
from tui.model.viewport import Viewport
from tui.model.workspace import Workspace
from tui.model.wrap import fitting, next_column

_LONGEST = 1_000


def input_box(scene: Scene, name: str, label: str, hint: str, width: int) -> Row:
    """`hint` stands in the box while it is empty."""
    text, column = _state(scene.workspace, name)
    target = Target("Type here. Down goes on to what is below.", key=name, box=name)
    room = max(4, width - width_of(label) - 5)
    lead = Span(" "), Span(label, "heading"), Span(" ")
    if scene.selected != name:
        shown = left(text or hint, room + 1)
        return *lead, Span(shown, "box" if text else "box dim", target)
    before, end = visible(text[:column]), max(column + 1, next_column(text, column))
    if (excess := width_of(before) - room + 2) > 0:
        before = "…" + before[fitting(before, excess + 1) :]
    under = visible(text[column:end]) or " "
    after = left(text[end:] if text else hint, room + 1 - width_of(before + under))
    rest = Span(after, "box" if text else "box dim")
    return *lead, Span(before, "box"), Span(under, "cursor", target), rest


def type_in_box(workspace: Workspace, name: str, key: str, typed: str | None) -> None:
    """Every key of the editors works here too."""
    text, column = _state(workspace, name)
    scratch = Workspace([], [text])
    line = scratch.sentences
    line.move(Place(0, column))
    editing.press(scratch, Viewport(line), key, typed)
    workspace.choices[name] = text = line.lines[0][:_LONGEST]
    workspace.choices[f"{name}, after the cursor"] = text[line.cursor.column :]


def _state(workspace: Workspace, name: str) -> tuple[str, int]:
    text = workspace.choices.get(name, "")
    return text, len(text.removesuffix(workspace.choices.get(f"{name}, after the cursor", "")))
