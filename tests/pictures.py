"""python -m tests.pictures: take the README's pictures of the real app again."""

import asyncio
import os
import tempfile
from pathlib import Path

from tests.tui.user import playing
from tui.widgets.svg import svg

DOCS = Path(__file__).parent.parent / "docs"


def save(user, name):
    rows = user.app.screen._compositor.render_strips()
    (DOCS / name).write_text(svg(rows, user.app.size.width), "utf-8")


async def main():
    async with playing(saves=False) as user:
        await user.press("up", "end", "left", "left")
        save(user, "playground.svg")
        await user.command("a small spam set")
        await user.type("claim your free lunch")
        save(user, "classify.svg")
    async with playing(saves=False, size=(100, 32)) as user:
        await user.command("the company words keep")
        await user.press("f6")
        await user.type("the kitten")
        save(user, "map.svg")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["XDG_STATE_HOME"]:
        asyncio.run(main())
