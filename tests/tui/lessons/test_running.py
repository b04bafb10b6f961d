import csv
import json
from pathlib import Path

import pytest

from tests.tui.user import playing
from tui.lessons.library import COURSE, find_lesson

LESSON = """
title = "Word order"

[[step]]
task = "Add a sentence. So far there are {sentences}."
vocabulary = ["dog", "bites", "man"]
sentences = ["dog bites man"]
view = "Compare"
goal = [
    { measure = "cosine", of = [1, 2], at_least = 1 },
    { measure = "different sentences", at_least = 2 },
]
hint = "Use the same three words."
after = "Adding up forgets the order."
solution = { sentences = ["dog bites man", "man bites dog"] }

[[step]]
task = "What is the cosine?"
sentences = ["red apple", "red car"]
view = "Compare"
ask = { measure = "cosine", of = [1, 2] }
"""


@pytest.fixture
def lesson(write):
    return write("order.toml", LESSON)


async def test_a_goal_is_checked_live_and_says_how_far_off_it_is(lesson):
    async with playing(lesson=lesson) as user:
        user.sees("So far there are 1.", "banner")
        await user.type("man bites")
        user.sees("So far there are 2. Not yet: cosine 0.82; reach 1.", "banner")
        await user.press("f7")
        user.sees("Hint: Use the same three words.", "banner")
        await user.burst("ctrl+u", *"dog bites man!")
        user.sees("different sentences 1; reach 2", "banner")
        await user.burst("ctrl+u", *"Bites dog, man")
        user.sees("Adding up forgets the order. Done.", "banner")


@pytest.mark.parametrize(
    ("guess", "said"), [("0,5", "Right: it is 0.50"), ("1", "You said 1: it is 0.50")]
)
async def test_numbers_is_hidden_until_a_prediction_is_made(lesson, guess, said):
    async with playing(lesson=lesson) as user:
        await user.burst("ctrl+o", *"half", "enter")
        user.sees("Type a number")
        assert "cosine" not in "".join(user.pane("numbers"))
        await user.burst(*guess, "enter")
        user.sees(said, "banner")
        user.sees("= 0.5", "numbers")


async def test_one_can_go_back_reset_and_return_after_a_hang_up(lesson):
    async with playing(lesson=lesson) as user:
        await user.burst(*"man", "ctrl+o")
    async with playing() as user:
        user.sees("Word order 2/2", "banner")
        await user.press("f3")
        assert user.sentences == ["dog bites man", "man"]
        await user.press("f12", "enter")
        assert user.sentences == ["dog bites man", ""]
        await user.press("ctrl+z")
    async with playing(lesson=lesson) as user:
        assert user.sentences == ["dog bites man", "man"]


async def test_a_lesson_plays_apart_from_the_users_own_workspace():
    async with playing() as user:
        await user.burst(*"mine", "f12", "enter", *"cat", "escape")
        assert user.sentences[2:] == ["mine"]
        await user.command("Take the tour")
        assert user.sentences == ["cat"]
    async with playing() as user:
        await user.press("escape")
        assert user.sentences[2:] == ["mine"]


async def test_an_edited_lesson_keeps_the_work_on_steps_that_open_as_before(lesson, write):
    async with playing(lesson=lesson) as user:
        await user.type("man")
    async with playing(lesson=write("order.toml", LESSON.replace("Add a", "Write a"))) as user:
        user.sees("Write a sentence")
        assert user.sentences[1] == "man"


async def test_work_is_saved_in_one_file_and_marked_afresh(lesson, write, hotbag):
    async with playing(lesson=lesson) as user:
        await user.burst(*"man bites dog", "ctrl+s", *"=half", "enter", "ctrl+o", *"0.5", "enter")
        await user.press("ctrl+q")
        user.sees("Your edits are not in =half.hotbag")
        await user.press("escape")
        await user.command("Save as")
        await user.burst(*"all", "enter")
    assert "solution" not in Path("all.hotbag").read_text()
    async with playing("=half.hotbag") as user:
        user.sees("Word order 1/2")
    cheat = json.loads(Path("=half.hotbag").read_text())
    cheat["sentences"]["lines"], cheat["lesson"]["source"]["step"][0]["goal"] = ["dog"], []
    write("cheat.hotbag", json.dumps(cheat))
    write("broken.hotbag", "{")
    result = hotbag("check", lesson, "all.hotbag", "broken.hotbag", "=half.hotbag", "cheat.hotbag")
    assert [row[:5] for row in csv.reader(result.stdout.splitlines())] == [
        ["file", "score", "out_of", "step_1", "step_2"],
        ["all.hotbag", "2", "2", "1", "1"],
        ["broken.hotbag", "", "2", "", ""],
        ["'=half.hotbag", "1", "2", "1", "0"],
        ["cheat.hotbag", "0", "2", "0", "0"],
    ]
    assert (result.returncode, "broken.hotbag is damaged" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("", "", ""),
        ('"man bites dog"] }', '"man bites"] }', "step 1: solution: it leaves cosine 0.82"),
        ('["dog bites man"]', '["dog man", "man dog"]', "step 1: goal: it is met before"),
        ('"red apple", ', "", "step 2: ask: it has no true value"),
    ],
)
def test_check_alone_tries_the_lesson_out(write, hotbag, old, new, fault):
    result = hotbag("check", write("l.toml", LESSON.replace(old, new)))
    assert (result.returncode, fault in result.stderr) == (2 if fault else 0, True)


async def test_the_list_of_lessons_shows_progress(hotbag):
    async with playing(lesson="tour") as user:
        await user.type("dog run cat")
    first, second, *_ = hotbag("lesson").stdout.splitlines()
    assert ("1 of 6" in first, "not begun" in second) == (True, True)


@pytest.mark.parametrize("name", COURSE)
async def test_each_shipped_lesson_can_be_passed_on_screen_and_fits_80_by_24(name):
    steps = find_lesson(name).steps
    async with playing(lesson=name) as user:
        for step in steps:
            assert "Done" not in user.pane("banner")[-1]
            assert len(user.pane("banner")) <= 5
            user.sees(" ".join(step.task[-1].split()[-3:]), "banner")
            if step.question:
                await user.burst(*str(round(step.true_value, 2)), "enter")
                user.sees("Right", "banner")
            for pane in ("sentences", "vocabulary"):
                if pane in (step.solution or {}):
                    user.app.playground.workspace.focus = pane
                    await user.command("Select all")
                    await user.paste("\n".join([*step.solution[pane], ""]))
            user.app.playground.workspace.focus = "sentences"
            await user.type("\n".join((step.solution or {}).get("add", [])))
            assert not step.goals or "Done" in user.pane("banner")[-1], "\n".join(user.rows)
            assert "undefined" not in "".join(user.pane("banner"))
            await user.press("ctrl+o")
        user.sees(f"You passed {len(steps)} of {len(steps)} steps")


@pytest.mark.parametrize("guess", ["25", "25%", "0,25"])
async def test_a_share_may_be_predicted_in_per_cent(guess):
    async with playing(lesson="spam") as user:
        await user.press("ctrl+o")
        await user.type(f"{guess}\n")
        user.sees("Right: it is 25%")
