"""Company: the window around a word, and a corner of the word × word counts or of their PPMI."""

from functools import lru_cache, partial
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from encoders.cooccurrence import Cell, window_around
from encoders.display.visible import figure, plural
from encoders.display.width import width_of
from tui.drawing.marks import heat
from tui.drawing.report import Report, pending
from tui.drawing.rows import Row, Span, Target, centred, clip, left, paragraph, quoted
from tui.drawing.scores import doubt_of, marked_pending, offer_example
from tui.model.learned import go_to, latest_vectors, marked_text, marked_word
from tui.model.scene import Scene

if TYPE_CHECKING:
    from encoders.matrix.word_vectors import WordVectors

_NAME = 11  # cells for a row's word


class Corner(NamedTuple):
    """Some rows and columns of the whole table."""

    rows: list[str]
    columns: list[str]
    widths: list[int]
    cells: list[list[Cell]]


def report(scene: Scene, width: int, height: int) -> Report:
    is_weighed = scene.workspace.choices.get("company") == "ppmi"
    caption = "PPMI: how far above chance. F5 shows counts."
    caption = caption if is_weighed else "Like company makes like rows. F5 weighs them."
    vectors, is_pending = latest_vectors(scene)
    word, window = marked_text(scene), _window(scene, width)
    if vectors is None:
        return Report(caption, pending(width), window)
    caption = marked_pending(caption, is_pending)
    doubt = vectors.doubt(word) if word else None
    notes = paragraph(doubt_of(word, doubt), width, "flagged") if doubt else []
    if (row := vectors.row(word)) is None:
        notes = notes or paragraph("Put the cursor on a word to see its company.", width)
        return Report(caption, [(), *notes, *[offer_example()] * vectors.is_thin], window)

    notes += [offer_example()] * (vectors.is_thin and height > 9)
    gap: list[Row] = [()] * (height > 15)
    working = 2 if height > 9 else 1
    room = height - len(window) - 1 - working - 2 * len(gap) - len(notes)
    corner = _corner(vectors, row, max(2, min(room, 24)), width - _NAME - 1)
    names = map(centred, corner.columns, corner.widths, strict=True)
    titles = (Span(f" {name}", "heading") for name in names)
    head = [*window, *gap, (Span(" " * _NAME), *titles)]
    rows = [*_grid(scene, corner, is_weighed), *gap]
    rows += _working(scene, corner, is_weighed, working, width) + notes
    return Report(caption, rows, head, tables=lambda: [_table(corner, is_weighed)])


def _window(scene: Scene, width: int) -> list[Row]:
    """The words that count as the marked one's company are lit; those beyond are dim."""
    sentence, at, reach = scene.sentence, marked_word(scene), scene.workspace.settings.window
    if sentence is None or at is None or scene.workspace.focus == "vocabulary":
        return []
    inside = window_around(at, len(sentence.terms), reach)
    lead = Span(f" window ±{reach} ".ljust(_NAME + 1), "dim")
    spans: dict[int, Span] = {}
    room = width - width_of(lead.text) - 2
    around = window_around(at, len(sentence.terms), reach + 6)
    for place in sorted([at, *around], key=lambda place: abs(place - at)):
        text = clip(sentence.token(place).text, 16)
        if (room := room - width_of(text) - 1) < 0 and spans:
            break
        style = "on box" if place in inside else "dim"
        spans[place] = Span(f" {text} ", "lit-column") if place == at else Span(text, style)
    return [(lead, *(span for place in sorted(spans) for span in (spans[place], Span(" "))))]


@lru_cache(maxsize=1)
def _corner(vectors: WordVectors, row: int, height: int, width: int) -> Corner:
    """The word and its like, then other words and their like, over the columns that tell most."""
    from encoders.analysis.showcase import blocks_from, columns_by_need

    company, blocks = vectors.company, blocks_from(vectors, row, height)
    rows = [row for block in blocks for row in block.rows]
    block_of = columns_by_need(vectors, blocks)
    widths = {column: max(4, width_of(clip(company.words[column], 10))) for column in block_of}
    ends = accumulate(cells + 1 for cells in widths.values())
    fitting = max(1, sum(end <= width for end in ends))
    columns = sorted(list(block_of)[:fitting], key=block_of.__getitem__)
    return Corner(
        [company.words[row] for row in rows],
        [company.words[column] for column in columns],
        [widths[column] for column in columns],
        company.cells(rows, columns),
    )


def _grid(scene: Scene, corner: Corner, is_weighed: bool) -> list[Row]:
    values = [[cell.ppmi if is_weighed else cell.together for cell in row] for row in corner.cells]
    most = max(max(row) for row in values) or 1
    rows = []
    for y, word in enumerate(corner.rows):
        go = Target(f"Enter goes to {quoted(word)}.", action=partial(go_to, scene, word))
        spans = [Span(" "), Span(left(word, _NAME - 1), "heading" if y else "lit", go)]
        for x, value in enumerate(values[y]):
            is_selected = scene.selected == (y, x)
            target = Target(_meeting(corner, y, x) if is_selected else "", key=(y, x))
            spans += [Span(" "), heat(_short(value), value / most, corner.widths[x], target)]
        rows.append(tuple(spans))
    return rows


def _table(corner: Corner, is_weighed: bool) -> list[list[str]]:
    figures = ([figure(c.ppmi if is_weighed else c.together) for c in row] for row in corner.cells)
    named = ([word, *row] for word, row in zip(corner.rows, figures, strict=True))
    return [["word", *corner.columns], *named]


def _short(value: float) -> str:
    """In four cells at most."""
    if value and isinstance(value, float):
        return f"{value:.1f}" if value >= 0.1 else f"{value:.2f}"
    return f"{value:.0f}" if value < 10_000 else f"{value // 1000}k"


def _meeting(corner: Corner, y: int, x: int) -> str:
    cell, word, neighbour = corner.cells[y][x], quoted(corner.rows[y]), quoted(corner.columns[x])
    times = plural(cell.together, "time")
    return f"{word} meets {neighbour} {times}; by chance, {cell.by_chance:,.2f}."


def _working(scene: Scene, corner: Corner, is_weighed: bool, height: int, width: int) -> list[Row]:
    """Of the selected cell or, until there is one, of the word's most telling."""
    first = corner.cells[0]
    y, x = 0, max(range(len(first)), key=lambda x: first[x].ppmi)
    match scene.selected:
        case (int(row), int(column)) if row < len(corner.rows) and column < len(first):
            y, x = row, column
    lines: list[Row] = [(Span(" " + clip(_meeting(corner, y, x), width - 1)),)]
    if is_weighed:
        return lines[: height - 1] + paragraph(corner.cells[y][x].arithmetic(), width, "on")
    return lines
