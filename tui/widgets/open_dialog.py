"""Ask for a file to open, and for how to read it."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Input, Static

from tui.widgets.dialogs import Ask, box


class AskToOpen(Ask):
    """Its answer is the path. `how` then holds what was typed below it."""

    DEFAULT_CSS = """
    AskToOpen Horizontal { height: 1; Static { width: 10; text-style: dim; } }
    AskToOpen .dialog Horizontal Input { width: 1fr; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "app.focus_next", priority=True),
        Binding("up", "app.focus_previous", priority=True),
    ]

    def __init__(self, about: str, path: str = "") -> None:
        super().__init__("Open", f"\n{about} Down reaches the encoding and the unit.", path, True)
        self._fields = {
            "encoding": Input(placeholder="utf-8; or cp1252, utf-16…", compact=True),
            "unit": Input(
                placeholder="one text is a line; or a paragraph, or a file", compact=True
            ),
        }
        self.how: dict[str, str] = {}

    def compose(self) -> ComposeResult:
        with box("Open", "Tab completes · Enter · Esc cancels"):
            yield self._input
            for name, field in self._fields.items():
                yield Horizontal(Static(name), field)
            yield self._about

    def on_input_submitted(self, event: Input.Submitted) -> None:
        typed = {name: field.value.strip().lower() for name, field in self._fields.items()}
        self.how = {name: value for name, value in typed.items() if value}
        event.value = self._input.value  # `Ask` handles the event next
