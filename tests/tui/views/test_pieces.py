import pytest

from encoders.text import pretrained
from tests.tui.user import playing


async def test_each_token_stands_over_its_id_with_the_characters_a_token():
    async with playing(size=(100, 30)) as user:
        await user.command("View: Pieces")
        user.sees("the cat sat on the mat 1 2 3 4 1 5", "numbers")
        user.sees("6 tokens in 23 characters: 3.8 characters a token", "numbers")


async def test_a_tokenizer_is_chosen_on_the_page(write):
    async with playing(write("t.txt", "a cat.")) as user:
        await user.command("View: Pieces")
        await user.burst("tab", "ctrl+home", "home", "right", "enter")
        user.sees("[spaces]", "numbers")
        user.sees("a cat. 1 2", "numbers")


async def test_the_end_of_a_long_sentence_shows_when_the_cursor_is_there(write):
    async with playing(write("t.txt", "a " * 5000 + "zebra")) as user:
        await user.command("View: Pieces")
        await user.burst("ctrl+home", "end")
        user.sees("a zebra", "numbers")


@pytest.mark.parametrize(
    ("name", "seen", "size"),
    [("gpt2", "Hello · , Ġworld 15496 11 995", 50_257), ("bert", "world 7592 1010 2088", 30_522)],
)
async def test_a_model_shows_its_own_ids_and_lends_its_list(models, write, name, seen, size):
    text, words = write("t.txt", "greeting | Hello, world"), write("v.txt", "cat")
    async with playing(text, words, label="on") as user:
        await user.command("View: Pieces")
        await user.command(f"Tokenizer: {name}")
        user.sees(seen, "numbers")
        await user.press("f5")
        assert len(user.vocabulary) == size
        scene = user.app.playground.scene()
        assert sorted(scene.sentence.bag) == sorted(map(int, seen.split()[-3:]))
        await user.press("ctrl+z")
        assert user.vocabulary == ["cat"]


async def test_a_model_is_downloaded_only_when_asked(models, monkeypatch):
    from encoders.counting import analyzer

    fetched, cached = [], pretrained.hub.cached
    monkeypatch.setattr(pretrained.hub, "cached", lambda *file: cached(*file) if fetched else None)
    monkeypatch.setattr(pretrained.hub, "fetch", lambda repo, *rest: fetched.append(repo))
    pretrained._load.cache_clear()
    analyzer._shared.cache_clear()
    async with playing() as user:
        await user.command("View: Pieces")
        await user.command("Tokenizer: gpt2")
        user.sees("not on this machine", "numbers")
        user.app.desk.is_guest = True
        await user.press("f5")
        assert not fetched
        user.app.desk.is_guest = False
        await user.press("f5")
        assert fetched == ["openai-community/gpt2"]
        user.sees("Ġdog", "numbers")
