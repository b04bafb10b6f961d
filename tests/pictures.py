"""python -m tests.pictures: take the README's pictures of the real app again."""

import asyncio
import io
import os
import tempfile
from pathlib import Path

from rich.console import Console
from rich.segment import Segment, Segments
from rich.terminal_theme import TerminalTheme

from tests.tui.user import playing

DOCS = Path(__file__).parent.parent / "docs"
PALETTE = ["1c2026", "f47067", "6bc46d", "daaa3f", "6cb6ff", "dcbdfb", "56d4dd", "d1d7e0"]
COLOURS = [tuple(bytes.fromhex(colour)) for colour in PALETTE]
# Rich's own template would load a font from the web.
TEMPLATE = """<svg xmlns="http://www.w3.org/2000/svg" xml:space="preserve"
viewBox="0 0 {width} {height}">
<style>.{unique_id} {{ font: {char_height}px "DejaVu Sans Mono", Menlo, Consolas, monospace }}
{styles}</style><defs>{lines}</defs>{chrome}
<g transform="translate({terminal_x}, {terminal_y})">{backgrounds}
<g class="{unique_id}">{matrix}</g></g></svg>
"""


def save(user, name):
    console = Console(record=True, width=user.app.size.width, file=io.StringIO())
    for strip in user.app.screen._compositor.render_strips():
        console.print(Segments([*strip, Segment.line()]))
    theme = TerminalTheme(COLOURS[0], COLOURS[7], COLOURS)
    options = {"code_format": TEMPLATE, "unique_id": "t", "font_aspect_ratio": 0.602}
    console.save_svg(DOCS / name, title="", theme=theme, **options)


async def main():
    async with playing(saves=False) as user:
        await user.press("up", "end", "left", "left")
        save(user, "playground.svg")
        await user.command("a small spam set")
        await user.type("claim your free lunch")
        save(user, "classify.svg")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["XDG_STATE_HOME"]:
        asyncio.run(main())
