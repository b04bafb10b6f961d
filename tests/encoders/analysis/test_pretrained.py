import pytest

from encoders import InputError
from encoders.analysis import pretrained

pytestmark = pytest.mark.usefixtures("model_folder")


def test_the_real_model_puts_related_words_close(model_folder):
    model = pretrained.Embedder(model_folder)
    pairs = ["big large", "big banana", "cat kitten", "cat helicopter"]
    scores = [model.cosine(*pair.split()) for pair in pairs]
    assert scores == pytest.approx([0.75, 0.28, 0.76, 0.36], abs=0.06)
    found = list(model.search(model.row("cat"), ["banana", "kitten", "😀", "large"], 1))
    assert found == [[("kitten", scores[2])]]


def test_what_the_model_cannot_read_has_no_score(model_folder):
    model = pretrained.Embedder(model_folder)
    for a, b in [("😡", "😀"), ("แมว", "ปลา"), ("I feel 😡", "I feel 😀"), ("\u200b", "cat")]:
        assert model.cosine(a, b) is None


def test_the_model_reads_256_pieces_with_its_own_two_marks(model_folder):
    model = pretrained.Embedder(model_folder)
    assert model.cosine("the " * 253 + "cat", "the " * 253 + "war") < 0.9999
    assert model.cosine("the " * 254 + "cat", "the " * 254 + "war") == pytest.approx(1)
    assert model.pieces("the " * 300)[-1] == model.pieces("")[-1]


def test_a_search_gives_results_before_it_has_seen_every_word(model_folder):
    model = pretrained.Embedder(model_folder)
    words = iter(["dog", *map(str, range(200)), "kitten"])
    search = model.search(model.row("cat"), words, 1)
    assert next(search)[0][0] == "dog"
    assert list(search)[-1][0][0] == "kitten"


def test_the_download_is_of_one_revision(model_folder):
    assert model_folder.name == pretrained.REVISION
    assert pretrained.downloaded() == model_folder


def test_a_folder_without_a_model_is_explained(tmp_path):
    with pytest.raises(InputError, match="does not hold"):
        pretrained.Embedder(tmp_path)
