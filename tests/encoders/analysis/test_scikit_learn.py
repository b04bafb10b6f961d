import pytest
from sklearn.feature_extraction.text import CountVectorizer, HashingVectorizer, TfidfVectorizer

from encoders import InputError
from encoders.estimator import Vectorizer, why

TEXTS = ["The cats won't sit", "the cats sat on 2 mats", "the dog likes C++ and snake_case", "Café"]


def without_s(text):
    return [word.removesuffix("s") for word in text.split()]


class Stemming(CountVectorizer):
    def build_analyzer(self):
        analyze = super().build_analyzer()
        return lambda text: without_s(" ".join(analyze(text)))


@pytest.mark.parametrize("kind", [CountVectorizer, TfidfVectorizer])
@pytest.mark.parametrize(
    ("word", "parameters", "at_fault"),
    [
        ("won't", {}, "token_pattern"),
        ("2", {}, "token_pattern"),
        ("snake", {}, "token_pattern"),
        ("dog", {"min_df": 2}, "min_df"),
        ("dog", {"min_df": 0.5}, "min_df"),
        ("the", {"max_df": 2}, "max_df"),
        ("the", {"max_df": 0.5}, "max_df"),
        ("dog", {"max_features": 2}, "max_features"),
        ("The", {"stop_words": "english"}, "stop_words"),
        ("the cats", {}, "ngram_range"),
        ("cats", {"ngram_range": (2, 2)}, "ngram_range"),
        ("cats", {"analyzer": "char_wb", "ngram_range": (2, 3)}, "ngram_range"),
        ("Dog", {"lowercase": False}, "lowercase"),
        ("dog", {"vocabulary": ["cats"]}, "vocabulary"),
        ("dog", {"preprocessor": lambda text: text.replace("dog", "")}, "preprocessor"),
        (
            "c++",
            {"tokenizer": lambda t: t.replace("+", "").split(), "token_pattern": None},
            "tokenizer",
        ),
        ("on", {"analyzer": lambda text: [w for w in text.split() if len(w) > 2]}, "analyzer"),
        ("猫猫", {"strip_accents": "ascii"}, "strip_accents"),
    ],
)
def test_it_names_the_parameter_at_fault(kind, word, parameters, at_fault):
    answer = why(word, kind(**parameters).fit(TEXTS), iter(TEXTS))
    assert (answer.in_vocabulary, answer.parameter) == (False, at_fault)
    assert at_fault in answer.reason
    assert answer.reason in repr(answer)


@pytest.mark.parametrize(
    ("word", "vectorizer", "feature"),
    [
        ("CATS", CountVectorizer(), "cats"),
        ("The cats", CountVectorizer(ngram_range=(1, 3)), "the cats"),
        ("Café", TfidfVectorizer(strip_accents="unicode"), "cafe"),
        ("cats", CountVectorizer(tokenizer=without_s, token_pattern=None), "cat"),
        ("cats", CountVectorizer(analyzer=without_s), "cat"),
        ("cats", Stemming(), "cat"),
        ("ats", CountVectorizer(token_pattern=r"c(\w+)"), "ats"),
        ("cat", CountVectorizer(analyzer="char", ngram_range=(2, 4)), "cat"),
        ("Won't", Vectorizer(), "won't"),
    ],
)
def test_it_finds_the_column(word, vectorizer, feature):
    answer = why(word, vectorizer.fit(TEXTS), TEXTS)
    assert (answer.in_vocabulary, answer.column) == (True, vectorizer.vocabulary_[feature])


def test_a_given_entry_that_cannot_match_is_told_so():
    answer = why("won't", CountVectorizer(vocabulary=["won't"]).fit(TEXTS), TEXTS)
    assert (answer.column, answer.parameter) == (0, "token_pattern")


def test_it_notices_other_texts_than_those_fitted_on():
    vectorizer = CountVectorizer().fit(TEXTS)
    assert "not in the texts" in why("zebra", vectorizer, TEXTS).reason
    assert "other texts" in why("zebra", vectorizer, ["a zebra"]).reason


def test_it_reads_files_as_the_vectorizer_does(write):
    files = [write("a.txt", "red cat"), write("b.txt", "red dog")]
    vectorizer = CountVectorizer(input="filename", min_df=2).fit(files)
    assert why("cat", vectorizer, files).parameter == "min_df"
    assert vectorizer.input == "filename"


def test_for_our_own_it_names_our_parameter():
    assert "Set min_docs=1 " in why("dog", Vectorizer(min_docs=2).fit(TEXTS), TEXTS).reason


@pytest.mark.parametrize(
    ("vectorizer", "message"),
    [
        (CountVectorizer(), "not fitted"),
        (Vectorizer(), "not fitted"),
        (HashingVectorizer(), "Hash"),
    ],
)
def test_what_it_cannot_explain_is_refused(vectorizer, message):
    with pytest.raises(InputError, match=message):
        why("cat", vectorizer, TEXTS)
