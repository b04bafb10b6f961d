"""The three panes, the status line and the footer. It draws the frames that it is given."""

from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Offset, Size
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget

from encoders.display.visible import visible
from tui.drawing.rows import caption, paragraph, with_short_names
from tui.model.workspace import Pane
from tui.playground import Frame, Sizes
from tui.playground.desk import Desk
from tui.playground.tabs import frame_top, tab_row
from tui.playground.titles import Title, spilled_settings, titles
from tui.widgets.canvas import Canvas
from tui.widgets.footer import Footer
from tui.widgets.panes import Bar, Editor, Grid


class MainScreen(Screen[None]):
    AUTO_FOCUS = ""  # which pane has the keys is the workspace's to say

    class LaidOut(Message):
        """The panes have their sizes, perhaps new ones."""

    def __init__(self) -> None:
        super().__init__()
        self.canvases: dict[Pane, Canvas] = {
            "vocabulary": Editor("vocabulary"),
            "sentences": Editor("sentences"),
            "numbers": Grid("numbers"),
        }
        self.status = Canvas("status")
        self.settings = Canvas("settings")
        self.banner = Canvas("banner")
        self._tabs = Bar("tabs")
        self._pages = Bar("pages")
        self._numbers = Vertical(self._tabs, self.canvases["numbers"], id="numbers-pane")
        self._boxes: dict[Pane, Widget] = {**self.canvases, "numbers": self._numbers}
        self._titles: dict[Pane, Title] = {}
        self._fitted = Size()

    def compose(self) -> ComposeResult:
        self._fit(restyle=False)  # Textual's breakpoints would lay it out twice
        yield self.banner
        with Horizontal():
            yield self.canvases["vocabulary"]
            yield Vertical(self.canvases["sentences"], self._pages, self._numbers)
        yield self.settings
        yield self.status
        yield Footer()

    def on_mount(self) -> None:
        self.screen_layout_refresh_signal.subscribe(
            self, lambda _: self.post_message(self.LaidOut())
        )

    def on_resize(self) -> None:
        if self._fitted != self.app.size:
            self._fit(restyle=True)

    def _fit(self, restyle: bool) -> None:
        size = self._fitted = self.app.size
        classes = {
            "-narrow": size.width < 60,
            "-wide": size.width >= 110,
            "-short": size.height < 20,
        }
        self.update_classes(classes, update=restyle, animate=False)

    def on_screen_resume(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # they are up to date, and restyling every widget is slow
        self.post_message(self.LaidOut())

    @property
    def sizes(self) -> Sizes:
        return {
            pane: (max(8, c.size.width), max(1, c.size.height)) for pane, c in self.canvases.items()
        }

    def draw(self, desk: Desk) -> set[Widget]:
        """Returns the widgets that changed."""
        playground = desk.playground
        self.set_class(playground.is_full_screen, "-full")
        is_hidden = playground.is_full_screen and playground.workspace.focus != "vocabulary"
        self.canvases["vocabulary"].display = not is_hidden
        sizes = playground.sizes = self.sizes
        frame, workspace = playground.frame(), playground.workspace
        width, is_short = self.size.width - 1, self.has_class("-short")
        spilled = spilled_settings(playground.workspace.settings, sizes["sentences"][0])
        settings = paragraph(spilled, width, "dim") if spilled and self.size.width else []
        shown = titles(
            playground.session, desk.jobs, sizes["vocabulary"][0], is_short, bool(spilled)
        )
        changed = self._draw_panes(frame, shown)
        banner = desk.banner(self.size.width)
        self.set_class(bool(banner), "-touring")
        self.banner.styles.height = len(banner)
        self.settings.styles.height = min(len(settings), 1 if is_short else 4)
        title, _, has_focus = shown["numbers"]
        status = with_short_names(frame.status)
        strips = {
            self.banner: banner,
            self._pages: [frame_top(workspace.view, title, has_focus, self._pages.size.width)],
            self._tabs: [tab_row(workspace.view, sizes["numbers"][0])],
            self.settings: settings,
            self.status: [
                *paragraph(status, width, "heading" * bool(playground.notice)),
                caption(frame.legend, width, "dim"),
            ],
        }
        return changed | {canvas for canvas, rows in strips.items() if canvas.show(rows)}

    def _draw_panes(self, frame: Frame, titles: dict[Pane, Title]) -> set[Widget]:
        changed: set[Widget] = {c for pane, c in self.canvases.items() if c.show(frame.rows[pane])}
        for pane, title in titles.items():
            box, old = self._boxes[pane], self._titles.get(pane)
            if title != old:
                box.border_title = Content(visible(title.top))
                box.border_subtitle = Content(visible(title.bottom))
                box.set_class(title.has_focus, "-focused")
                changed.add(box)
            if title.has_focus and frame.cursor:
                self.app.cursor_position = box.content_region.offset + Offset(*frame.cursor)
        self._titles = titles
        return changed
