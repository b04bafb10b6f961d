"""The titles say what Ctrl+S will write, and nothing else is ever written."""

import errno
import json
import os
import threading
from pathlib import Path

import pytest

from encoders.files import export
from tests.tui.user import playing


def workspace_file(sentences=("a cat",), vocabulary=("cat",), **settings):
    panes = {"vocabulary": {"lines": vocabulary}, "sentences": {"lines": sentences}}
    return json.dumps({"format": "hotbag", "version": 2, "settings": settings, **panes})


def texts(*names):
    return [Path(name).read_text() for name in names]


@pytest.fixture
def both(write):
    return write("notes.txt", "my notes\n"), write("words.txt", "notes\nmy\nmine\n")


@pytest.mark.parametrize("command", ["Clear", "word order"])
async def test_replacing_both_panes_detaches_them_and_keeps_what_was_there(both, command):
    async with playing(*both) as user:
        await user.type("all ")
        await user.command(command)
        await user.press("ctrl+s")
        user.sees("Save as")
        await user.press("escape")
        assert "notes.txt" not in "".join(user.rows)
    assert texts(*both) == ["my notes\n", "notes\nmy\nmine\n"]
    async with playing() as user:
        await user.command("Earlier")
        await user.press("enter")
        assert (user.sentences[0], user.vocabulary) == ("all my notes", ["notes", "my", "mine"])


async def test_undo_attaches_the_panes_again(both):
    async with playing(*both) as user:
        await user.command("Clear")
        await user.burst("ctrl+z", "x", "shift+tab", "y")
        user.sees("notes.txt (edited)")
        await user.press("ctrl+s")
        user.sees("Saved notes.txt and words.txt.")
        assert "edited" not in "".join(user.rows)
    assert texts(*both) == ["xmy notes\n", "ynotes\nmy\nmine\n"]


@pytest.mark.parametrize(
    ("command", "keys"),
    [("Open a vocabulary", [*"other.txt", "enter"]), ("Learn the", []), ("Shuffle", [])],
)
async def test_another_vocabulary_is_never_saved_over_the_first(both, write, command, keys):
    write("other.txt", "other\n")
    async with playing(*both) as user:
        await user.command(command)
        await user.burst(*keys, "x", "ctrl+s")
        user.sees("Saved notes.txt.")
    assert texts(*both, "other.txt") == ["xmy notes\n", "notes\nmy\nmine\n", "other\n"]


async def test_a_workspace_is_one_document_saved_in_place(write):
    async with playing(write("week1.hotbag", workspace_file())) as user:
        for keys in (["x"], ["ctrl+t"], ["shift+tab", "y"]):
            await user.press(*keys)
            user.sees("week1.hotbag (edited)")
            await user.press("ctrl+s")
            user.sees("Saved week1.hotbag.")
            assert "edited" not in "".join(user.rows)
        await user.command("Learn the")
        user.sees("week1.hotbag (edited)")
    saved = json.loads(*texts("week1.hotbag"))
    assert (saved["sentences"]["lines"], saved["vocabulary"]["lines"]) == (["xa cat"], ["ycat"])
    assert (saved["settings"]["tokenizer"], "files" in saved) == ("spaces", False)


@pytest.mark.parametrize(("key", "in_file"), [("enter", "xa cat"), ("ctrl+q", "a cat")])
async def test_quitting_asks_if_a_file_lacks_edits(write, key, in_file):
    path = write("week1.hotbag", workspace_file())
    async with playing(path) as user:
        await user.press("x", "ctrl+q")
        user.sees("Your edits are not in week1.hotbag")
        await user.press("escape", "ctrl+q")
        user.sees("Your edits are not in week1.hotbag")
        await user.quits_on(key)
    assert json.loads(*texts(path))["sentences"]["lines"] == [in_file]
    async with playing(path) as user:
        assert user.sentences == ["xa cat"]


