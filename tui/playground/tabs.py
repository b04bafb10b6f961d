"""The row of tabs, and the top of Numbers' frame, which lists the pages of the open tab."""

from functools import lru_cache

from encoders.display.width import width_of
from tui.drawing.rows import Row, Span, Target, clip
from tui.views import TABS, Page, page_of, turn_to


def command_title(page: Page) -> str:
    return f"View: {page.name}"


def _opens(page: Page) -> Target:
    return Target("", command=command_title(page))


@lru_cache(maxsize=1)
def tab_row(view: str, width: int) -> Row:
    """In a narrow pane the other tabs shrink, so that each can still be clicked."""
    current = page_of(view).tab
    is_roomy = sum(len(tab) + 2 for tab in TABS) <= width
    letters = (width - len(current) - 2) // (len(TABS) - 1) - 1

    def span(tab: str) -> Span:
        target = _opens(turn_to(tab, view))
        if tab == current:
            return Span(f" {tab} ", "selected", target)
        return Span(f" {tab} " if is_roomy else f" {tab[: max(1, letters)]}", "dim", target)

    return tuple(map(span, TABS))


@lru_cache(maxsize=1)
def frame_top(view: str, title: str, has_focus: bool, width: int) -> Row:
    start, line, end = "┏━┓" if has_focus else "╭─╮"
    style = "caption" * has_focus
    pages = _pages(page_of(view), width - 4)
    room = width - sum(width_of(span.text) for span in pages) - 4
    title = f" {clip(title, room - 2)} " if room > 4 else ""
    return (
        Span(start + line, style),
        Span(title, "caption selected" * has_focus),
        Span(line * (room - width_of(title)), style),
        *pages,
        Span(line + end, style),
    )


def _pages(current: Page, room: int) -> Row:
    """Where all do not fit, this one alone, which leads to the next."""
    pages = TABS[current.tab]
    if len(pages) == 1:
        return ()
    if sum(len(page.label) + 3 for page in pages) + len(" Numbers ") > room:
        following = turn_to(current.tab, current.name)
        return (Span(f" {current.label} ▸ ", "caption", _opens(following)),)
    spans = []
    for page in pages:
        style = "caption selected" if page is current else "caption"
        spans += [Span("·", "dim"), Span(f" {page.label} ", style, _opens(page))]
    return tuple(spans[1:])
