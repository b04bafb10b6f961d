import json
import runpy
from pathlib import Path

import pytest
from sklearn.feature_extraction.text import TfidfVectorizer

from tests.tui.user import playing

TRAIN = ["win win prize", "lunch win", "lunch today"]
TABLE = "label,text\nspam,win win prize\nham,lunch win\nham,lunch today\n"


async def test_the_app_fits_as_the_command_does(write, hotbag):
    async with playing(write("t.csv", TABLE), label="label") as user:
        await user.command("Fit, and")
        await user.burst(*"app", "enter")
    hotbag("fit", "t.csv", "-o", "command.hotbag")
    assert Path("app.hotbag").read_bytes() == Path("command.hotbag").read_bytes()


async def test_a_fitted_workspace_is_frozen_and_never_written_back(write, hotbag):
    hotbag("fit", write("t.csv", TABLE), "-o", "mail.hotbag")
    before = Path("mail.hotbag").read_bytes()
    async with playing("mail.hotbag") as user:
        await user.type("win prize")
        # 1/3 × 3/7 × 2/7 against 2/3 × 2/8 × 1/8
        user.sees("66.2%", "numbers")
        for keys in (["ctrl+t"], ["shift+tab", "x"]):
            await user.press(*keys)
            user.sees("A fitted workspace keeps its vocabulary")
        await user.burst("ctrl+s", *"mail", "enter", "down", "enter")
        user.sees("is an input")
    async with playing("mail.hotbag") as user:
        assert (user.sentences, len(user.vocabulary)) == (["win prize"], 4)
    assert Path("mail.hotbag").read_bytes() == before


async def test_a_fitted_classifier_follows_the_smoothing(write, hotbag):
    hotbag("fit", write("t.csv", TABLE), "-o", "mail.hotbag")
    async with playing("mail.hotbag") as user:
        await user.type("win")
        await user.command("View: Working")
        await user.press("f5")
        user.sees("(2+0.5)/(3+2)", "numbers")


@pytest.mark.parametrize("files", [("mail.hotbag",), ("new.txt", "mail.hotbag")])
async def test_what_leaves_a_fitted_workspace_has_the_idf_of_its_training(write, hotbag, files):
    hotbag("fit", write("t.csv", TABLE), "-o", "mail.hotbag")
    write("new.txt", "")
    expected = TfidfVectorizer().fit(TRAIN).transform(["win prize"]).data
    async with playing(*files) as user:
        await user.type("win prize")
        await user.command("Export")
        await user.burst("down", "down", "enter", *"out.jsonl", "enter")
        await user.command("Copy as Python")
        script = write("script.py", user.app.clipboard)
    assert list(json.loads(Path("out.jsonl").read_text())["vector"].values()) == pytest.approx(
        expected
    )
    assert runpy.run_path(script)["idf"].tolist() == pytest.approx(
        TfidfVectorizer().fit(TRAIN).idf_
    )
