from hypothesis import given
from hypothesis import strategies as st

from encoders import Settings, Vocabulary, bag_of_words
from encoders.text import bpe, bpe_quickly

TEXTBOOK = ["low " * 5, "lowest " * 2, "newer " * 6, "wider " * 3, "new " * 2]
words = st.text("aab𝔠", min_size=1, max_size=9)


def test_the_textbook_joins():
    learned = Vocabulary.learn(TEXTBOOK, Settings(tokenizer="bpe", merges=6))
    assert list(learned) == [*"deilnorstw", "er", "ew", "new", "lo", "low", "newer"]
    assert learned.analyzer.terms("Lower") == ["low", "er"]


def test_the_vocabulary_is_the_tokenizer():
    letters = Vocabulary(["c", "a", "t"], Settings(tokenizer="bpe"))
    assert list(bag_of_words("cat", letters)) == [1, 1, 1]
    assert list(bag_of_words("cat", Vocabulary([*letters, "at"], letters.settings))) == [1, 0, 0, 1]


@given(st.dictionaries(words, st.integers(1, 4), max_size=6), st.integers(0, 30))
def test_the_quick_learner_makes_the_joins_of_the_plain_one(counts, merges):
    assert bpe_quickly.learn(counts, merges) == bpe.learn(counts, merges)


@given(st.text("ab", min_size=1, max_size=90), st.lists(st.text("ab", min_size=2, max_size=4)))
def test_a_long_word_is_cut_as_a_short_one_is(word, entries):
    ranks = {entry: slot for slot, entry in enumerate(entries)}
    assert bpe_quickly.pieces_of(word, ranks) == bpe.pieces_of(word, ranks)
