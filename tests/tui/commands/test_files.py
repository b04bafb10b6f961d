import json
import runpy
from pathlib import Path

import pytest
from scipy.sparse import load_npz

from tests.tui.user import playing


async def test_a_file_changes_only_on_save(write):
    path = write("t.txt", "one\r\ntwo\r\n")
    async with playing(path) as user:
        await user.type("my ")
    assert Path(path).read_bytes() == b"one\r\ntwo\r\n"
    async with playing(path) as user:
        user.sees("Your draft of t.txt is back")
        await user.press("ctrl+s")
    assert Path(path).read_bytes() == b"my one\r\ntwo\r\n"


async def test_a_draft_can_be_discarded_and_brought_back(write):
    async with playing(write("t.txt", "one")) as user:
        await user.type("my ")
        await user.command("Discard")
        assert user.sentences == ["one"]
        await user.press("ctrl+z")
        assert user.sentences == ["my one"]


async def test_saving_over_a_changed_file_keeps_both_versions(write):
    async with playing(write("t.txt", "one")) as user:
        await user.type("my ")
        write("t.txt", "theirs")
        await user.press("ctrl+s")
        assert Path("t.txt").read_text() == "theirs"
        await user.press("enter")
    assert (Path("t.txt").read_text(), Path("t.txt.1.bak").read_text()) == ("my one", "theirs")


async def test_a_draft_of_a_changed_file_is_the_users_choice(write):
    async with playing(write("t.txt", "one")) as user:
        await user.type("my ")
    async with playing(write("t.txt", "theirs")) as user:
        user.sees("changed on disk since your draft")
        await user.press("down", "enter")
        assert user.sentences == ["theirs"]
        await user.command("Earlier")
        await user.press("enter", "escape")
        assert user.sentences == ["my one"]


async def test_a_table_is_opened_from_inside_and_never_written_back(write):
    table = 'stars,review\n5,"good\nfun"\n1,\n'
    write("reviews.csv", table)
    async with playing() as user:
        await user.burst("ctrl+o", *"rev", "tab", "enter")
        user.sees("Which column")
        await user.burst("down", "enter", "enter")
        user.sees("good↵fun 1 1 2 ↵ 0 0", "numbers")
        await user.burst("x", "ctrl+s", *"reviews.csv", "enter", "down", "enter")
        await user.burst("ctrl+s", *"mine.txt", "enter")
        user.sees("mine.txt")
    assert (Path("reviews.csv").read_text(), Path("mine.txt").read_text()[:5]) == (table, "xgood")


async def test_a_file_that_does_not_open_loses_nothing():
    async with playing() as user:
        await user.burst(*"mine", "ctrl+o", *"nowhere", "enter")
        user.sees("nowhere: No such file")
        assert user.sentences[2] == "mine"


@pytest.mark.parametrize("key", ["ctrl+o", "ctrl+s"])
async def test_an_impossible_name_is_explained(key):
    async with playing() as user:
        await user.press(key)
        await user.paste("x\0" * 300)
        await user.press("enter")
        user.sees("File name too long")


async def test_a_long_name_leaves_room_for_the_cause_in_any_notice():
    async with playing() as user:
        user.app.playground.notice = f"{'x' * 400}.txt: No space left."
        user.app.perform(lambda: None)
        await user.rest()
        user.sees("xxx.txt: No space left.", "status")


async def test_a_workspace_keeps_both_panes_and_the_settings():
    async with playing() as user:
        await user.burst(*"mat.", "ctrl+t", "ctrl+s", *"week.hotbag", "enter")
    async with playing("week.hotbag") as user:
        user.sees("tokenizer spaces")
        user.sees("mat. 0 0 0 0 0 0 unknown")


async def test_cleared_work_outlives_the_session_and_can_be_forgotten(state):
    async with playing() as user:
        await user.type("secret")
        await user.command("Clear")
    async with playing() as user:
        assert user.sentences == [""]
        await user.command("Earlier")
        await user.press("enter")
        assert user.sentences[2] == "secret"
        await user.command("Forget")
        await user.burst("end", "enter", "down", "enter")
        assert "secret" not in user.sentences
    assert not [path for path in state.iterdir() if "secret" in path.read_text()]


async def test_a_state_folder_that_cannot_be_written_shows_not_saved(state):
    state.parent.write_text("a file, where the folder should be")
    async with playing() as user:
        await user.type("cat")
        user.app.desk.save_now()
        await user.rest()
        user.sees("NOT SAVED")
        await user.type(" cat")
        user.sees("0 2 0 0 0 0")


async def test_an_export_carries_ids_and_labels_through_edits(write):
    table = write("t.csv", "id,label,text\n7,spam,b a\n8,ham,\n")
    async with playing(table, id="id", label="label") as user:
        await user.burst("end", *" a")
        for name in ("out.jsonl", "out.npz"):
            await user.command("Export")
            await user.burst("enter", *name, "enter")
        user.sees("Wrote out.npz, out.vocab.txt")
    first = json.loads(Path("out.jsonl").read_text().split("\n")[0])
    assert (first["id"], first["label"], first["vector"]) == ("7", "spam", {"a": 2, "b": 1})
    assert load_npz("out.npz").toarray().tolist() == [[2, 1], [0, 0]]


async def test_an_export_keeps_the_slots_of_an_untidy_vocabulary(write):
    files = (
        write("t.txt", "Ice cream for the cat, c\n"),
        write("v.txt", "c++\n\nCat\ncat\nice cream\n"),
    )
    async with playing(*files) as user:
        await user.burst("shift+tab", "ctrl+home", *"for", "enter", "enter")
        await user.command("Export")
        await user.burst("enter", *"out.npz", "enter")
        user.sees("Wrote out.npz")
    assert Path("out.vocab.txt").read_text() == "for\nc++\nCat\ncat\nice cream\n"
    assert load_npz("out.npz").toarray().tolist() == [[1, 0, 1, 0, 1]]


@pytest.mark.parametrize(
    ("files", "keys", "expected"),
    [
        ({}, ["ctrl+t"], [[2, 1, 1, 1, 0, 0], [2, 0, 1, 1, 0, 1]]),
        ({"t.csv": "text\nb a b\n"}, ["f4"], [[1, 1, 2, 1]]),
        ({"t.txt": "b a b\n", "v.txt": "b, z"}, ["f8"], [[1, 0]]),
    ],
)
async def test_copy_as_python_reproduces_the_matrix(write, files, keys, expected):
    async with playing(*(write(*file) for file in files.items())) as user:
        await user.press(*keys)
        await user.command("Copy as Python")
        script = write("script.py", user.app.clipboard)
    assert runpy.run_path(script)["matrix"].toarray().tolist() == expected
