"""Someone at the app: presses keys through Textual's pilot, and reads what is drawn."""

import asyncio
from contextlib import asynccontextmanager

from textual import events

from encoders.files.reading import Reading
from encoders.files.workspaces import Files
from tui.app import HotbagApp
from tui.lessons.library import find_lesson, open_lesson
from tui.storage.drafts import Start
from tui.storage.opening import open_session
from tui.terminal.abilities import Abilities


class User:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def rows(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def sentences(self):
        return self.app.playground.workspace.sentences.lines

    @property
    def vocabulary(self):
        return [line for line in self.app.playground.workspace.vocabulary.lines if line]

    def pane(self, name):
        x, y, width, height = self.app.main.query_one(f"#{name}").content_region
        strips = self.app.screen._compositor.render_strips()[y : y + height]
        return [strip.crop(x, x + width).text for strip in strips]

    def sees(self, words, pane=None):
        shown = " ".join(" ".join(self.pane(pane) if pane else self.rows).split())
        assert words in shown, "\n".join([f"{words!r} is not in", *self.rows])

    def marked(self, pane, colour):
        """The runs of text in a pane that have this ANSI colour."""
        x, y, width, height = self.app.main.query_one(f"#{pane}").content_region
        strips = self.app.screen._compositor.render_strips()[y : y + height]
        segments = (segment for strip in strips for segment in strip.crop(x, x + width))
        found = (s.text for s in segments if s.style.color and s.style.color.name == colour)
        return " ".join("".join(f" {text}" for text in found).split())

    async def rest(self):
        await self.pilot.pause()
        async with asyncio.timeout(300):
            while self.app.inbox.is_busy or self.app.desk.jobs.running or self.app._is_stale:
                await asyncio.sleep(0.005)
                assert self.app.is_running, self.app.crash
        await self.pilot.pause()

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.rest()

    async def burst(self, *keys):
        """All at once, as a laggy link delivers them."""
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await self.rest()

    async def type(self, text):
        await self.burst(*("enter" if key == "\n" else key for key in text))

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.rest()

    async def wait_for(self, words):
        """For what shows while a job is still running."""
        async with asyncio.timeout(60):
            while words not in " ".join(self.rows):
                await asyncio.sleep(0.01)

    async def quits_on(self, *keys):
        for key in keys:
            self.app.post_message(events.Key(key, None))
        async with asyncio.timeout(60):
            while self.app.return_code is None:
                await asyncio.sleep(0.01)
        assert self.app.return_code == 0, self.app.crash

    async def command(self, title):
        await self.burst("ctrl+p", *title, "enter")


@asynccontextmanager
async def playing(file=None, vocab=None, size=(80, 24), saves=True, lesson=None, **reading):
    start = Start(Files(file, vocab, Reading(**reading)), saves=saves)
    session = open_lesson(find_lesson(lesson), saves) if lesson else open_session(start)
    app = HotbagApp(session, Abilities(), saves)
    try:
        async with app.run_test(size=size) as pilot:
            user = User(app, pilot)
            await user.rest()
            yield user
    finally:
        app.desk.close()
