import pytest

from tests.tui.user import playing
from tui.views import TABS, VIEW_NAMES, page_of


async def click_on(user, bar, words):
    await user.pilot.click(f"#{bar}", (user.pane(bar)[0].index(words), 0))
    await user.rest()


def view(user):
    return user.app.playground.workspace.view


def test_the_seven_tabs_are_in_the_order_of_the_story():
    assert [*TABS] == ["Tokens", "IDs", "One-hot", "Table", "Compare", "Classify", "Meaning"]


@pytest.mark.parametrize(
    "name", ["One-hot", "Table", "IDs", "Compare", "Classify", "Size", "Meaning", "Why"]
)
def test_the_views_that_saved_workspaces_name_are_pages(name):
    assert page_of(name).name == name


def test_a_tab_stands_for_its_first_page_and_an_unknown_name_for_the_first_screen():
    assert page_of("tokens") == TABS["Tokens"][0]
    assert page_of("Sunburst").name == "One-hot"


async def test_tabs_and_pages_can_be_clicked_and_leave_the_keys_with_sentences():
    async with playing() as user:
        height = len(user.pane("numbers"))
        await click_on(user, "tabs", "Table")
        await click_on(user, "pages", "size")
        assert (view(user), len(user.pane("numbers"))) == ("Size", height)
        await user.type("1")
        assert user.sentences[2] == "1"


async def test_a_digit_picks_a_tab_and_then_its_pages():
    async with playing() as user:
        await user.press("tab")
        seen = []
        for _ in range(len(TABS["Table"]) + 1):
            await user.press("4")
            seen.append(view(user))
        assert seen == [*(page.name for page in TABS["Table"]), "Table"]


async def test_one_key_goes_through_every_page():
    async with playing() as user:
        seen = set()
        for _ in VIEW_NAMES:
            await user.press("ctrl+l")
            seen.add(view(user))
        assert (seen, view(user)) == (set(VIEW_NAMES), "One-hot")


async def test_full_screen_shows_the_typed_line_and_its_numbers():
    async with playing() as user:
        await user.press("f6")
        await user.type("dog dog")
        assert (len(user.pane("numbers")[0]), len(user.pane("sentences"))) == (78, 1)
        user.sees("dog dog", "sentences")
        user.sees("sum = bag of words 0 0 0 0 0 2", "numbers")
        await user.burst("shift+tab", *"ant")
        user.sees("ant", "vocabulary")
        await user.press("f6")
        assert len(user.pane("numbers")[0]) == 59


async def test_a_word_typed_in_numbers_goes_to_sentences():
    async with playing() as user:
        await user.burst("tab", *"cat 2")
        assert user.sentences[2] == "cat 2"


async def test_sentences_scrolls_to_the_cursor(write):
    async with playing(write("t.txt", "\n".join(f"line{n}" for n in range(90)))) as user:
        await user.press("ctrl+end")
        user.sees("90▸line89", "sentences")
        await user.press("ctrl+home")
        user.sees("1▸line0", "sentences")


async def test_a_copy_claims_only_that_it_was_sent():
    async with playing() as user:
        await user.press("f7", "ctrl+c")
        user.sees("Sent the selection to your terminal's clipboard", "status")
