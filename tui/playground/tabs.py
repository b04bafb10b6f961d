"""The row of tabs, and the top of Numbers' frame, which lists the pages of the open tab."""

from collections.abc import Callable

from encoders.display.width import width_of
from tui.drawing.rows import Row, Span, Target, clip
from tui.model.workspace import Workspace
from tui.views import TABS, Page, page_of, turn_to


def _opens(workspace: Workspace, page: Callable[[], Page]) -> Target:
    return Target("", action=lambda: setattr(workspace, "view", page().name))


def tab_row(workspace: Workspace, width: int) -> Row:
    """In a narrow pane the other tabs shrink, so that each can still be clicked."""
    current = page_of(workspace.view).tab
    is_roomy = sum(len(tab) + 2 for tab in TABS) <= width
    letters = (width - len(current) - 2) // (len(TABS) - 1) - 1

    def span(tab: str) -> Span:
        target = _opens(workspace, lambda: turn_to(tab, workspace.view))
        if tab == current:
            return Span(f" {tab} ", "selected", target)
        return Span(f" {tab} " if is_roomy else f" {tab[: max(1, letters)]}", "dim", target)

    return tuple(map(span, TABS))


def frame_top(workspace: Workspace, title: str, width: int) -> Row:
    has_focus = workspace.focus == "numbers"
    (start, line, end), style = ("┏━┓", "caption") if has_focus else ("╭─╮", "")
    pages = _pages(workspace)
    room = width - sum(width_of(span.text) for span in pages) - 4
    title = f" {clip(title, room - 2)} " if room > 4 else ""
    return (
        Span(start + line, style),
        Span(title, "caption selected" if has_focus else ""),
        Span(line * (room - width_of(title)), style),
        *pages,
        Span(line + end, style),
    )


def _pages(workspace: Workspace) -> Row:
    current = page_of(workspace.view)

    def span(page: Page) -> Span:
        style = "caption selected" if page is current else "caption"
        return Span(f" {page.label} ", style, _opens(workspace, lambda: page))

    pages = TABS[current.tab]
    parted = [each for page in pages for each in (Span("·", "dim"), span(page))]
    return tuple(parted[1:]) if len(pages) > 1 else ()
