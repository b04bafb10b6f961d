"""Keys take effect in the order they came, however many a laggy link delivers at once.

The playground takes its own keys on the spot. Dialogs and the palette are stock widgets, which
answer through queues of messages, so each key for them waits until the last has had its effect.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from textual import events
from textual.app import App

from tui.terminal.keyboard import AltOrEscape

_PATIENCE = 0.2  # seconds; a widget that is being removed never answers


class Inbox:
    def __init__(
        self, app: App[None], take: Callable[[events.Event], bool], done: Callable[[], object]
    ) -> None:
        self._app = app
        self._take = take  # handles an event for the playground, or returns False
        self._done = done  # called when no key is left waiting
        self._waiting: deque[events.Event] = deque()
        self._released: events.Event | None = None
        self._is_unsettled = False
        self._is_on_a_button = False  # the mouse went down on a key's name, and is not up yet
        self.is_busy = False

    def intercepts(self, event: events.Event) -> bool:
        is_input = isinstance(event, events.InputEvent | events.Paste)
        if not is_input or event.is_forwarded or event is self._released:
            return False
        if not self.is_busy and isinstance(event, events.MouseMove):
            return False
        if isinstance(event, events.MouseUp) and self._is_on_a_button:
            self._is_on_a_button = False
            return True
        if isinstance(event, events.MouseDown):
            key = self._app.screen.get_style_at(event.x, event.y).meta.get("key")
            self._is_on_a_button = key is not None
            event = events.Key(key, None) if key else event
        if isinstance(event, events.Key) and event.key.startswith("alt+"):
            event.character = None  # or Alt+D would type d
        if self.is_busy or self._is_unsettled or not self._take(event):
            self._waiting.append(event)
            if not self.is_busy:
                self.is_busy = True
                self._app.run_worker(self._deliver(), group="inbox")
        return True

    def unsettle(self) -> None:
        """Something is under way that the next key has to wait for."""
        self._is_unsettled = True

    async def _deliver(self) -> None:
        while self._waiting or self._is_unsettled:
            if self._is_unsettled:
                await self._settle()
                continue
            event = self._waiting.popleft()
            if self._take(event):
                continue
            if isinstance(event, AltOrEscape):  # a dialog has no use for Alt, but has for Escape
                letter = event.key.removeprefix("alt+")
                self._waiting.appendleft(events.Key(letter, letter))
                self._waiting.appendleft(events.Key("escape", None))
            else:
                self._released = event
                self._app.post_message(event)
                self.unsettle()
        self.is_busy = False
        self._done()

    async def _settle(self) -> None:
        quiet_rounds = 0
        while quiet_rounds < 2:
            self._is_unsettled = False
            screen = self._app.screen
            nodes = [self._app, screen, *screen.walk_children()]
            turns = [asyncio.Event() for _ in nodes]
            asked = [
                turn for node, turn in zip(nodes, turns, strict=True) if node.call_later(turn.set)
            ]
            with suppress(TimeoutError):
                async with asyncio.timeout(_PATIENCE):
                    for turn in asked:
                        await turn.wait()
            is_quiet = self._app.screen is screen and screen.is_mounted and not self._is_unsettled
            is_quiet = is_quiet and not any(
                node.message_queue_size for node in nodes if node.is_running
            )
            quiet_rounds = quiet_rounds + 1 if is_quiet else 0
