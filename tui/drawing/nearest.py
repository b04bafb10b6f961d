"""Nearest words with their cosines: in a line, or as bars where there is room."""

from functools import partial, reduce

from encoders.display.width import width_of
from tui.drawing.marks import bar
from tui.drawing.rows import Row, Span, Target, beside, clip, left, paragraph, quoted
from tui.drawing.scores import two_places
from tui.model.learned import go_to
from tui.model.related import Related
from tui.model.scene import Scene

_NAME = 11


def word_target(scene: Scene, word: str, cosine: float | None) -> Target:
    score = "" if cosine is None else f" has a cosine of {cosine:z.4f}"
    explanation = f"{quoted(word)}{score}. Enter or a click goes to it."
    return Target(explanation, action=partial(go_to, scene, word))


def in_a_line(scene: Scene, related: Related, width: int, style: str) -> Row:
    """As many as fit."""
    spans: list[Span] = []
    for word, cosine in related.nearest:
        name, figure = clip(word, 20), f" {two_places(cosine)}  "
        width -= width_of(name + figure)
        if width < -2:
            break
        spans += [Span(name, style, word_target(scene, word, cosine)), Span(figure, "dim")]
    return tuple(spans)


def nearest_words(scene: Scene, found: dict[str, Related], width: int, height: int) -> list[Row]:
    """What each of several embeddings finds, under its name."""
    if height < 5:
        return [_line(scene, name, related, width) for name, related in found.items()]
    each = min(50, width // len(found))
    lists = (_bars(scene, name, related, each)[:height] for name, related in found.items())
    return reduce(partial(beside, width=each), lists)


def _line(scene: Scene, name: str, related: Related, width: int) -> Row:
    lead, room = Span(" " + left(name, _NAME), "dim"), width - _NAME - 1
    if related.doubt:
        return lead, Span(clip(f"it {related.doubt[1]}", room), "flagged")
    progress = _progress(related)
    return lead, Span(progress, "dim"), *in_a_line(scene, related, room - len(progress), "on")


def _bars(scene: Scene, name: str, related: Related, width: int) -> list[Row]:
    rows: list[Row] = [(Span(f" {name} ", "heading"), Span(_progress(related), "dim"))]
    if related.doubt:
        return rows + paragraph(f"It {related.doubt[1]}.", width - 1, "flagged")
    for word, cosine in related.nearest:
        label = Span(left(word, _NAME + 2), "", word_target(scene, word, cosine))
        score = Span(two_places(cosine).rjust(5), "on")
        rows.append((Span(" "), label, score, bar(cosine, max(2, width - _NAME - 10))))
    return rows


def _progress(related: Related) -> str:
    if not related.searched:
        return "pending…"
    return f"{related.searched:.0%} searched  " * (related.searched < 1)
