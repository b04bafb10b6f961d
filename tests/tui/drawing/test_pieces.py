import pytest

from tests.tui.user import playing
from tui.drawing.box import input_box
from tui.drawing.columns import Columns, told_apart
from tui.drawing.plot import Axis, Curve, plot
from tui.drawing.report import LongList, Report, ReportView
from tui.drawing.rows import Span, Target, as_text, button


def test_a_power_law_is_a_straight_line_on_log_axes():
    curve = Curve([(1, 100), (10, 10), (100, 1)])
    rows = plot([curve], Axis("rank", 100, True), Axis("uses", 100, True), 36, 13, ascii_only=True)
    title, *field, axis, numbers = as_text(rows).splitlines()
    starts = [len(line[6:]) - len(line[6:].lstrip()) for line in field]
    assert all(abs(start - 3 * row) <= 1 for row, start in enumerate(starts))
    assert [line[:4].strip() for line in field if "┤" in line] == ["100", "10", "1"]
    assert (title, numbers.split()) == (" ↑ uses", ["1", "10", "100"])
    assert axis.endswith("rank →")


@pytest.mark.parametrize(
    "names",
    [
        ["representation", "representations", "representative"],
        ["dog bites", "bites man", "man bites"],
        [f"internationalisation of {word} the country" for word in ("all", "half")],
    ],
)
def test_column_names_can_be_told_apart(names):
    columns = told_apart(Columns(len(names), names.__getitem__, lambda slot: 1).all_within(200))
    titles = " ".join(column.title for column in columns).split()
    assert len(titles) == len(set(titles)) == len(names)


async def test_a_long_list_is_made_only_where_it_shows():
    made = set()

    def row(number):
        made.add(number)
        return Span(" "), Span(f"row {number}", "", Target("", key=number))

    def report(scene, width, height):
        return Report("", LongList(10**7, row), [(Span(f" selected {scene.selected}"),)])

    async with playing() as user:
        await user.press("tab")
        scene, view = user.app.playground.scene(), ReportView(report)
        assert "selected 0" in as_text(view.draw(scene, 40, 10))
        view.press(scene, "ctrl+end")
        assert "selected 9999999" in as_text(view.draw(scene, 40, 10))
        assert len(made) < 30


async def test_a_box_takes_editing_keys_and_a_button_takes_one_click():
    def report(scene, width, height):
        shout = Target("", action=lambda: scene.workspace.choices["query"].upper())
        box = input_box(scene, "query", "find", "a word", width)
        return Report("", [(Span(" "), button("shout", shout))], [box])

    async with playing() as user:
        user.app.playground._views["One-hot"] = ReportView(report)
        await user.burst("tab", *"ct 1x", "backspace", "home", "right", "a")
        await user.paste("r\n")
        user.sees("find cart 1", "numbers")
        assert user.sentences[2] == ""
        await user.pilot.click("#numbers", (30, 2))
        await user.rest()
        assert "CART" not in user.rows[-3]
        await user.pilot.click("#numbers", (4, 2))
        await user.rest()
        user.sees("CART 1", "status")
