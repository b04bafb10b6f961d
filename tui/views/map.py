"""Map: the words on a plane, with the cursor's word and its nearest ones marked."""

from functools import lru_cache, partial
from typing import TYPE_CHECKING

from encoders.display.width import width_of
from tui.drawing.box import input_box
from tui.drawing.labels import Field, Point
from tui.drawing.markdown import Table
from tui.drawing.marks import colour
from tui.drawing.nearest import in_a_line, word_target
from tui.drawing.report import Report, pending
from tui.drawing.rows import Row, Span, clip, paragraph
from tui.drawing.scores import (
    doubt_of,
    marked_pending,
    offer_example,
    offer_model,
    two_places,
)
from tui.model.atlas import learned_plane, pretrained_plane
from tui.model.learned import marked_text
from tui.model.related import Related, Sum, among_entries, among_learned, read_sum
from tui.model.scene import Scene

if TYPE_CHECKING:
    from encoders.matrix.plane import Plane

_FAR = 0.15  # of the map's width


def report(scene: Scene, width: int, height: int) -> Report:
    related = Related()
    offer: list[Row] = []
    if scene.workspace.choices.get("map") == "pretrained":
        caption = "A pretrained model's map. F5: your own text's."
        if (model := scene.embedding.at_hand()) is None:
            return Report(caption, [(), *offer_model(scene.embedding, width)])
        plane, is_pending = pretrained_plane(scene, model)
        asked = _asked(scene, plane)
        related = among_entries(scene, model, asked) if plane and plane.spots else related
    else:
        caption = "Like words lie near. F5: a pretrained map."
        plane, vectors, is_pending = learned_plane(scene)
        asked = _asked(scene, plane)
        related = among_learned(vectors, asked) if vectors else related
        offer = [offer_example()] if vectors and vectors.is_thin and height > 7 else []
    if plane is None:
        return Report(caption, pending(width))
    if not plane.spots:
        empty = paragraph("There is too little text yet to place a word.", width)
        return Report(marked_pending(caption, is_pending), [(), *empty, offer_example()])

    box = partial(input_box, scene, "sum", "sum", "such as king - man + woman")
    answer = partial(_answer, scene, asked, related, is_pending)
    if height > 7:
        head = [box(min(width, 60)), (Span(" "), *answer(width - 1))]
    else:
        head = [(*box(26), Span(" "), *answer(width - 26))]
    head += [(Span(" " + "─" * (width - 2), "dim"),)] * (height > 15)
    rows = _words(scene, plane, related, width, max(1, height - len(head) - len(offer))) + offer
    caption = marked_pending(caption, is_pending or related.searched < 1)
    return Report(caption, rows, head, tables=partial(_tables, plane, related))


def _asked(scene: Scene, plane: Plane | None) -> Sum:
    """The box's sum, or else the cursor's word. After a line, it is the word that this moved."""
    word, sentence = marked_text(scene), scene.sentence
    is_after = scene.workspace.sentences.cursor.line != scene.line
    if plane and sentence and is_after and scene.workspace.focus != "vocabulary":
        stem = scene.entries.analyzer.stem
        word = next((each for each in _moved(scene, plane) if stem(each) in sentence.terms), word)
    return read_sum(scene.workspace.choices.get("sum", "")) or (((1, word),) if word else ())


def _tables(plane: Plane, related: Related) -> list[Table]:
    nearest = [[word, two_places(score)] for word, score in related.nearest]
    places = [[word, two_places(x), two_places(y)] for word, (x, y, _) in plane.spots.items()]
    return [[["nearest", "cosine"], *nearest], [["word", "across", "down"], *places]]


def _answer(scene: Scene, asked: Sum, related: Related, is_pending: bool, width: int) -> Row:
    if related.doubt:
        return (Span(clip(doubt_of(*related.doubt), width), "flagged"),)
    if not related.nearest:
        is_nothing = len(asked) > 1 and related.searched == 1
        return (Span(clip("These add up to nothing." if is_nothing else "", width), "flagged"),)
    is_one_word = len(asked) == 1 and asked[0][0] == 1
    lead = f"{clip(asked[0][1], 14)} ≈ " if is_one_word else "≈ "
    style = "dim" if is_pending else "heading"
    return Span(lead, "lit"), *in_a_line(scene, related, width - width_of(lead), style)


def _words(scene: Scene, plane: Plane, related: Related, width: int, height: int) -> list[Row]:
    scores = dict(related.nearest)
    nearest = list(scores)[: 3 if height < 9 else 4]
    asked = [word for word in related.directions if word not in scores]
    marked = {word: plane.spot_of(word, related.directions[word]) for word in asked + nearest}
    spots, moved = plane.spots | marked, _moved(scene, plane)
    points = [Point(word, *spots[word][:2]) for word in dict.fromkeys([*asked, *moved, *nearest])]
    field = _field(plane, width, height).with_labels_for(points)

    styles = {word: colour(spot.group) for word, spot in spots.items()}
    styles |= {word: f"{styles[word]} heading box" for word in moved}
    styles |= {word: f"{styles[word]} filled" for word in nearest}
    styles |= dict.fromkeys(asked, "heading box filled")
    spans = {w: Span(w, styles[w], word_target(scene, w, scores.get(w))) for w in field.labels}
    dots = [
        (Point(word, spot.x, spot.y), Span("." if scene.ascii else "·", styles[word]))
        for word, spot in plane.spots.items()
        if word not in field.labels and word not in marked
    ]
    return field.rows(spans, dots)


def _moved(scene: Scene, plane: Plane) -> list[str]:
    """What edits have moved far, or brought in, is worth a label. Half a word is not."""
    sentence, at = scene.sentence, scene.word
    typing = sentence.token(at).text if sentence and at is not None and scene.half_typed else ""
    far = (word for word, shift in plane.shifts.items() if shift > _FAR)
    return [word for word in far if not typing.startswith(word) or word in scene.entries.known][:3]


@lru_cache(maxsize=1)
def _field(plane: Plane, width: int, height: int) -> Field:
    """The labels that show wherever the cursor is."""
    field = Field(width, height)
    field.fill(Point(word, spot.x, spot.y) for word, spot in plane.spots.items())
    return field
