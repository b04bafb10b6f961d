import pytest

from tests.tui.user import playing

TEXT = "the red cat saw the cat\nthe red dog\nthe cats\n"


async def at_words(user, *settings):
    for name, value in settings:
        workspace = user.app.playground.workspace
        with workspace.step("setting"):
            workspace.settings = type(workspace.settings)(
                **vars(workspace.settings) | {name: value}
            )
    await user.command("View: Words")
    await user.press("tab")


async def test_each_entry_has_its_count_documents_and_idf_under_the_census(write):
    async with playing(write("t.txt", TEXT)) as user:
        await user.command("View: Words")
        user.sees("11 tokens · 6 types · 3 seen once", "numbers")
        user.sees("the 4 3 1.00", "numbers")
        user.sees("cat 2 1 1.69", "numbers")  # ln(4/2) + 1
        user.sees("red 2 2 1.29", "numbers")  # ln(4/3) + 1
        await user.burst("ctrl+end", *"dog dog dog dog")
        assert user.pane("numbers")[3].split()[:3] == ["dog", "5", "2"]


@pytest.mark.parametrize(
    ("keys", "order"),
    [
        ("", "the cat red cats dog saw"),
        ("home enter", "cat cats dog red saw the"),
        ("home enter enter", "the saw red dog cats cat"),
        ("home right right enter", "the red cat cats dog saw"),
        ("end enter", "cat cats dog saw red the"),
    ],
)
async def test_it_sorts_by_any_column(write, keys, order):
    async with playing(write("t.txt", TEXT)) as user:
        await at_words(user)
        await user.burst("up", *keys.split())
        assert [row.split()[0] for row in user.pane("numbers")[3:9]] == order.split()


async def test_with_labels_it_says_how_far_a_word_tells_them_apart(write):
    async with playing(write("t.txt", "spam | win win now\nham | see you now"), label="on") as user:
        await at_words(user)
        await user.burst("up", "end", "enter")
        assert user.pane("numbers")[3].split()[:6] == ["win", "2", "1", "1.41", "spam", "×3.0"]
        assert user.pane("numbers")[6].split() == ["now", "2", "2", "1.00"]


async def test_enter_shows_the_uses_and_goes_to_one_and_escape_comes_back_to_the_word(write):
    async with playing(write("t.txt", TEXT)) as user:
        await at_words(user)
        await user.burst("down", "down", "enter")
        user.sees("2 uses in 2 sentences ▸ 1 the red cat saw the cat 2 the red dog", "numbers")
        await user.press("escape")
        user.sees('"red" is used 2 times', "status")
        await user.burst("enter", "down", "enter")
        assert user.app.playground.workspace.sentences.cursor == (1, 4)


async def test_one_key_stops_a_word_and_the_vocabulary_stays_learned(write):
    async with playing(write("t.txt", TEXT)) as user:
        await at_words(user, ("stop_words", "basic"))
        await user.press("f5")
        assert user.vocabulary == ["cats", "dog", "red", "saw"]
        await user.press("f5")
        assert user.vocabulary == ["cats", "dog", "saw"]
        assert user.app.playground.workspace.learned
        await user.burst("ctrl+z", "ctrl+z")
        assert user.vocabulary == ["cat", "cats", "dog", "red", "saw"]


async def test_under_a_stemmer_every_form_of_the_word_is_stopped(write):
    async with playing(write("t.txt", TEXT)) as user:
        await at_words(user, ("stem", "english"))
        await user.burst("down", "f5")
        assert user.vocabulary == ["dog", "red", "saw", "the"]


@pytest.mark.parametrize(
    ("setting", "reason"),
    [(("ngrams", (2, 2)), "is several words"), (("tokenizer", "bpe"), "entries are pieces")],
)
async def test_what_is_no_single_word_is_refused_with_the_reason(write, setting, reason):
    async with playing(write("t.txt", TEXT)) as user:
        await at_words(user, setting)
        await user.press("f5")
        user.sees(reason, "status")
        assert user.app.playground.workspace.settings.stop_words is None
