import asyncio
import gc
import subprocess
import sys
import weakref

from tests.tui.user import playing
from tui.model.jobs import AT_REST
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


def test_the_collector_is_on_again_by_the_time_the_app_runs():
    script = """
import gc
from tui.app import HotbagApp
from tui.cli.playground import play
from tui.storage.opening import guest_session
HotbagApp.run = lambda app, loop: print(gc.isenabled())
play(guest_session(None), saves=False, ascii_only=False)
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).stdout == b"True\n"


async def test_jobs_give_way_to_a_frame_that_no_key_asked_for(monkeypatch):
    async with playing() as user:
        at_rest = []
        monkeypatch.setattr(user.app, "paint_now", lambda _: at_rest.append(AT_REST.is_set()))
        user.app.perform(lambda: None)
        await user.rest()
        assert at_rest == [False]
        assert AT_REST.is_set()
