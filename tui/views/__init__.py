"""Each view turns the results of `encoders` into rows for the one grid. No Textual here."""

from tui.views import classify, compare, ids, meaning, size, why
from tui.views.matrix import MatrixView
from tui.views.report import ReportView
from tui.views.switches import Switches
from tui.views.table import Table

View = MatrixView | ReportView


def make_views() -> dict[str, View]:
    return {
        "One-hot": MatrixView(Switches()),
        "Table": MatrixView(Table()),
        "IDs": ReportView(ids.report),
        "Compare": ReportView(compare.report),
        "Classify": ReportView(classify.report),
        "Size": ReportView(size.report),
        "Meaning": ReportView(meaning.report),
        "Why": ReportView(why.report),
    }


VIEW_NAMES = tuple(make_views())
