import re

from hypothesis import strategies as st

from encoders import Settings

AWKWARD = re.split(
    "~",
    "the~The~cat~cats~running~runs~a~won't~can’t~e-mail~c++~_x_~"
    "İ~ΑΣ~KAPI~ß~café~cafe\u0301~ﷺ~‼~½~ﬁ~ทำงาน~我喜欢猫~きゃー~बिल्ली~\u05d0~"
    "👍~👩‍❤️‍👨~🇫🇷~1️⃣~\u200d~\u00ad~\ufeff~\u0301~\x1b[31m~\x00~\ud800~"
    ' ~ ~ ~ ~ ~\n~\t~\x1c~\x85~\u00a0~\u202f~,~.~["~"]~3',
)
texts = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=3), max_size=14).map("".join)
corpora = st.lists(texts, min_size=1, max_size=6)
_ANY_TOKENIZER = dict(  # noqa: C408
    keep_case=st.booleans(),
    strip_accents=st.booleans(),
    stop_words=st.sampled_from([None, "basic", ("cat", "Won't")]),
    stem=st.sampled_from([None, None, "english", "turkish"]),
    ngrams=st.sampled_from([(1, 1), (1, 2), (2, 2), (1, 3), (2, 3)]),
    min_docs=st.sampled_from([1, 1, 1, 2]),
    max_share=st.sampled_from([1.0, 1.0, 0.6]),
    max_words=st.sampled_from([None, None, 3]),
    order=st.sampled_from(["alphabetical", "frequency", "first-seen"]),
    weighting=st.sampled_from(["counts", "binary", "tfidf"]),
    tfidf=st.sampled_from(["sklearn", "textbook", "gensim"]),
)
all_settings = st.builds(
    Settings, tokenizer=st.sampled_from(["words", "spaces", "sklearn"]), **_ANY_TOKENIZER
)
settings_with_pieces = st.builds(
    Settings,
    tokenizer=st.sampled_from(["words", "bpe", "bpe", "chars"]),
    pattern=st.sampled_from([None, None, None, r"[\w+-]+", r"c(\w+)", r"[^a]"]),
    merges=st.sampled_from([0, 3, 1000]),
    **_ANY_TOKENIZER,
)
