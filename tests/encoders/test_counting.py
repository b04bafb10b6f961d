import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from encoders import (
    InputError,
    Settings,
    Vector,
    Vocabulary,
    bag_of_words,
    one_hot,
    switch_rows,
    tokenize,
)
from tests.strategies import all_settings, corpora, settings_with_pieces, texts

CASES = json.loads(Path(__file__).with_name("words.json").read_text("utf-8"))
SIX = ["the", "cat", "sat", "on", "mat", "dog"]


def words(text, **settings):
    return [token.text for token in tokenize(text, Settings(**settings))]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["rule"])
def test_the_rules_of_words_hold(case):
    assert list(bag_of_words(case["text"], case["vocabulary"])) == case["counts"]


def test_each_word_has_one_switch():
    assert list(one_hot("cat", ["cat", "dog", "apple", "run"])) == [1, 0, 0, 0]
    assert list(one_hot("apple", ["cat", "dog", "apple", "run"])) == [0, 0, 1, 0]


def test_under_spaces_a_full_stop_makes_a_word_unknown():
    bag = bag_of_words("The cat sat on the mat.", Vocabulary(SIX, Settings(tokenizer="spaces")))
    assert (list(bag), bag.unknown) == ([2, 1, 1, 1, 0, 0], {"mat.": 1})


def test_a_word_that_a_phrase_counted_is_not_unknown():
    assert bag_of_words("ice cream or cream", ["ice cream"]).unknown == {"or": 1, "cream": 1}


@pytest.mark.parametrize(
    ("entry", "settings", "reason"),
    [
        ("c++", {}, 'drops "++"'),
        ("cat, dog", {}, 'drops ","'),
        ("-cat", {}, 'drops "-"'),
        ("won't", {"tokenizer": "sklearn"}, 'drops "\'t"'),
        ("the cat", {"stop_words": "basic"}, '"the" is a stop word'),
    ],
)
def test_an_entry_that_cannot_match_says_why(entry, settings, reason):
    assert reason in str(Vocabulary([entry], Settings(**settings)).flaw(0))


def test_colour_codes_are_no_part_of_a_word():
    assert words("\x1b[01;31m\x1b[Kcat\x1b[m\x1b[Ks \x1b[32mdog\x1b(B\x1b[m") == ["cats", "dog"]


def test_stripping_accents_leaves_vowel_signs_alone():
    assert words("Café ñu कुत्ता รู้", strip_accents=True) == ["cafe", "nu", "कुत्ता", "รู้"]


def test_emoji_keep_their_joiners_and_tags():
    scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
    assert words(f"👨‍👩‍👧{scotland} ‼ ทำ") == ["👨‍👩‍👧", scotland, "ทำ"]


def test_places_survive_a_letter_that_grows_when_lower_cased():
    assert tokenize("İx.ab", Settings(tokenizer="sklearn")) == [("ab", 3, 5)]


def test_a_stemmed_entry_is_spelled_as_first_seen():
    assert list(Vocabulary.learn(["Running runs cats"], Settings(stem="english"))) == [
        "cats",
        "running",
    ]


@pytest.mark.parametrize(
    ("settings", "entries"),
    [
        ({"order": "first-seen"}, "d b c a"),
        ({"order": "frequency"}, "b c a d"),
        ({"max_words": 3}, "a b c"),
        ({"min_docs": 2}, "b c"),
        ({"max_share": 0.7}, "a c d"),
    ],
)
def test_learning_cuts_and_orders(settings, entries):
    assert list(Vocabulary.learn(["d b", "c b", "a c b"], Settings(**settings))) == entries.split()


def test_a_vector_is_a_sequence():
    vector = Vector(3, {2: 5})
    assert (len(vector), vector[-1], vector[1:], vector) == (3, 5, [0, 5], [0, 0, 5])
    with pytest.raises(IndexError):
        vector[3]


def test_one_string_is_not_taken_for_a_list_of_letters():
    with pytest.raises(InputError, match="list of strings"):
        bag_of_words("a", "cat")


def test_a_vocabulary_pickles_after_use():
    vocabulary = Vocabulary(["cats"], Settings(stem="english"))
    assert vocabulary.slot("cat") == pickle.loads(pickle.dumps(vocabulary)).slot("cat") == 0


@given(corpora, texts, all_settings | settings_with_pieces)
def test_a_bag_is_the_sum_of_its_switch_rows(corpus, extra, settings):
    vocabulary, text = Vocabulary.learn(corpus, settings), f"{corpus[0]} {extra}"
    total = sum((row.vector for row in switch_rows(text, vocabulary)), Vector(len(vocabulary)))
    bag = bag_of_words(text, vocabulary)
    assert (bag, bag.unknown) == (total, total.unknown)


@given(texts, st.data())
def test_shuffling_words_leaves_the_bag_unchanged(text, data):
    vocabulary = Vocabulary.learn([text])
    shuffled = " ".join(data.draw(st.permutations(text.split())))
    assert bag_of_words(shuffled, vocabulary) == bag_of_words(text, vocabulary)


@given(corpora, all_settings | settings_with_pieces)
def test_every_learned_entry_matches_itself_when_typed_back_in(corpus, settings):
    typed = Vocabulary(list(Vocabulary.learn(corpus, settings)), settings)
    for slot, entry in enumerate(typed):
        assert typed.flaw(slot) is None
        assert typed.slot(entry) == slot or settings.pattern
        if settings.tokenizer in ("words", "spaces", "sklearn") and not settings.pattern:
            assert bag_of_words(entry, typed)[slot] == 1


@given(texts | st.text(), all_settings | settings_with_pieces)
def test_tokens_lie_inside_their_text(text, settings):
    assert all(0 <= start < end <= len(text) for _, start, end in tokenize(text, settings))


@pytest.mark.parametrize(
    "module", ["encoders", "tui.cli.encode", "tui.cli.classify", "tui.cli.why"]
)
def test_importing_loads_neither_textual_nor_numpy(module):
    code = f"import sys, {module}; print(*{{'textual', 'numpy'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "\n"
