"""Numbers as pictures: heat cells, bars and coloured chips. None depends on colour alone."""

from math import ceil

from tui.drawing.rows import Row, Span, Target, centred, clip

HEAT_LEVELS = 4
COLOURS = 6


def heat_style(share: float) -> str:
    """`share` is a value over the largest one: from 0 to 1, or down to -1.

    >>> [heat_style(share) for share in (0, 0.1, 0.6, 1, -0.9)]
    ['dim', 'heat-1', 'heat-3', 'heat-4', 'cold-2']
    """
    if share < 0:
        return "cold-2" if share < -0.5 else "cold-1"
    return f"heat-{min(HEAT_LEVELS, ceil(share * HEAT_LEVELS))}" if share else "dim"


def count_share(count: int) -> float:
    """On a fixed scale, so that typing never recolours another cell: 1, 2, and 3 or more."""
    return min(1, (count + 1) / HEAT_LEVELS) if count else 0


def heat(text: str, share: float, width: int, target: Target | None = None) -> Span:
    """A filled cell, the warmer the larger its number is. A zero is quiet."""
    return Span(centred(text, width), heat_style(share), target)


def tile(number: Span, width: int, widest: int = 5) -> Row:
    """A number on a fill of its own size, in the middle of a column. A long name swells no fill."""
    cells = min(width, max(widest, len(number.text) + 2))
    before = (width - cells + 1) // 2
    filled = number._replace(text=centred(number.text, cells))
    return Span(" " * before), filled, Span(" " * (width - cells - before))


def colour(number: int) -> str:
    """The style of the nth of several kinds, such as labels. With "filled", it is a background."""
    return f"colour-{number % COLOURS}"


def bar(share: float, width: int, style: str = "heat") -> Span:
    """Always `width` cells, of which the first is a gap: a bar never touches its number.

    >>> bar(0.5, 6).text
    ' ▇▇   '
    """
    drawn = "▇" * round(max(0, min(1, share)) * (width - 1)) or "▏" * (share > 0)
    return Span(f" {drawn}".ljust(width), style)


def chip(text: str, number: int, target: Target | None = None) -> Span:
    return Span(f" {clip(text, 24)} ", f"{colour(number)} filled", target)
