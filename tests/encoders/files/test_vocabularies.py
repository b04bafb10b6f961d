import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from encoders import InputError, Vocabulary, bag_of_words
from encoders.files.stop_lists import read_stop_words
from encoders.files.vocabularies import read_vocabulary, vocabulary_text
from tests.strategies import all_settings, corpora

reusing_files = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.mark.parametrize(
    "content",
    [
        "cat\nice cream\n",
        "\ufeff cat \r\n\r\nice cream",
        "cat, ice cream\n",
        'cat;"ice cream";',
        "cat,\nice cream\n",
        '[\n  "cat",\n  "ice cream"\n]\n',
        "words = ['cat', 'ice cream',]",
        '{"ice cream": 1, "cat": 0}',
        "{'ice cream': np.int64(1), 'cat': np.int64(0)}",
    ],
)
def test_a_vocabulary_reads_the_same_in_every_form(write, content):
    assert list(Vocabulary(read_vocabulary(write("v.txt", content)))) == ["cat", "ice cream"]


def test_brackets_and_commas_can_be_entries(write):
    assert read_vocabulary(write("v.txt", "[PAD]\n,\n[\nthe")) == ["[PAD]", ",", "[", "the"]


@pytest.mark.parametrize("content", ['["cat", "dog"', '{"cat": 0, "dog": 2}', '["cat", 3]'])
def test_a_broken_list_is_refused(write, content):
    with pytest.raises(InputError, match=r"v\.txt"):
        read_vocabulary(write("v.txt", content))


@reusing_files
@given(corpora, all_settings)
def test_a_learned_vocabulary_reads_back_to_the_same_matrix(write, texts, chosen):
    learned = Vocabulary.learn(texts, chosen)
    back = Vocabulary(read_vocabulary(write("v.txt", vocabulary_text(learned))), chosen)
    assert back == learned
    assert [bag_of_words(t, back) for t in texts] == [bag_of_words(t, learned) for t in texts]


@reusing_files
@given(st.lists(st.text("[]{}(\"',;#|=1aĠ␣\0\1\ufeff", min_size=1, max_size=4), min_size=1))
def test_literal_entries_read_back_as_they_are(write, entries):
    back = read_vocabulary(write("v.txt", vocabulary_text(entries)))
    assert list(filter(None, back)) == entries


def test_the_lists_of_pretrained_tokenizers_are_read_as_published(write):
    bert = ["[PAD]", "[unused0]", "!", '"', "#", ",", "##ing"]
    gpt2 = ["!", '"', "#", "Ġthe", "Ċ", ',"']
    assert read_vocabulary(write("vocab.txt", "\n".join(bert))) == bert
    assert read_vocabulary(write("v.json", json.dumps({e: n for n, e in enumerate(gpt2)}))) == gpt2
    assert vocabulary_text(gpt2) == "\n".join([*gpt2, ""])


@pytest.mark.parametrize(
    "content",
    [
        "0\tcat\t3\n1\tdog\t2\n",
        "9\n0\tcat\t3\n1\tdog\t2\n",
        "cat\t3\ndog\t2",
        "word,count\ncat,3\ndog,2",
        "".join(f"{letter} 0.5 -1e-3\n" for letter in "abcdefghijkl"),
    ],
)
def test_words_with_numbers_beside_them_are_refused(write, content):
    with pytest.raises(InputError, match=r"v\.txt: it is a table"):
        read_vocabulary(write("v.txt", content))


@pytest.mark.parametrize(
    "entries",
    [["route 66", "area 51", "pi 3"], [f"chapter {n}" for n in range(20)], ["1,000", "2,000"]],
)
def test_phrases_may_hold_numbers(write, entries):
    assert read_vocabulary(write("v.txt", "\n".join(entries))) == entries


def test_a_list_in_another_encoding_does_not_point_to_the_option_for_the_text(write):
    with pytest.raises(InputError, match="Save it as UTF-8"):
        read_vocabulary(write("v.txt", "für".encode("cp1252")))


@pytest.mark.parametrize(
    "content",
    [
        "# green words\nthe\nc#  # a language\n",
        " | A Snowball list, with commas,\nthe   | article\n\nc#|x",
        "# green, words\nthe, c#",
        '# green\n["the", "c#"]',
    ],
)
def test_a_stop_list_may_have_comments(write, content):
    assert read_stop_words(write("s.txt", content)) == ("the", "c#")


def test_a_stop_list_goes_by_name_and_a_wrong_name_gets_the_choices():
    assert (read_stop_words("Basic"), read_stop_words("off")) == ("basic", None)
    with pytest.raises(InputError, match="basic, sklearn"):
        read_stop_words("english")
