from hypothesis import given
from hypothesis import strategies as st

from encoders.display.width import width_of
from tui.drawing.labels import Field, Point
from tui.drawing.rows import Span, as_text

shares = st.floats(0, 1)
words = st.text("ab猫", min_size=1, max_size=7)
points = st.lists(st.builds(Point, words, shares, shares), max_size=30, unique_by=lambda p: p.word)


def drawn(field):
    return as_text(field.rows({word: Span(word) for word in field.labels}, []))


@given(points, st.integers(4, 60), st.integers(1, 12))
def test_labels_stay_whole_apart_and_inside_the_field(points, width, height):
    field = Field(width, height)
    field.fill(points)
    field = field.with_labels_for(points[-3:])
    assert sorted(drawn(field).split()) == sorted(field.labels)
    assert all(width_of(row) <= width for row in drawn(field).splitlines())


def test_a_label_lies_at_its_point():
    field = Field(20, 3)
    field.fill([Point("nw", 0, 0), Point("se", 1, 1)])
    assert drawn(field) == " nw\n\n                 se"


def test_a_marked_word_gets_a_label_in_a_crowd_and_few_others_move():
    crowd = [Point(f"word{n}", 0.5, 0.5) for n in range(40)]
    field = Field(60, 9)
    field.fill(crowd)
    marked = field.with_labels_for([crowd[-1]])
    assert marked.labels.keys() - field.labels.keys() == {"word39"}
    assert len(field.labels.items() - marked.labels.items()) <= 2
    assert field.labels.keys() < marked.labels.keys()
