"""The pages of Numbers, in the order of the story. A page is one file, and one line here."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tui.drawing.grid import GridView
from tui.drawing.report import Report, ReportView
from tui.drawing.sheet import Sheet
from tui.model.scene import Scene
from tui.views import (
    classify,
    company,
    compare,
    held_out,
    ids,
    lookup,
    meaning,
    merges,
    pieces,
    search,
    size,
    switches,
    table,
    why,
    words,
    working,
)
from tui.views import map as map_

View = GridView | ReportView


class Page(NamedTuple):
    tab: str
    name: str  # what `workspace.view` holds
    label: str  # among the pages of its tab
    make: Callable[[], View]


def _grid(sheet: Callable[[], Sheet]) -> Callable[[], View]:
    return lambda: GridView(sheet())


def _report(report: Callable[[Scene, int, int], Report]) -> Callable[[], View]:
    return partial(ReportView, report)


PAGES = (
    Page("Tokens", "Pieces", "pieces", _report(pieces.report)),
    Page("Tokens", "Merges", "merges", _report(merges.report)),
    Page("Tokens", "Why", "why this word?", _report(why.report)),
    Page("IDs", "IDs", "the trap", _report(ids.report)),
    Page("One-hot", "One-hot", "switch rows", _grid(switches.Switches)),
    Page("Table", "Table", "counts", _grid(table.Counts)),
    Page("Table", "Words", "words", _report(words.report)),
    Page("Table", "Size", "size", _report(size.report)),
    Page("Compare", "Compare", "a pair", _report(compare.report)),
    Page("Compare", "Search", "search", _report(search.report)),
    Page("Classify", "Classify", "verdict", _report(classify.report)),
    Page("Classify", "Working", "working", _report(working.report)),
    Page("Classify", "Test", "test", _report(held_out.report)),
    Page("Meaning", "Meaning", "pairs", _report(meaning.report)),
    Page("Meaning", "Company", "company", _report(company.report)),
    Page("Meaning", "Lookup", "lookup", _report(lookup.report)),
    Page("Meaning", "Map", "map", _report(map_.report)),
)
VIEW_NAMES = tuple(page.name for page in PAGES)
TABS = {tab: [page for page in PAGES if page.tab == tab] for tab, *_ in PAGES}
_BY_NAME = {
    **{page.label: page for page in PAGES},
    **{tab.casefold(): pages[0] for tab, pages in TABS.items()},
    **{page.name.casefold(): page for page in PAGES},
}


def find_page(name: str) -> Page | None:
    """By its name or label, in any case. A tab's name stands for its first page."""
    return _BY_NAME.get(name.strip().casefold())


def page_of(view: str) -> Page:
    """A name that this version does not know opens the first screen."""
    return find_page(view) or _BY_NAME["one-hot"]


def turn_to(tab: str, view: str) -> Page:
    """Where choosing a tab leads from this view: to its first page, or else on to its next."""
    pages, now = TABS[tab], page_of(view)
    return pages[(pages.index(now) + 1) % len(pages)] if now in pages else pages[0]
