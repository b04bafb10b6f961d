"""The app: it composes the panes, passes input to the playground, and draws what comes back."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, ClassVar

from textual import events
from textual.app import SystemCommand
from textual.binding import Binding, BindingType
from textual.reactive import Reactive
from textual.screen import Screen
from textual.widgets import Input, LoadingIndicator, Tabs

from encoders import InputError
from tui.commands import COMMANDS, SECTIONS, command_for, files, footer_commands, is_offered
from tui.commands.command import Command, Run
from tui.model.jobs import AT_REST
from tui.playground import Playground
from tui.playground.desk import Desk
from tui.storage.session import Session
from tui.terminal.abilities import Abilities
from tui.terminal.hooks import HookedApp
from tui.terminal.inbox import Inbox
from tui.widgets.main_screen import MainScreen
from tui.widgets.panes import Pointed
from tui.widgets.styles import CSS_VARIABLES


class HotbagApp(HookedApp, inherit_bindings=False):
    CSS_PATH = "app.tcss"
    TITLE = "hotbag"
    theme = Reactive("ansi-dark")  # with the variables below, it suits a light terminal as well
    # These fill the footer. The keys themselves go through `_take`, which keeps them in order.
    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(c.keys[0], f"run({n})", c.footer) for n, c in enumerate(COMMANDS) if c.footer),
        Binding("ctrl+p", "command_palette", "Commands", show=False),
    ]

    def __init__(
        self, session: Session, abilities: Abilities, saves: bool, is_guest: bool = False
    ) -> None:
        super().__init__(abilities)
        self.animation_level = "none"
        self.desk = Desk(session, self._post, abilities.ascii_frames, saves, is_guest)
        self.inbox = Inbox(self, self._take)
        self.main = MainScreen()
        self.first_action: Run = files.settle_conflicts
        self._is_stale = False

    @property
    def playground(self) -> Playground:
        return self.desk.playground

    @property
    def sections(self) -> dict[str, list[Command]]:
        return {name: [c for c in each if is_offered(c, self)] for name, each in SECTIONS.items()}

    def get_css_variables(self) -> dict[str, str]:
        return super().get_css_variables() | CSS_VARIABLES

    def get_default_screen(self) -> Screen[None]:
        return self.main

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        for command in COMMANDS:
            if command.help and is_offered(command, self):
                yield SystemCommand(command.title, command.summary, partial(self.obey, command))

    def on_mount(self) -> None:
        self.perform(partial(self.first_action, self))

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Resize):
            self.paint_afresh()
        if not self.inbox.intercepts(event):
            await super().on_event(event)

    def on_main_screen_laid_out(self) -> None:
        self.perform(lambda: None)

    def on_pointed(self, event: Pointed) -> None:
        self.perform(partial(self.playground.point, event.pane, event.what, event.x, event.y))

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        if self.main.is_mounted and self.mouse_over is event.tab:  # not the first tab's own start
            self.perform(partial(setattr, self.playground.workspace, "view", event.tab.id))

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Input):
            event.widget.cursor_blink = False  # a blink sends bytes for ever
        for spinner in self.screen.query(LoadingIndicator):
            spinner.auto_refresh = None  # the palette's is hidden, and would wake us all the same

    def check_action(self, action: str, parameters: tuple[Any, ...]) -> bool:
        return action != "run" or COMMANDS[parameters[0]] in footer_commands(self, self.size.width)

    def action_run(self, number: int) -> None:
        self.obey(COMMANDS[number])

    def obey(self, command: Command) -> None:
        self.playground.workspace.typed_to = None  # whoever gives a command has ended their word
        if is_offered(command, self):
            self.perform(partial(command.run, self))

    def perform(self, action: Callable[[], object]) -> None:
        """Do something to the workspace. Bad input becomes a notice, and one redraw follows."""
        screen = self.screen
        try:
            action()
        except InputError as error:
            self.say(f"{error}".rstrip(".") + ".")
        except OSError as error:  # merely asking whether a path exists can fail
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

    def redraw(self) -> None:
        if not self._is_stale:
            return
        self._is_stale = False
        changed = self.main.draw(self.desk)
        self.playground.session.note_changes()
        if self.screen is self.main:
            self.paint_now(changed)
        AT_REST.set()

    def _post(self, outcome: Callable[[], object]) -> None:
        self.call_later(self.perform, outcome)

    def _take(self, event: events.Event) -> bool:
        if not isinstance(event, events.Key | events.Paste):
            return False
        if self.screen is not self.main and getattr(event, "key", "") != "ctrl+q":
            return False
        AT_REST.clear()
        if isinstance(event, events.Paste):
            self.say("")
            self.perform(partial(self.playground.paste, event.text))
            return True
        is_text = event.is_printable or event.key in ("backspace", "enter")
        if not is_text or self.playground.workspace.focus == "numbers":
            self.redraw()  # the key may depend on what the keys before it have put on screen
        self.say("")
        if command := command_for(event.key, self):
            self.obey(command)
        else:
            self.perform(partial(self.playground.press, event.key, event.character))
        self.desk.last_key = event.key
        return True
