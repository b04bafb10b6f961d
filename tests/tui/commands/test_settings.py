from encoders import Settings
from encoders.settings import OPTIONS, title
from tests.tui.user import playing


def settings(user):
    return user.app.playground.workspace.settings


async def test_every_setting_and_its_help_fit_a_small_screen():
    async with playing() as user:
        await user.command("Setting: strip-accents")
        for name in OPTIONS:
            user.sees(f"{title(name)} {settings(user).shown(name)}")
        user.sees(OPTIONS["strip_accents"].help)


async def test_stop_words_can_come_from_a_file(write):
    write("stop.txt", "# small words\nthe\n")
    async with playing() as user:
        await user.command("Setting: stop-words")
        await user.burst("enter", *"stop.txt", "enter")
        assert settings(user).stop_words == ("the",)


async def test_a_guest_is_never_asked_for_a_file_of_stop_words():
    async with playing() as user:
        user.app.desk.is_guest = True
        await user.command("Setting: stop-words")
        await user.press("enter")
        assert settings(user).stop_words == "basic"


async def test_resetting_keeps_the_labels_and_can_be_undone():
    async with playing() as user:
        await user.command("three topics")
        await user.command("Reset the settings")
        assert settings(user) == Settings(labels=True)
        await user.press("ctrl+z")
        assert settings(user).stop_words == "basic"
