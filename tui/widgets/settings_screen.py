"""Every setting, live: it stands to one side, so that the numbers can be seen to change."""

from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import OptionList

from encoders import Settings
from encoders.settings import DEFAULTS, OPTIONS, title
from tui.drawing.rows import clip
from tui.widgets.dialogs import Ask, box

_NAMES = list(OPTIONS)


class SettingsScreen(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape,f9,ctrl+c", "dismiss", priority=True),
        Binding("left", "turn(-1)", priority=True),
        Binding("right,space", "turn(1)", priority=True),
    ]

    def __init__(
        self,
        current: Callable[[], Settings],
        change: Callable[[str, str], None],  # takes a setting's name, and its value as typed
        explain: Callable[[str], None],
        at: str,
        has_files: bool,
    ) -> None:
        super().__init__()
        self._current = current
        self._change = change
        self._explain = explain
        self._has_files = has_files
        self._list = OptionList(*map(self._line, _NAMES), compact=True)
        self._list.highlighted = _NAMES.index(at)

    def compose(self) -> ComposeResult:
        with box("Settings", "◂ ▸ change · Enter types · Esc"):
            yield self._list

    def on_option_list_option_highlighted(self) -> None:
        self._explain(_NAMES[self._list.highlighted or 0])

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        name = _NAMES[event.option_index]
        option, is_file = OPTIONS[name], name == "stop_words"
        if not option.expects or (is_file and not self._has_files):
            self.action_turn(1)
            return
        about = f"{option.help} Type {'a name or a path' if is_file else option.expects}."
        self.app.push_screen(Ask(title(name), about, paths=is_file), lambda t: self._set(name, t))

    def action_turn(self, step: int) -> None:
        name = _NAMES[self._list.highlighted or 0]
        self._set(name, self._current().next_offer(name, step))

    def _set(self, name: str, typed: str | None) -> None:
        if typed:
            self._change(name, typed)
            self._list.replace_option_prompt_at_index(_NAMES.index(name), self._line(name))

    def _line(self, name: str) -> Content:
        shown = self._current().shown(name)
        style = "" if shown == DEFAULTS.shown(name) else "bold"
        return Content.assemble(f"{title(name):15}", (clip(shown, 17), style))
