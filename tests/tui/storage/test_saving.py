import json
import stat
from pathlib import Path

import pytest

from encoders import InputError
from encoders.files.text import read_lines
from encoders.files.workspaces import Files
from tests.tui.user import playing
from tui.model import editing
from tui.storage.drafts import Start
from tui.storage.line_ends import write_lines
from tui.storage.opening import open_session

# A workspace as format 1 stores it. Every later hotbag must open this, so never change it.
FORMAT_1 = """{"format": "hotbag", "version": 1, "settings": {"tokenizer": "spaces",
"keep_case": true, "strip_accents": false, "stop_words": ["a"], "stem": null, "ngrams": [1, 2],
"min_docs": 1, "max_share": 1.0, "max_words": null, "order": "alphabetical", "weighting": "counts",
"tfidf": "sklearn", "labels": false, "ids": false}, "learned": "no", "focus": "vocabulary",
"view": "Table", "folding": true, "arguments": {"file": "victim.txt", "vocab": null, "reading":
{"column": null, "label": null, "id": null, "no_header": false, "encoding": "utf-8"}},
"vocabulary": {"cursor": [1, 0], "digest": null, "lines": ["cat", ""]},
"sentences": {"cursor": [0, 2], "digest": null, "lines": ["a cat", "猫"]}}"""


def opened(file=None, **how):
    return open_session(Start(Files(file), **how))


def typed(session, text):
    editing.insert(session.workspace, text, "typing")
    session.save_now()
    return session


def last_line(session):
    session.close()
    return session.workspace.sentences.lines[-1]


def test_format_1_opens_whole_and_names_no_file_to_write_to(write):
    session = opened(write("week.hotbag", FORMAT_1))
    workspace = session.workspace
    assert (workspace.vocabulary.lines, workspace.sentences.lines) == (["cat", ""], ["a cat", "猫"])
    assert (workspace.sentences.cursor, workspace.focus, workspace.view) == (
        (0, 2),
        "vocabulary",
        "Table",
    )
    assert (workspace.settings.stop_words, workspace.settings.ngrams) == (("a",), (1, 2))
    assert [source.name for source in session.sources] == ["week.hotbag"]


def test_work_comes_back_and_is_private(state):
    typed(opened(given={"stem": "english"}), "\x00\x1b mine").close()
    workspace = opened().workspace
    assert (workspace.sentences.line, workspace.sentences.cursor) == ("\x00\x1b mine", (2, 7))
    assert workspace.settings.stem == "english"
    assert {stat.S_IMODE(path.stat().st_mode) for path in (state, *state.iterdir())} == {
        0o700,
        0o600,
    }


def test_two_copies_never_overwrite_each_other(state):
    stale = typed(opened(), "old")
    new = typed(opened(), " new")
    stale.workspace.view = "Table"
    assert (last_line(stale), last_line(new)) == ("old", "old new")
    assert len(list(state.glob("*.hotbag"))) == 2
    assert last_line(opened()) == "old new"


def test_fresh_keeps_the_earlier_work_and_no_save_writes_nothing(state):
    typed(opened(saves=False), "gone").close()
    assert not state.parent.exists()
    typed(opened(), "kept").close()
    assert last_line(typed(opened(fresh=True), "anew")) == "anew"
    assert any("kept" in path.read_text() for path in state.iterdir())


@pytest.mark.parametrize(
    "damage", ['{"format": "hot', FORMAT_1.replace('"version": 1', '"version": 3')]
)
def test_a_damaged_or_newer_workspace_is_set_aside(state, damage):
    typed(opened(), "mine").close()
    next(state.glob("*.hotbag")).write_text(damage)
    session = opened()
    assert "set aside" in session.notice
    typed(session, "anew").close()
    assert next(state.glob("*.set-aside")).read_text() == damage


async def test_an_unedited_file_is_remembered_by_its_path_alone(state, write):
    path = write("t.txt", "secret words\nmore")
    async with playing(path) as user:
        await user.press("x", "backspace", "down")
    saved = next(state.glob("*.hotbag")).read_text()
    assert "secret" not in saved
    assert json.loads(saved)["files"]["file"] == path
    async with playing(path) as user:
        user.sees("more: slot 1")


def test_a_draft_outlives_its_file(write):
    typed(opened(write("t.txt", "one")), "my ").close()
    Path("t.txt").unlink()
    assert last_line(opened("t.txt")) == "my one"


@pytest.mark.parametrize(
    ("text", "encoding", "named"),
    [
        ("\ufeffé\r\nb\r\n", "utf-8", "utf-8"),
        ("é\rb", "cp1252", "cp1252"),
        ("\ufeffé\nb\n", "utf-16-be", "utf-16"),
        ("é\nb\r\nc\n", "utf-8", "utf-8"),
    ],
)
def test_save_keeps_line_ends_encoding_permissions_and_links(write, text, encoding, named):
    real = Path(write("real.txt", text.encode(encoding)))
    real.chmod(0o640)
    Path("link.txt").symlink_to(real)
    write_lines(Path("link.txt"), ["éx", *read_lines("link.txt", named)[1:]], named)
    assert real.read_bytes() == text.replace("é", "éx").encode(encoding)
    assert (stat.S_IMODE(real.stat().st_mode), Path("link.txt").is_symlink()) == (0o640, True)


def test_text_that_the_files_encoding_lacks_leaves_it_whole(write):
    with pytest.raises(InputError, match="猫"):
        write_lines(Path(write("t.txt", "a")), ["猫"], "cp1252")
    assert Path("t.txt").read_text() == "a"


@pytest.mark.parametrize(
    ("learned", "given", "entries"),
    [("yes", {}, ["old"]), ("pending", {}, ["a", "b"]), ("yes", {"ngrams": (2, 2)}, ["a b"])],
)
def test_a_workspace_lends_the_vocabulary_that_it_lends_a_command(write, learned, given, entries):
    panes = {"vocabulary": {"lines": ["old"]}, "sentences": {"lines": ["a b"]}}
    lender = write(
        "w.hotbag", json.dumps(dict(format="hotbag", version=2, learned=learned, **panes))
    )
    session = open_session(Start(Files(write("t.txt", "other"), lender), given=given, saves=False))
    assert (session.workspace.vocabulary.lines, session.unsaved) == (entries, [])
