"""A square table of heat cells, such as the cosine of every pair. It grows with its room."""

from collections.abc import Callable, Sequence

from encoders.display.width import width_of
from tui.drawing.marks import heat
from tui.drawing.rows import Row, Span, Target, centred, right

Cell = Callable[[int, int], tuple[str, float, Target | None]]  # its text and share, by row, column


def heat_map(
    names: Sequence[str], lit: int | None, cell: Cell, cell_width: int, is_tall: bool = False
) -> list[Row]:
    margin = max(map(width_of, names))
    brief = [name[-1] for name in names] if cell_width < 3 else names
    titles = (Span(centred(name, cell_width), "heading") for name in brief)
    rows: list[Row] = [(Span(" " * (margin + 2)), *titles)]
    for y, name in enumerate(names):
        cells = [cell(y, x) for x in range(len(names))]
        label = Span(f" {right(name, margin)} ", "lit" if y == lit else "heading")
        rows.append((label, *(heat(text, share, cell_width, to) for text, share, to in cells)))
        if is_tall:
            blanks = (heat("", share, cell_width) for _, share, _ in cells)
            rows.append((Span(" " * (margin + 2)), *blanks))
    return rows
