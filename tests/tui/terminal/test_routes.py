"""Whatever the screen says to press can be clicked, and has a key that the host passes on."""

import pytest
from textual import events

from encoders.settings import OPTIONS, title
from tests.tui.user import playing
from tui.commands import COMMANDS
from tui.model.editing import DELETES, MOVES
from tui.terminal.keys import STAND_INS, cut_at_keys, for_this_host, meant_by
from tui.views import VIEW_NAMES
from tui.widgets.palette import matching

KEPT = {"textual": ["Ctrl+N", "Ctrl+T", "Ctrl+W"], "vscode": ["Ctrl+P", "Ctrl+Q", "F1", "F5"]}


async def click(user, text):
    """On the first place that shows it, the way a terminal reports a click."""
    y, row = next((y, row) for y, row in enumerate(user.rows) if text in row)
    for kind in (events.MouseDown, events.MouseUp):
        user.app.post_message(kind(None, row.index(text), y, 0, 0, 1, False, False, False))
    await user.rest()


async def test_a_click_on_a_key_in_the_status_line_presses_it():
    async with playing() as user:
        await user.type("zebra")
        await click(user, "Ctrl+N adds")
        assert user.vocabulary[-1] == "zebra"
        await click(user, "Ctrl+Z undoes")
        assert "zebra" not in user.vocabulary


async def test_a_click_on_a_key_in_a_caption_presses_it_and_typing_goes_on():
    async with playing() as user:
        await user.command("View: IDs")
        before = user.vocabulary
        await click(user, "F5")
        await user.type("cat")
        assert user.vocabulary != before
        assert user.sentences[-1] == "cat"


async def test_the_mouse_alone_opens_the_palette_leaves_it_and_runs_a_command():
    async with playing() as user:
        await click(user, "Commands")
        await click(user, "Esc cancels")
        assert user.app.screen is user.app.main
        await click(user, "F2")
        await click(user, "Add all unknown words")
        assert user.vocabulary[-1] == "rug"


async def test_the_users_own_words_are_never_keys(monkeypatch):
    monkeypatch.setenv("TERM_PROGRAM", "vscode")
    async with playing() as user:
        await user.type("F1")
        user.sees('"F1" is not in')
        await click(user, "F1")
        assert user.app.screen is user.app.main
    assert for_this_host('F5: slot 2. "an F5 key" (F5)') == 'F5: slot 2. "an F5 key" (Ctrl+B)'


@pytest.mark.parametrize("host", KEPT)
async def test_no_page_names_a_key_that_the_host_keeps(monkeypatch, host):
    monkeypatch.setenv("TERM_PROGRAM", host)
    async with playing(size=(140, 40)) as user:
        shown = user.rows
        await user.type("zebra")
        for name in VIEW_NAMES:
            await user.command(f"View: {name}")
            shown += user.rows
        await user.press("f1")
        named = {part for row in shown + user.rows for part, key in cut_at_keys(row) if key}
        assert "Ctrl+B" in named
        assert not named & set(KEPT[host])


async def test_a_stand_in_does_what_the_kept_key_does(monkeypatch):
    monkeypatch.setenv("TERM_PROGRAM", "textual")
    async with playing() as user:
        await user.burst(*"zebra", "ctrl+b")
        assert user.vocabulary[-1] == "zebra"


@pytest.mark.parametrize("host", STAND_INS)
def test_no_stand_in_takes_a_key_away(monkeypatch, host):
    monkeypatch.setenv("TERM_PROGRAM", host)
    assert [key for key in [*MOVES, *DELETES] if meant_by(key) != key] == []
    assert [c.title for c in COMMANDS if not {*map(meant_by, c.keys)} <= {*c.keys}] == []


@pytest.mark.parametrize("width", [20, 40, 80, 140])
async def test_the_palettes_key_is_always_in_the_footer(width):
    async with playing(size=(width, 24)) as user:
        assert "F2 Commands" in user.rows[-1]


async def test_the_palette_finds_things_by_what_people_call_them():
    wanted = {"csv": "Export", "reset": "Reset the settings", "ctrl+t": "Switch the tokenizer"}
    wanted |= {"stop words": "Setting: stop-words", "stemming": "Settings", "hlep": "Help"}
    wanted |= {title(name): f"Setting: {title(name)}" for name in OPTIONS if name != "tokenizer"}
    wanted |= {name: f"View: {name}" for name in VIEW_NAMES}
    async with playing() as user:
        await user.press("f2")
        offers = user.app.screen.offers
        for query, command in wanted.items():
            assert command in [offers[at].title for at in matching(query, offers)[:4]], query
        for at, offer in enumerate(offers):
            assert matching(offer.title, offers)[0] == at, offer.title
        await user.burst(*"xyzzy", "enter")
        user.sees("No command has these words")


async def test_the_palette_opens_on_the_pages_own_command():
    async with playing() as user:
        await user.command("View: IDs")
        await user.press("f2", "enter")
        user.sees("Shuffled")


async def test_a_key_that_a_lesson_has_taken_is_not_shown_beside_its_usual_command():
    async with playing() as user:
        await user.command("Take the tour")
        assert "Open" not in user.rows[-1]
        await user.press("f2")
        keys = {offer.title: offer.keys for offer in user.app.screen.offers}
        assert (keys["Open a file"], keys["Next step"]) == ("", "Ctrl+O")


async def test_help_and_the_palette_list_what_can_be_done_now():
    async with playing(size=(140, 200)) as user:
        possible = {c.title for c in COMMANDS if c.when(user.app)}
        assert "Next step" in {c.title for c in COMMANDS} - possible
        await user.press("f2")
        assert {offer.title for offer in user.app.screen.offers} == {
            c.title for c in COMMANDS if c.help
        } & possible
        await user.press("escape", "f1")
        x, _, width, _ = user.app.screen.query_one(".dialog").content_region
        shown = " ".join(" ".join(row[x : x + width] for row in user.rows).split())
        assert [each for each in possible if each not in shown] == []


async def test_the_palette_scrolls_takes_a_paste_and_survives_any_size():
    async with playing() as user:
        await user.burst("f2", *["pagedown"] * 50)
        user.sees("Quit Ctrl+Q")
        for size in [(1, 1), (7, 5), (80, 24)]:
            await user.pilot.resize_terminal(*size)
            await user.burst("a", "down", "backspace")
        await user.paste("add\nall")
        await user.press("enter")
        assert user.vocabulary[-1] == "rug"
