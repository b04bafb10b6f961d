import json
from pathlib import Path

import pytest
from sklearn.feature_extraction.text import TfidfVectorizer

from encoders import InputError, Settings, Vocabulary
from encoders.analysis.fitted import Fitted
from encoders.files import workspaces
from encoders.files.fitted import as_saved, load

ROWS = [("spam", "Win prizes, win"), ("ham", "lunch prize"), ("", "win lunch")]


def saved(**settings):
    vocabulary = Vocabulary.learn([text for _, text in ROWS], Settings(labels=True, **settings))
    fitted = Fitted.count(ROWS, vocabulary)
    Path("m.hotbag").write_bytes(b"".join(workspaces.encode(as_saved(fitted))))
    return fitted


def test_it_comes_back_whole_and_holds_no_sentence():
    assert saved(stem="english", ngrams=(1, 2), smoothing=0.5) == load("m.hotbag")
    assert "Win prizes" not in Path("m.hotbag").read_text()


def test_a_new_text_is_weighed_by_the_fitted_frequencies():
    saved(weighting="tfidf")
    theirs = TfidfVectorizer().fit(text for _, text in ROWS).transform(["win prize new"])
    assert list(load("m.hotbag").vector("win prize new")) == pytest.approx(theirs.toarray()[0])
    assert abs(load("m.hotbag").transform(["win prize new"]) - theirs).max() < 1e-12


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        ({"sentences": 0}, "fitted.sentences"),
        ({"docs": []}, "fitted.docs"),
        ({"docs": {"win": 4}}, "fitted.docs.win"),
        ({"counts": {"win": True}}, "fitted.counts.win"),
        ({"counts": {"zebra": 1}}, "zebra"),
        ({"labels": {}}, "fitted.labels"),
        ({"labels": {"a": {"examples": float("inf")}}}, "fitted.labels.a.examples"),
        ({"labels": {"a": {"examples": 1, "counts": {"win": -1}}}}, "fitted.labels.a.counts.win"),
    ],
)
def test_a_damaged_file_names_the_key_at_fault(damage, named):
    saved()
    data = json.loads(Path("m.hotbag").read_text())
    Path("m.hotbag").write_text(json.dumps(data | {"fitted": data["fitted"] | damage}))
    with pytest.raises(InputError, match=f'm.hotbag is damaged: .*"{named}"'):
        load("m.hotbag")
