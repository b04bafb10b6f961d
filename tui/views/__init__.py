"""Each view turns the results of `encoders` into rows for the one grid. No Textual here."""

from tui.drawing.grid import GridView
from tui.drawing.report import ReportView
from tui.views import classify, compare, ids, meaning, size, why
from tui.views.switches import Switches
from tui.views.table import Counts

View = GridView | ReportView


def make_views() -> dict[str, View]:
    return {
        "One-hot": GridView(Switches()),
        "Table": GridView(Counts()),
        "IDs": ReportView(ids.report),
        "Compare": ReportView(compare.report),
        "Classify": ReportView(classify.report),
        "Size": ReportView(size.report),
        "Meaning": ReportView(meaning.report),
        "Why": ReportView(why.report),
    }


VIEW_NAMES = tuple(make_views())
