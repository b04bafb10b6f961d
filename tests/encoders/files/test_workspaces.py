import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from encoders import InputError, Settings
from encoders.files.workspaces import Files, Saved, SavedText, files_of, read, write

SOUND = {"format": "hotbag", "version": 2, "vocabulary": {"lines": []}, "sentences": {"lines": []}}


def test_what_is_written_reads_back(tmp_path):
    lines = ["\x00 猫", *map(str, range(2_500))]
    chosen = Settings(stop_words=("a",), ngrams=(1, 2))
    saved = Saved(SavedText(None), SavedText(lines, (1, 1), "abc"), chosen, files=Files("/a.txt"))
    write("w.hotbag", saved)
    assert (read("w.hotbag"), files_of(tmp_path / "w.hotbag")) == (saved, Files("/a.txt"))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ({"sentences": {"lines": [], "cursor": [float("inf"), 0]}}, '"sentences.cursor"'),
        ({"vocabulary": {"lines": [1]}}, '"vocabulary.lines"'),
        ({"vocabulary": {}}, '"vocabulary.lines"'),
        ({"settings": {"min_docs": "two"}}, '"settings.min_docs"'),
        ({"focus": "nowhere"}, '"focus"'),
        ({"version": "1"}, '"version"'),
        ({"version": 3}, "written by a newer hotbag"),
        ({"settings": {"colour": 1}}, "written by a newer hotbag.*settings.colour"),
    ],
)
def test_a_workspace_that_cannot_be_read_names_the_key(write, damage, message):
    with pytest.raises(InputError, match=message):
        read(write("w.hotbag", json.dumps(SOUND | damage)))


KEYS = st.sampled_from(["lines", "cursor", "digest", "reading", "file", "unit", *vars(Settings())])
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=4,
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=500)
@given(st.sampled_from([*SOUND, "settings", "files", "learned", "view", "lesson"]), ANYTHING)
def test_any_damage_is_read_or_explained(write, key, value):
    try:
        assert isinstance(read(write("w.hotbag", json.dumps(SOUND | {key: value}))), Saved)
    except InputError as error:
        assert "w.hotbag" in str(error)
