import pytest
from hypothesis import given
from hypothesis import strategies as st

from encoders import Settings, Vocabulary, tokenize
from encoders.ids import integer_ids
from encoders.text import hub, pretrained
from tests.strategies import AWKWARD

texts = st.lists(st.sampled_from([part for part in AWKWARD if part != "\ud800"])).map("".join)


@pytest.fixture(scope="module", params=pretrained.MODELS)
def model(request, models):
    """A vocabulary of the model's own list, and the library's tokenizer."""
    from tokenizers import Tokenizer

    source = pretrained.MODELS[request.param]
    theirs = Tokenizer.from_file(str(hub.cached(source.repo, "tokenizer.json", source.revision)))
    return Vocabulary.learn([], Settings(tokenizer=request.param)), theirs.compile()


@given(texts)
def test_pieces_and_ids_are_the_librarys_and_lie_inside_the_text(model, text):
    vocabulary, theirs = model
    tokens = tokenize(text, vocabulary.settings)
    assert [token.text for token in tokens] == theirs.tokenize(text, add_special_tokens=False)
    assert integer_ids(text, vocabulary) == theirs.encode(text, add_special_tokens=False).ids
    assert all(0 <= token.start < token.end <= len(text) for token in tokens)


def test_the_published_ids_of_hello_world(model):
    vocabulary, _ = model
    expected = {"gpt2": ([15496, 995], 50_257), "bert": ([7592, 2088], 30_522)}
    found = integer_ids("Hello world", vocabulary), len(vocabulary)
    assert found == expected[vocabulary.settings.tokenizer]
