"""How each named style looks. No two that must be told apart differ by colour alone."""

from functools import cache

from rich.style import Style

from tui.terminal.keys import button

_COLOURS = ("yellow", "bright_blue", "green", "magenta", "cyan", "red")
# The terminal's own palette on its own background, so that dark and light terminals both work.
_LOOKS = {
    "dim": "dim",
    "heading": "bold",
    "caption": "cyan",
    "on": "bold green",
    "lit": "bold magenta",
    "lit-column": "bold reverse magenta",
    "heat": "green",
    # A fill is reversed text, so that it is still a fill where there is no colour.
    "heat-1": "reverse bright_blue",
    "heat-2": "reverse cyan on black",
    "heat-3": "reverse green on black",
    "heat-4": "reverse yellow on black",
    "cold-1": "magenta",
    "cold-2": "reverse magenta",
    **{f"colour-{number}": name for number, name in enumerate(_COLOURS)},
    "filled": "reverse",
    "seam": "none",
    "box": "underline",
    "button": "bold cyan",
    "unknown": "underline red",
    "flagged": "red",
    "label": "dim",
    "selected": "bold reverse",
    "selection": "reverse",
    "cursor": "reverse default not dim",
}


@cache
def look(names: str) -> Style:
    names, _, key = names.partition(" key=")
    style = Style.chain(Style(), *(Style.parse(_LOOKS[name]) for name in names.split()))
    return style + button(key) if key else style


_PLAIN = ("ansi", "block-cursor", "block-cursor-blurred", "input-cursor")
CSS_VARIABLES = {
    **{f"{part}-{side}ground": "ansi_default" for part in _PLAIN for side in ("fore", "back")},
    **{f"{part}-text-style": "reverse" for part in _PLAIN[1:]},
    "border": "ansi_cyan",
}
