"""Export what Numbers shows: as a picture, or as a table for a document."""

from pathlib import Path

from encoders import InputError
from tui.commands import writing
from tui.commands.command import App, command
from tui.drawing import markdown
from tui.widgets.canvas import segments
from tui.widgets.svg import svg


@command(
    "Export this view",
    "What Numbers shows, as an SVG picture or a Markdown table",
    keywords="screenshot image share md slide",
)
def export_view(app: App) -> None:
    about = "Name a file: NAME.svg for a picture, or NAME.md for a Markdown table."
    writing.write_as(app, "Export this view", about, ".svg", lambda path: _view_for(app, path))


def _view_for(app: App, path: str) -> bytes:
    playground, suffix = app.playground, Path(path).suffix.lower()
    if suffix not in (".svg", ".md", ".markdown"):
        raise InputError(f'A view is written as .svg or .md, not {suffix}. "Export" writes data')
    rows, scene = playground.frame().rows["numbers"], playground.scene()
    if scene is None or app.desk.jobs.running:
        raise InputError("This view is still being worked out. Try again in a moment")
    if suffix != ".svg":
        blocks = [markdown.paragraph(playground.workspace.view), *playground.view.markdown(scene)]
        return ("## " + "\n\n".join(blocks) + "\n").encode()
    while rows and not rows[-1]:
        rows.pop()
    return svg(list(map(segments, rows)), playground.sizes["numbers"][0]).encode()
