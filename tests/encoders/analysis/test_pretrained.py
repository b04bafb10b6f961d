import pytest

from encoders import InputError
from encoders.analysis import pretrained

pytestmark = pytest.mark.usefixtures("model_folder")


def test_the_real_model_puts_related_words_close(model_folder):
    model = pretrained.Embedder(model_folder)
    pairs = ["big large", "big banana", "cat kitten", "cat helicopter"]
    scores = [model.cosine(*pair.split()) for pair in pairs]
    assert scores == pytest.approx([0.75, 0.28, 0.76, 0.36], abs=0.06)
    assert model.nearest("cat", ["banana", "kitten", "large"], 1) == [("kitten", scores[2])]


def test_a_folder_without_a_model_is_explained(tmp_path):
    with pytest.raises(InputError, match="does not hold"):
        pretrained.Embedder(tmp_path)
