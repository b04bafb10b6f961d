"""How each named style looks. No two that must be told apart differ by colour alone."""

from functools import cache

from rich.style import Style

# The terminal's own palette on its own background, so that dark and light terminals both work.
_LOOKS = {
    "dim": "dim",
    "heading": "bold",
    "caption": "cyan",
    "on": "bold green",
    "lit": "bold magenta",
    "lit-column": "bold reverse magenta",
    "bar": "reverse green",
    "lit-bar": "bold reverse magenta",
    "heat": "green",
    "unknown": "underline red",
    "flagged": "red",
    "label": "dim",
    "selected": "bold reverse",
    "selection": "reverse",
    "cursor": "reverse default not dim",
}


@cache
def look(names: str) -> Style:
    return Style.parse(" ".join(_LOOKS[name] for name in names.split()))


_PLAIN = ("ansi", "block-cursor", "block-cursor-blurred", "input-cursor")
CSS_VARIABLES = {
    **{f"{part}-{side}ground": "ansi_default" for part in _PLAIN for side in ("fore", "back")},
    **{f"{part}-text-style": "reverse" for part in _PLAIN[1:]},
    "footer-key-foreground": "ansi_cyan",
    "border": "ansi_cyan",
}