async def test_quitting_does_not_ask_if_nothing_can_be_saved_or_lost(write):
    for file in (None, write("t.csv", "text\na cat\n")):
        async with playing(file) as user:
            await user.press("x")
            await user.quits_on("ctrl+q")
    async with playing(write("t.txt", "a"), saves=False) as user:
        await user.quits_on("ctrl+q")


@pytest.mark.parametrize("saves", [True, False], ids=["the state folder fails", "no-save"])
@pytest.mark.parametrize("then", ["Find next", "Clear"])
async def test_quitting_asks_if_work_would_be_lost(state, saves, then):
    state.parent.write_text("a file, where the folder should be")
    async with playing(saves=saves) as user:
        await user.type("mine")
        await user.command(then)
        await user.press("escape", "ctrl+q")
        user.sees("Quit, and lose it")


async def test_quitting_can_wait_for_an_export(monkeypatch):
    go, write_file = threading.Event(), export.write_file
    monkeypatch.setattr(export, "write_file", lambda *a: go.wait(20) and write_file(*a))
    async with playing() as user:
        await user.command("Export")
        await user.pilot.press("enter", *"out", "enter", "ctrl+q")
        await user.wait_for("It is still exporting")
        await user.pilot.press("enter")
        go.set()
        await user.quits_on()
    assert "The dog sat" in Path("out.csv").read_text()


async def test_with_no_draft_the_file_wins_over_all_that_is_remembered(write):
    async with playing(write("w.hotbag", workspace_file(tokenizer="spaces"))) as user:
        await user.press("right")
    async with playing(write("w.hotbag", workspace_file(["new"], stem="english"))) as user:
        user.sees("tokenizer words · stem english")
        assert user.sentences == ["new"]


async def test_settings_changed_on_disk_under_a_draft_are_a_question(write):
    async with playing(write("w.hotbag", workspace_file())) as user:
        await user.press("x")
    async with playing(write("w.hotbag", workspace_file(stem="english"))) as user:
        await user.press("down", "enter")
        user.sees("stem english")
        assert (user.sentences, "edited" in "".join(user.rows)) == (["a cat"], False)


async def test_saving_over_a_changed_workspace_asks_first(write):
    async with playing(write("w.hotbag", workspace_file())) as user:
        await user.press("x")
        write("w.hotbag", theirs := workspace_file(stem="english"))
        await user.press("ctrl+s")
        assert texts("w.hotbag") == [theirs]
        await user.press("enter")
    assert (texts("w.hotbag.1.bak"), "xa cat" in texts("w.hotbag")[0]) == ([theirs], True)


async def test_words_are_learned_again_from_a_file_that_has_changed(write):
    async with playing(write("t.txt", "old words")) as user:
        await user.press("x", "space", "f4", "ctrl+s")
    async with playing(write("t.txt", "new text")) as user:
        assert user.vocabulary == ["new", "new text", "text"]


@pytest.mark.parametrize("keys", [["ctrl+o", *"notes.txt"], ["ctrl+s", *"other.txt"]])
async def test_a_plain_start_goes_on_with_what_was_last_on_screen(both, keys):
    async with playing() as user:
        await user.burst(*"older", *keys, "enter")
        shown = user.sentences
    async with playing() as user:
        user.sees(f"Going on with {''.join(keys[1:])}")
        assert user.sentences == shown


async def test_a_start_beside_a_running_copy_says_whose_text_it_shows():
    async with playing() as first:
        await first.type("first")
        first.app.desk.save_now()
        async with playing() as second:
            second.sees("copy of what another running hotbag shows")


async def test_a_name_with_no_extension_is_a_workspace():
    async with playing() as user:
        await user.burst("ctrl+t", "ctrl+s", *"week2", "enter")
        user.sees("Saved week2.hotbag")
    assert json.loads(*texts("week2.hotbag"))["vocabulary"]["lines"][0] == "the"


