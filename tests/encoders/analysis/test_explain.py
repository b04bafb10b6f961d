import pytest

from encoders import Settings, Vocabulary
from encoders.analysis.explain import explain
from encoders.counting import learning

TEXTS = ["the cat", "the cat, a dog", "the £x", "L'arbre broke.Then snake_case"]


def why(word, entries=None, texts=TEXTS, **settings):
    settings = Settings(**settings)
    vocabulary = Vocabulary(entries, settings) if entries else Vocabulary.learn(texts, settings)
    lines = list(enumerate(texts, 1))

    def tally():
        return learning.tally(texts, settings)

    return explain(word, lines, settings, vocabulary.slot_of, tally, is_learned=not entries)


@pytest.mark.parametrize(
    ("word", "settings", "reason", "cure", "count"),
    [
        ("cat", {"min_docs": 3}, "in 2 sentences, and the minimum is 3", ("min_docs", "2"), 2),
        ("the", {"max_share": 0.5}, "3 of 4 sentences", ("max_share", "0.751"), 3),
        ("a", {"max_words": 2}, "number 3 by count", ("max_words", "3"), 1),
        ("the", {"stop_words": "basic"}, "is a stop word", ("stop_words", "off"), 3),
        ("a", {"tokenizer": "sklearn"}, "two or more letters", ("tokenizer", "words"), 1),
        ("£x", {}, 'drops "£"', ("tokenizer", "spaces"), 1),
        ("a", {"pattern": r"\w\w+"}, 'pattern drops "a"', ("pattern", "off"), 1),
        ("the cat", {}, "2 words long", ("ngrams", "1-2"), 2),
        ("arbre", {}, '"l\'arbre"', ("tokenizer", "sklearn"), 0),
        ("then", {}, '"broke.then"', ("tokenizer", "sklearn"), 0),
        ("snake", {}, '"snake_case"', ("pattern", r"[^\W_]+"), 0),
    ],
)
def test_it_names_the_stage_and_a_cure_that_works(word, settings, reason, cure, count):
    found = why(word, **settings)
    assert reason in found.reason
    assert (found.slot, found.cure, found.uses.count) == (None, cure, count)
    cured = Vocabulary.learn(TEXTS, found.cure.applied(Settings(**settings)))
    assert word in cured


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("CAT", "It has slot 3 (Python index 2)."),
        ("zebra", "It is not in the text."),
        ("og", 'It is not in the text, except as part of a word such as "dog".'),
    ],
)
def test_some_answers_need_no_cure(word, reason):
    assert (why(word).advice, why(word).cure) == (reason, None)


def test_the_cure_is_worded_for_a_shell_or_for_a_screen():
    assert why("snake").advice.endswith(r"Set --pattern '[^\W_]+' to keep it.")
    found = why("dog", min_docs=2)
    assert found.worded("Make {setting} {value}").endswith("Make min-docs 1 to keep it.")


@pytest.mark.parametrize("entries", [["dog"], ["cat"]])
def test_with_a_given_vocabulary_it_says_which_cut_would_drop_the_word(entries):
    found = why("dog", entries, min_docs=2)
    assert "Learning would drop it: it is in 1 sentence" in found.reason
    assert "would keep it" in why("cat", entries, min_docs=2).reason


def test_an_entry_that_is_only_inside_tokens_is_told_so():
    assert "l'arbre" in why("arbre", ["arbre"]).reason


def test_under_bpe_it_follows_the_pieces():
    found = why("Cat", ["c", "at"], tokenizer="bpe")
    assert found.reason == 'It is no one piece, and counts as "c" (slot 1), "at" (slot 2).'
    assert found.uses.count == 2
    assert (why("at", ["c", "at"], tokenizer="bpe").slot, found.slot) == (1, None)


@pytest.mark.parametrize("word", ["cat", "the cat"])
def test_a_long_text_has_the_same_uses(word):
    uses = why(word, texts=["no", "the cat, the Cat"] * 100_000).uses
    assert (uses.count, uses.sentences, len(uses.first)) == (200_000, 100_000, 50)
    assert (uses.first[3].line, uses.first[3].context(0)[1].lower()) == (4, word)
