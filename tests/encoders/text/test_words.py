import unicodedata
from itertools import chain

import pytest

from encoders import InputError, Settings, Vocabulary, bag_of_words
from encoders.counting.analyzer import Analyzer
from encoders.counting.array_analyzer import read_stream
from encoders.estimator import Vectorizer
from encoders.matrix import count_matrix


@pytest.mark.parametrize(
    ("text", "settings", "entries"),
    [
        ("κήπος ΚΉΠΟΣ", {}, ["κήπος"]),
        ("ΚΉΠΟΣ", {}, ["κήπος"]),
        ("J\u030c ǰ", {}, ["ǰ"]),
        ("می\u200cروم میروم", {}, ["میروم"]),
        ("KAPI kapı", {"stem": "turkish"}, ["kapı"]),
        ("I'm sure it's not the one", {"stop_words": "basic"}, ["not", "one", "sure"]),
        ("a new car in new york", {"stop_words": ("new york", "a", "in")}, ["car", "new", "york"]),
        ("#tags and R&D", {"pattern": r"[#&\w]+"}, ["#tags", "and", "r&d"]),
        ("ab", {"tokenizer": "chars", "ngrams": (2, 2)}, ["␣a", "ab", "b␣"]),
    ],
)
def test_what_is_learned(text, settings, entries):
    assert list(Vocabulary.learn([text], Settings(**settings))) == entries


@pytest.mark.parametrize("strip_accents", [False, True])
def test_the_short_cuts_for_plain_words_change_nothing_for_any_character(strip_accents):
    apart = {c: unicodedata.normalize("NFD", c) for c in map(chr, range(0x80, 0x3000))}
    texts = [f"{c}a a{c}1 {c} {parts.upper()} क{parts} a{c}\u05b0" for c, parts in apart.items()]
    analyzer = Analyzer(Settings(strip_accents=strip_accents))
    by_icu = [[token.text for token in analyzer.tokens(text)] for text in texts]
    assert list(map(analyzer.words, texts)) == by_icu
    stream = read_stream(texts, analyzer)
    in_bulk = stream.words.take(stream.numbers).to_pylist()
    assert in_bulk == list(chain.from_iterable(by_icu))


def test_a_stop_entry_that_is_no_one_token_is_reported():
    with pytest.warns(UserWarning, match="new york"):
        Vectorizer(stop_words=["new york"]).fit(["a new car"])


def test_a_set_has_one_order():
    assert list(Vocabulary({"free", "prize", "lunch"})) == ["free", "lunch", "prize"]


def test_texts_may_come_from_a_generator_but_not_from_one_string():
    vocabulary = Vocabulary(["cat"])
    assert count_matrix(iter(["cat cat", ""]), vocabulary).toarray().tolist() == [[2], [0]]
    with pytest.raises(InputError, match="one string"):
        count_matrix("cat", vocabulary)


@pytest.mark.parametrize(
    ("pattern", "message"),
    [("(", "not a regular expression"), ("(a)(b)", "2 groups"), ("(?:a|aa)+$", "takes too long")],
)
def test_a_bad_pattern_is_explained(pattern, message):
    with pytest.raises(InputError, match=message):
        bag_of_words("a" * 200 + "!", Vocabulary(["a"], Settings(pattern=pattern)))
