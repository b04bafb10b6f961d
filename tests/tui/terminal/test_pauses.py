import asyncio
import gc
import weakref

from tests.tui.user import playing
from tui.terminal import pauses


class Circle:
    def __init__(self):
        self.itself = self


async def test_old_garbage_is_collected_once_typing_has_stopped(monkeypatch):
    monkeypatch.setattr(pauses, "_QUIET", 0.05)
    async with playing() as user:
        gc.disable()
        try:
            circle = weakref.ref(Circle())
            await user.type("a")
            await asyncio.sleep(0.2)
            assert circle() is None
        finally:
            gc.enable()
