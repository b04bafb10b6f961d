"""Why a scikit-learn vectorizer has a column for a word, or has none, by its public methods."""

import re
from collections import Counter
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from numbers import Integral
from typing import Any

from encoders.analysis.reasons import listed
from encoders.display.visible import plural, visible


@dataclass(frozen=True, repr=False)
class Answer:
    word: str
    column: int | None
    reason: str
    parameter: str | None = None  # the one at fault

    @property
    def in_vocabulary(self) -> bool:
        return self.column is not None

    def __repr__(self) -> str:
        verdict = "is in" if self.in_vocabulary else "is not in"
        return visible(f'"{self.word}" {verdict} the vocabulary. {self.reason}')


class _Lost(Exception):
    """The word does not come through the analyzer. Holds the reason and the parameter."""


def why_in(word: str, vectorizer: Any, texts: Iterable[Any]) -> Answer:
    documents = list(map(vectorizer.decode, texts))
    vectorizer = copy(vectorizer).set_params(input="content")
    columns = vectorizer.vocabulary_
    try:
        feature = _feature(word, vectorizer)
    except _Lost as lost:
        if word not in columns:
            return Answer(word, None, *lost.args)
        if not vectorizer.fixed_vocabulary_:  # it comes out of some longer text, as "a" from "#a"
            return Answer(word, int(columns[word]), f"It has column {columns[word]}.")
        reason = f"It has column {columns[word]}, but that stays zero. {lost.args[0]}"
        return Answer(word, int(columns[word]), reason, lost.args[1])
    if feature in columns:
        alias = f', as "{feature}"' if feature != word else ""
        return Answer(word, int(columns[feature]), f"It has column {columns[feature]}{alias}.")
    if vectorizer.fixed_vocabulary_:
        return Answer(word, None, f'The vocabulary that was given lacks "{feature}".', "vocabulary")
    return Answer(word, None, *_cut(feature, documents, vectorizer))


def _feature(word: str, vectorizer: Any) -> str:
    """The name of the column that would count this word."""
    features = list(vectorizer.build_analyzer()(word))
    if callable(vectorizer.analyzer):
        same = [each for each in features if str(each).casefold() == word.casefold()]
        if same or (len(features) == 1 and not _loses_signs(word, features)):
            return str((same or features)[0])
        raise _Lost(f"The analyzer turns it into {listed(features)}.", "analyzer")

    prepared = vectorizer.build_preprocessor()(word)
    if not prepared.strip():
        name = "preprocessor" if vectorizer.preprocessor else "strip_accents"
        raise _Lost(f"Nothing is left of it after {name}.", name)
    is_by_word = vectorizer.analyzer == "word"
    units = _tokens(prepared, vectorizer) if is_by_word else list(prepared)
    shortest, longest = vectorizer.ngram_range
    if not shortest <= len(units) <= longest:
        length = plural(len(units), "word" if is_by_word else "character")
        given = f"analyzer={vectorizer.analyzer!r} with " * (not is_by_word)
        reason = (
            f"It is {length} long, and {given}ngram_range={(shortest, longest)} leaves that out."
        )
        raise _Lost(reason, "ngram_range")
    if not features:
        raise _Lost("The analyzer turns it into nothing.", "analyzer")
    return str(features[-1] if is_by_word else prepared)  # the longest n-gram comes last


def _tokens(prepared: str, vectorizer: Any) -> list[str]:
    tokens = list(vectorizer.build_tokenizer()(prepared))
    if vectorizer.tokenizer:  # it may stem, so other letters are no loss
        if len(tokens) != len(prepared.split()) or _loses_signs(prepared, tokens):
            raise _Lost(f"The tokenizer turns it into {listed(tokens)}.", "tokenizer")
    elif tokens != prepared.split():
        pattern = vectorizer.token_pattern
        raise _Lost(f'token_pattern r"{pattern}" turns it into {listed(tokens)}.', "token_pattern")
    for token in tokens:
        if token in (vectorizer.get_stop_words() or ()):
            raise _Lost(f'"{token}" is one of the stop_words.', "stop_words")
    return tokens


def _loses_signs(word: str, tokens: list[str]) -> bool:
    kept = "".join(map(str, tokens))
    return any(not sign.isalnum() and sign not in kept for sign in "".join(word.split()))


def _cut(feature: str, documents: list[str], vectorizer: Any) -> tuple[str, str | None]:
    counts: Counter[str] = Counter()
    holders: Counter[str] = Counter()
    for features in map(list, map(vectorizer.build_analyzer(), documents)):
        counts.update(set(features) if vectorizer.binary else features)
        holders.update(set(features))
    held, total = holders[feature], len(documents)
    if not held:
        return _never_seen(feature, holders, vectorizer)

    fewest, most = (
        int(limit) if isinstance(limit, Integral) else limit * total
        for limit in (vectorizer.min_df, vectorizer.max_df)
    )
    share = f"It is in {held:,} of {plural(total, 'text')}"
    if held < fewest:
        return f"{share}, which is too few for min_df={vectorizer.min_df}.", "min_df"
    if held > most:
        return f"{share}, which is too many for max_df={vectorizer.max_df}.", "max_df"
    rivals = [count for each, count in counts.items() if fewest <= holders[each] <= most]
    rank = sum(count >= counts[feature] for count in rivals)
    if vectorizer.max_features and rank > vectorizer.max_features:
        return (
            f"By count it is number {rank:,}, after any ties, and "
            f"max_features={vectorizer.max_features}. Make that {rank} to keep it.",
            "max_features",
        )
    return f"{share}, and would be kept: the vectorizer was fitted on other texts.", None


def _never_seen(feature: str, seen: Iterable[str], vectorizer: Any) -> tuple[str, str | None]:
    others = sorted(map(str, seen), key=len)
    if other := next((each for each in others if each.lower() == feature.lower()), None):
        name = "analyzer" if callable(vectorizer.analyzer) else "preprocessor"
        name = "lowercase" if name == "preprocessor" and not vectorizer.preprocessor else name
        return f'It is not in the texts. "{other}" is, and {name} keeps the two apart.', name
    set_off = re.compile(rf"(?<![^\W_]){re.escape(feature)}(?![^\W_])")
    if holder := next((each for each in others if " " not in each and set_off.search(each)), None):
        name = "tokenizer" if vectorizer.tokenizer else "token_pattern"
        name = "analyzer" if callable(vectorizer.analyzer) else name
        return f'It is only inside longer tokens: {name} keeps "{holder}" in one piece.', name
    return "It is not in the texts.", None
