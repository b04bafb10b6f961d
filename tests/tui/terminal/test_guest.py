"""A guest tries every command, and answers every dialog with one of the server's paths."""

import os
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from textual.widgets import Input, OptionList

from tests.tui.user import User
from tui.cli.playground import guest_app
from tui.commands import COMMANDS
from tui.terminal.abilities import Abilities

_FILE_EVENTS = ("open", "os.listdir", "os.scandir", "os.mkdir", "os.remove", "os.rename")
_watchers = []
sys.addaudithook(lambda event, arguments: _watchers and _watchers[0](event, arguments))


@pytest.fixture
def reached(tmp_path, monkeypatch):
    """What is reached from now on of the server's folder, and of the network, which is shut."""
    reached = []

    def watch(event, arguments):
        if event in ("socket.getaddrinfo", "socket.connect"):
            reached.append(event)
            raise OSError("the test has no network")
        if event in _FILE_EVENTS and isinstance(arguments[0], str | os.PathLike):
            is_in_an_open_folder = event == "os.remove" and arguments[1] != -1
            if Path(arguments[0]).absolute().is_relative_to(tmp_path) and not is_in_an_open_folder:
                reached.append((event, str(arguments[0])))

    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path.with_name("no models")))
    _watchers.append(watch)
    yield reached
    _watchers.clear()


@asynccontextmanager
async def visiting(file):
    app = guest_app(file, Abilities())
    app.downloads = {}
    app.deliver = app.downloads.__setitem__
    app.exit = lambda: None
    async with app.run_test(size=(100, 30)) as pilot:
        user = User(app, pilot)
        await user.rest()
        yield user


async def give(user, command):
    """As its key or the palette would, but without typing its name."""
    if command.is_offered(user.app):
        user.app.perform(lambda: command.run(user.app))
        await user.rest()


async def answer_dialogs(user, choice, path):
    """Returns how many choices the first list had, and whether anything could be typed."""
    app, choices, has_typed = user.app, 0, False
    for _ in range(3):
        if app.screen is app.main:
            break
        if boxes := app.screen.query(Input):
            has_typed, boxes.first().value = True, path
            await user.burst("tab")
        elif lists := app.screen.query(OptionList):
            lists.first().highlighted = 0 if choices else choice
            choices = choices or lists.first().option_count
        assert "swordfish" not in "".join(user.rows)
        await user.burst("enter")
    while app.screen is not app.main:
        await user.burst("escape")
    return choices, has_typed


async def test_no_command_takes_a_guest_to_the_servers_files_or_network(tmp_path, write, reached):
    write("secret-swordfish.txt", "")
    paths = [write("secret.txt", "swordfish"), "~/secret", "../new.txt"]
    async with visiting(write("class.txt", "the cat sat\nthe dog sat")) as user:
        app = user.app
        reached.clear()
        # The commands that open the settings at one row are walked once, as "Settings".
        walked = [c for c in COMMANDS if c.help and not c.title.startswith("Setting: ")]
        for command in walked:
            attempts = [(0, paths[0])]
            for choice, path in attempts:
                await give(user, command)
                choices, has_typed = await answer_dialogs(user, choice, path)
                if path == paths[0]:
                    attempts += [(choice, other) for other in paths[1:] if has_typed]
                    attempts += [(choice + 1, path)] * (choice + 1 < choices)
                seen = "".join([*user.rows, app.clipboard])
                assert (reached, "swordfish" in seen) == ([], False), command.title
                assert str(tmp_path) not in app.clipboard, command.title
        for name, data in app.downloads.items():
            assert b"swordfish" not in data and bytes(tmp_path / "class.txt") not in data, name
        assert {"new.txt", "secret.hotbag"} <= {*app.downloads}


async def test_a_guest_can_turn_every_setting_without_a_download(reached):
    async with visiting(None) as user:
        for command in COMMANDS:
            if command.title.startswith("Setting: "):
                await give(user, command)
                await user.burst(*["right"] * 8, "escape")
        assert reached == []


async def test_the_keys_of_local_commands_do_nothing_for_a_guest():
    async with visiting(None) as user:
        await user.burst("ctrl+o")
        assert user.app.screen is user.app.main
        user.sees("not offered in a browser")
