"""A bar chart of evidence. Each label keeps its colour and its side, whoever is winning."""

from math import inf
from typing import NamedTuple

from tui.drawing.marks import bar, colour
from tui.drawing.rows import Row, Span, Target, clip, left, quoted, right


class Push(NamedTuple):
    name: str
    logs: list[float]  # of how likely it is under each label; -inf rules a label out
    target: Target  # its explanation is the subject of a sentence
    is_lit: bool = False
    is_sum: bool = False  # of many words: its bar is cut short, or it would dwarf the rest

    @property
    def leads(self) -> list[float]:
        """How far each label is ahead of the last."""
        last = min(self.logs)
        return [0.0 if each == last else each - last for each in self.logs]


def push_rows(pushes: list[Push], colours: dict[str, int], width: int) -> list[Row]:
    """Two labels pull left and right. More stand in a column each."""
    labels, styles = list(colours), [colour(number) for number in colours.values()]
    name_width = 11 if width < 76 else 19
    cell = max(8, (width - name_width - 4) // len(labels))
    leads = (lead for push in pushes if not push.is_sum for lead in push.leads)
    longest = max((lead for lead in leads if lead < inf), default=0) or 1
    is_tug = len(labels) == 2

    titles = [left(f" {label}", cell) for label in labels]
    if is_tug:
        first, second = (clip(label, cell - 4) for label in labels)
        titles = [right(f"{first} ◂ ", cell), f" ▸ {second}"]
    heads = [Span(title, f"heading {style}") for title, style in zip(titles, styles, strict=True)]
    rows = [_row(Span(" " * (name_width + 3)), [(head,) for head in heads], is_tug)]
    for push in pushes:
        cells = []
        for number, lead in enumerate(push.leads):
            target = _explained(push, labels, number) if lead or not any(push.leads) else None
            grows_left = is_tug and number == 0
            cells.append(_cell(lead, lead / longest, cell, styles[number], target, grows_left))
        name = Span("   " + left(push.name, name_width), "lit" if push.is_lit else "")
        rows.append(_row(name, cells, is_tug))
    return rows


def _row(name: Span, cells: list[Row], is_tug: bool) -> Row:
    if is_tug:
        return name, *cells[0], Span("│", "dim"), *cells[1]
    return name, *(span for cell in cells for span in cell)


def _cell(
    lead: float, share: float, width: int, style: str, target: Target | None, grows_left: bool
) -> Row:
    number = Span(f"{lead:.2f}".rjust(5) if target else " " * 5, "" if lead else "dim", target)
    drawn = bar(share, width - 6, style)
    if grows_left:
        return Span(drawn.text[::-1].replace("▏", "▕"), style), number, Span(" ")
    return Span(" "), number, drawn


def _explained(push: Push, labels: list[str], number: int) -> Target:
    lead, last = push.leads[number], quoted(labels[push.leads.index(0)])
    text = f"adds {lead:.2f} to the log odds of {quoted(labels[number])} over {last}"
    text = f"rules out {last}" if lead == inf else text if lead else "favours no label"
    return push.target._replace(explanation=f"{push.target.explanation} {text}.")
