"""The files in `format_1` were written by commit 028ef49. They must open for ever, as they are."""

import json
import shutil
from pathlib import Path

import pytest

from tests.tui.user import playing

FIXTURES = Path(__file__).with_name("format_1")


def lay_draft(state, name):
    state.mkdir(parents=True)
    text = (FIXTURES / name).read_text("utf-8").replace("FOLDER", str(Path.cwd()))
    (state / "0123456789abcdef-0123456789ab.hotbag").write_text(text, "utf-8")


async def test_a_workspace_counts_as_it_did_though_the_basic_stop_words_have_grown(hotbag):
    shutil.copy(FIXTURES / "week.hotbag", "week.hotbag")
    expected = {"café": 1, "cats": 1, "i'm": 1, "it's": 1, "sure": 1}
    async with playing("week.hotbag") as user:
        assert (user.vocabulary, "edited" in "".join(user.rows)) == (list(expected), False)
        assert user.app.playground.workspace.view == "Table"
        assert user.app.playground.scene().read(0).bag == dict.fromkeys(range(5), 1)
    first = hotbag("encode", "week.hotbag", "--format", "jsonl").stdout.split("\n")[0]
    assert json.loads(first)["vector"] == expected


async def test_a_draft_comes_back(state):
    lay_draft(state, "draft.hotbag")
    async with playing() as user:
        assert (user.sentences[2], user.vocabulary[6]) == ("my own words", "words")


@pytest.mark.parametrize("files", [(), ("notes.txt", "words.txt")])
async def test_a_draft_that_named_an_encoding_still_reads_its_list_in_it(state, write, files):
    lay_draft(state, "draft_of_files.hotbag")
    write("notes.txt", "Tee für dich\n".encode("cp1252"))
    write("words.txt", "für\nmein\n".encode("cp1252"))
    async with playing(*files, encoding="cp1252") as user:
        assert (user.sentences[0], user.vocabulary) == ("mein Tee für dich", ["für", "mein"])
        await user.press("ctrl+s")
    assert Path("notes.txt").read_text("cp1252") == "mein Tee für dich\n"