async def test_save_as_spares_the_other_panes_file(both):
    async with playing(*both) as user:
        await user.command("Save as")
        await user.burst(*"words.txt", "enter", "down", "enter")
        user.sees("is an input")
    assert texts(both[1]) == ["notes\nmy\nmine\n"]


async def test_a_typed_vocabulary_outlives_learning_afresh():
    async with playing() as user:
        await user.burst("shift+tab", *"zebra")
        await user.command("Learn the")
    async with playing() as user:
        await user.command("Earlier")
        await user.press("enter")
        assert user.vocabulary[-1] == "zebra"


@pytest.mark.parametrize("named", [None, "book.txt"])
async def test_a_typed_vocabulary_outlives_the_name_of_its_book(write, named):
    async with playing(write("book.txt", "a book")) as user:
        await user.burst("shift+tab", *"zebr")
    Path("book.txt").rename("renamed.txt")
    async with playing(named) as user:
        user.sees("book.txt: No such file")
        assert user.vocabulary == ["zebra", "book"]


@pytest.mark.parametrize("code", [errno.ENOLCK, errno.EOPNOTSUPP, errno.EINVAL, errno.EPERM])
@pytest.mark.parametrize("call", ["fcntl.flock", "os.fchown", "os.fchmod"])
async def test_work_is_saved_where_locks_and_owners_are_not_supported(
    write, monkeypatch, call, code
):
    def refuse(*arguments):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(call, refuse)
    async with playing(write("t.txt", "a")) as user:
        await user.burst("x", "ctrl+s", "y")
    async with playing() as user:
        assert (user.sentences, texts("t.txt")) == (["xya"], ["xa"])


async def test_open_takes_an_encoding_and_a_unit(write):
    write("t.txt", "für\ndich\n\nmich\n".encode("cp1252"))
    async with playing() as user:
        await user.burst("ctrl+o", *"t.txt", "down", *"cp1252", "down", *"paragraph", "enter")
        assert (len(user.sentences), user.vocabulary) == (2, ["dich", "für", "mich"])
        await user.burst("ctrl+o", *"t.txt", "enter")
        user.sees("Which encoding")
        await user.burst(*"cp1252", "enter")
        assert user.sentences[:2] == ["für", "dich"]


async def test_open_asks_for_the_labels_of_a_table(write):
    write("t.csv", "kind,text\nspam,a | b\nham,c\n")
    async with playing() as user:
        await user.burst("ctrl+o", *"t.csv", "enter")
        user.sees("Which column holds the labels?")
        await user.press("down", "enter")
        assert (user.sentences[0], user.vocabulary) == ("spam | a | b", ["a", "b", "c"])


@pytest.mark.parametrize("name", ["out.csv", "out.jsonl", "out.txt", "out.mtx"])
@pytest.mark.parametrize(
    "file",
    [
        ("t.csv", 'Title\n\nn,text\n1,"b a\nb"\n2,""\n\n3,c\n'),
        ("t.txt", "b a\n\nc | d\n"),
        ("w.hotbag", workspace_file(["x | Cats", "", "y | cat"], stem="english", labels=True)),
    ],
    ids=lambda file: file[0],
)
async def test_export_and_encode_write_the_same_bytes(write, hotbag, file, name):
    async with playing(write(*file)) as user:
        await user.command("Export")
        await user.burst("enter", *name, "enter")
    assert hotbag("encode", file[0], "-o", f"cli-{name}").returncode == 0
    for ours in Path().glob("out.*"):
        assert ours.read_bytes() == Path(f"cli-{ours}").read_bytes()
    assert Path(name).exists()


async def test_an_export_asks_before_it_replaces_a_file_beside_the_matrix(write):
    write("mail.vocab.txt", "precious")
    async with playing() as user:
        await user.command("Export")
        await user.burst("enter", *"mail.npz", "enter")
        user.sees("mail.vocab.txt")
        assert texts("mail.vocab.txt") == ["precious"]
        await user.press("down", "enter")
    assert texts("mail.vocab.txt") == ["the\ncat\nsat\non\nmat\ndog\n"]
