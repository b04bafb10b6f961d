"""The app: it composes the panes, passes input to the playground, and draws what comes back."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from typing import Any

from textual import events
from textual.reactive import Reactive
from textual.screen import Screen
from textual.widgets import Input

from encoders import InputError
from encoders.text.pattern import Runaway
from tui.commands import COMMANDS, SECTIONS, command_for, files, footer_keys
from tui.commands.command import Command, Run
from tui.model.jobs import AT_REST
from tui.playground import Playground
from tui.playground.desk import Desk
from tui.storage.session import Session
from tui.terminal import pauses
from tui.terminal.abilities import Abilities
from tui.terminal.hooks import HookedApp
from tui.terminal.inbox import Inbox
from tui.terminal.keys import meant_by
from tui.widgets.footer import Footer
from tui.widgets.main_screen import MainScreen
from tui.widgets.panes import Chosen, Pointed
from tui.widgets.styles import CSS_VARIABLES


class HotbagApp(HookedApp, inherit_bindings=False):
    CSS_PATH = "app.tcss"
    TITLE = "hotbag"
    theme = Reactive("ansi-dark")  # with the variables below, it suits a light terminal as well
    ENABLE_COMMAND_PALETTE = False  # ours also searches keywords and help

    def __init__(
        self, session: Session, abilities: Abilities, saves: bool, is_guest: bool = False
    ) -> None:
        super().__init__(abilities)
        self.animation_level = "none"
        self.desk = Desk(session, self._post, abilities.ascii_frames, saves, is_guest)
        self.inbox = Inbox(self, self._take, lambda: self.call_after_refresh(self._rest))
        self.main = MainScreen()
        self.first_action: Run = files.settle_conflicts
        self._is_stale = False

    @property
    def playground(self) -> Playground:
        return self.desk.playground

    @property
    def sections(self) -> dict[str, list[Command]]:
        return {name: [c for c in each if c.is_offered(self)] for name, each in SECTIONS.items()}

    def get_css_variables(self) -> dict[str, str]:
        return super().get_css_variables() | CSS_VARIABLES

    def get_default_screen(self) -> Screen[None]:
        return self.main

    def on_mount(self) -> None:
        self.perform(partial(self.first_action, self))

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Resize):
            self.paint_afresh()
        if isinstance(event, events.AppBlur):
            return  # dialogs would take no keys until a focus event, which may never come
        if not self.inbox.intercepts(event):
            await super().on_event(event)

    def on_main_screen_laid_out(self) -> None:
        self.perform(lambda: None)

    def on_pointed(self, event: Pointed) -> None:
        self.perform(partial(self.playground.point, event.pane, event.what, event.x, event.y))

    def on_chosen(self, event: Chosen) -> None:
        self.perform(partial(self.playground.act, event.target))

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Input):
            event.widget.cursor_blink = False  # a blink sends bytes for ever

    def perform(self, action: Callable[[], object]) -> None:
        """Do something to the workspace. Bad input becomes a notice, and one redraw follows."""
        screen = self.screen
        try:
            action()
            if wanted := self.playground.wanted_command:  # a button on a page was pressed
                self.playground.wanted_command = ""
                titled = (c for c in COMMANDS if c.title == wanted and c.is_offered(self))
                if command := next(titled, None) or command_for(wanted, self):
                    command.run(self)
        except Runaway as error:
            self.say(self.playground.index.give_up_on_the_pattern(error))
        except InputError as error:
            self.say(f"{error}".rstrip(".") + ".")
        except OSError as error:  # as when the working folder is gone
            self.say(f"{error.strerror}: {error.filename}")
        self.playground.session.note_changes()
        if self.screen is not screen:
            self.inbox.unsettle()
        if not self._is_stale:
            self._is_stale = True
            self.call_later(self.redraw)

    def ask(self, dialog: Screen[Any], then: Callable[[Any], object] = bool) -> None:
        """Show a dialog, and go on with its answer unless it is cancelled."""

        def go_on(answer: Any) -> None:
            if answer not in (None, ""):
                self.perform(partial(then, answer))

        self.push_screen(dialog, go_on)

    def say(self, notice: str) -> None:
        self.playground.notice = notice

    def deliver(self, name: str, data: bytes) -> None:
        """Hand a guest a file, as a download in their browser."""
        self.deliver_binary(BytesIO(data), save_directory="/", save_filename=name)

    def redraw(self) -> None:
        if not self._is_stale:
            return
        self._is_stale = False
        AT_REST.clear()  # also for a job's progress: the next key would wait for a slow frame
        try:
            changed = self.main.draw(self.desk)
        except Runaway as error:
            self.say(self.playground.index.give_up_on_the_pattern(error))
            changed = self.main.draw(self.desk)
        for footer in self.main.children:
            if isinstance(footer, Footer) and footer.show(footer_keys(self)):
                changed.add(footer)
        self.playground.session.note_changes()
        if self.screen is self.main:
            self.paint_now(changed)
        self._rest()

    def _rest(self) -> None:
        if not self.inbox.is_busy:
            AT_REST.set()
            pauses.sweep_when_quiet()

    def _post(self, outcome: Callable[[], object]) -> None:
        self.call_later(self.perform, outcome)

    def _take(self, event: events.Event) -> bool:
        if not isinstance(event, events.Key | events.Paste):
            return False
        key = meant_by(event.key) if isinstance(event, events.Key) else None
        AT_REST.clear()
        if self.screen is not self.main and key != "ctrl+q":
            return False
        if isinstance(event, events.Paste):
            self.say("")
            self.perform(partial(self.playground.paste, event.text))
            return True
        is_text = event.is_printable or event.key in ("backspace", "enter")
        if not is_text or self.playground.workspace.focus == "numbers":
            self.redraw()  # the key may depend on what the keys before it have put on screen
        self.say("")
        if key and (command := command_for(key, self)):
            self.playground.workspace.typed_to = None  # whoever gives a command ends their word
            self.perform(partial(command.run, self))
        elif self.desk.is_guest and any(c.local and key in c.keys for c in COMMANDS):
            self.perform(partial(self.say, "That is not offered in a browser."))
        else:
            self.perform(partial(self.playground.press, event.key, event.character))
        self.desk.last_key = event.key
        return True
