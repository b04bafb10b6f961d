"""The last row: as many keys as fit, each a button."""

from itertools import accumulate

from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip
from textual.widget import Widget

from tui.terminal.keys import button, name_of

_KEY = Style(bold=True, color="cyan")
_LABEL = Style(underline=False)
_AT_THE_RIGHT = 3  # the most needed keys hold still there, whatever comes and goes


class Footer(Widget):
    ALLOW_SELECT = False
    DEFAULT_CSS = "Footer { dock: bottom; height: 1; }"

    def __init__(self) -> None:
        super().__init__()
        self._keys: list[tuple[str, str]] = []

    def show(self, keys: list[tuple[str, str]]) -> bool:
        """Takes keys and their labels, the most needed first. Returns whether anything changed."""
        has_changed, self._keys = keys != self._keys, keys
        if has_changed:
            self.refresh()
        return has_changed

    def render_line(self, y: int) -> Strip:
        width = self.size.width
        items = [_item(key, label) for key, label in self._keys]
        ends = accumulate(item.cell_length for item in items)
        fitting = [item for item, end in zip(items, ends, strict=True) if end <= width]
        right = Strip.join(fitting[:_AT_THE_RIGHT])
        left = Strip.join(fitting[_AT_THE_RIGHT:])
        return left + Strip.blank(width - left.cell_length - right.cell_length, Style()) + right


def _item(key: str, label: str) -> Strip:
    space = Segment(" ", Style())
    name = Segment(name_of(key), button(key) + _KEY)
    return Strip([space, name, Segment(f" {label}", button(key) + _LABEL), space])
