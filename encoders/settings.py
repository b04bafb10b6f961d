"""Every setting, declared once. The command line, the app and saved work follow from this."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from numbers import Integral, Real
from typing import Any

import Stemmer

from encoders.errors import InputError

OFF = "off"
LONGEST_NGRAM = 10


@dataclass(frozen=True)
class Option:
    """How people see and type one setting."""

    group: str  # analysis, learning, weights or app
    help: str
    offers: tuple[str, ...]  # values worth trying, as they are typed
    expects: str = ""  # what else may be typed; empty if only the offers are allowed
    accepts: Callable[[Any], bool] = lambda value: False
    parse: Callable[[str], Any] = str.lower

    def read(self, typed: str) -> Any:
        """The value that `typed` stands for. Whether it is allowed is for `Settings` to say."""
        typed = typed.strip()
        if self.is_flag:
            return typed.lower() == "on"
        try:
            return None if typed.lower() == OFF else self.parse(typed)
        except InputError:
            raise
        except ValueError:
            return typed

    def allows(self, value: Any) -> bool:
        return any(value == self.read(offer) for offer in self.offers) or self.accepts(value)

    @property
    def is_flag(self) -> bool:
        return self.offers == (OFF, "on")


def _setting(default: Any, group: str, help: str, offers: str = "off on", **rest: Any) -> Any:
    option = Option(group, help, tuple(offers.split()), **rest)
    return field(default=default, metadata={"option": option})


def _stop_words(typed: str) -> str | tuple[str, ...]:
    if typed.lower() in ("basic", "sklearn"):
        return typed.lower()
    from encoders.files.vocabularies import read_vocabulary

    return tuple(read_vocabulary(typed))


def _span(typed: str) -> tuple[int, int]:
    low, *high = typed.replace(",", "-").split("-", 1)
    return int(low), int(high[0] if high else low)


def _is_span(value: Any) -> bool:
    is_pair = isinstance(value, tuple) and len(value) == 2 and all(map(_is_count, value))
    return is_pair and value[0] <= value[1] <= LONGEST_NGRAM


def _is_count(value: Any) -> bool:
    return isinstance(value, Integral) and int(value) >= 1


@dataclass(frozen=True)
class Settings:
    """How text is analysed, how a vocabulary is learned, and how counts are weighted.

    >>> Settings(ngrams=(2, 1))
    Traceback (most recent call last):
    encoders.errors.InputError: ngrams must be a range such as 1-2, up to 10, not (2, 1)
    """

    tokenizer: str = _setting(
        "words",
        "analysis",
        "How text is cut up: at Unicode word boundaries, at spaces, or as scikit-learn does "
        "(token_pattern).",
        "words spaces sklearn",
    )
    keep_case: bool = _setting(False, "analysis", "Count Cat and cat apart (lowercase=False).")
    strip_accents: bool = _setting(False, "analysis", "Count café as cafe (strip_accents).")
    stop_words: str | tuple[str, ...] | None = _setting(
        None,
        "analysis",
        "Words to drop: basic, sklearn, or those in a file (stop_words).",
        "off basic sklearn",
        expects="basic, sklearn or a list of words",
        accepts=lambda value: isinstance(value, tuple) and all(isinstance(w, str) for w in value),
        parse=_stop_words,
    )
    stem: str | None = _setting(
        None,
        "analysis",
        "Count cats as cat, by the Snowball stemmer of this language.",
        "off english french german spanish",
        expects="one of " + ", ".join(Stemmer.algorithms()),
        accepts=lambda value: value in Stemmer.algorithms(),
    )
    ngrams: tuple[int, int] = _setting(
        (1, 1),
        "learning",
        "Learn runs of this many words: 1-2 is words and word pairs (ngram_range).",
        "1 1-2 1-3 2",
        expects=f"a range such as 1-2, up to {LONGEST_NGRAM}",
        accepts=_is_span,
        parse=_span,
    )
    min_docs: int = _setting(
        1,
        "learning",
        "Learn only words found in at least this many sentences (min_df).",
        "1 2 3 5 10",
        expects="a whole number from 1 up",
        accepts=_is_count,
        parse=int,
    )
    max_share: float = _setting(
        1.0,
        "learning",
        "Learn only words found in at most this share of the sentences (max_df).",
        "1 0.9 0.5 0.1",
        expects="above 0 and at most 1",
        accepts=lambda value: isinstance(value, Real) and 0 < float(value) <= 1,
        parse=float,
    )
    max_words: int | None = _setting(
        None,
        "learning",
        "Learn only this many of the commonest words (max_features).",
        "off 10 100 1000 10000",
        expects="a whole number from 1 up",
        accepts=_is_count,
        parse=int,
    )
    order: str = _setting(
        "alphabetical",
        "learning",
        "The order of a learned vocabulary.",
        "alphabetical frequency first-seen",
    )
    weighting: str = _setting(
        "counts", "app", "What a cell holds in Table and Compare.", "counts binary tfidf"
    )
    tfidf: str = _setting(
        "sklearn", "weights", "Whose TF-IDF formula to use.", "sklearn textbook gensim"
    )
    labels: bool = _setting(False, "app", 'Read "spam | win a prize" as a labelled example.')
    ids: bool = _setting(False, "app", 'Read "17 | some text" as a sentence with an ID.')

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            value = getattr(self, name)
            if isinstance(value, list | set | frozenset):
                value = tuple(value)
                object.__setattr__(self, name, value)
            if not option.allows(value):
                expected = option.expects or "one of " + ", ".join(option.offers)
                raise InputError(f"{title(name)} must be {expected}, not {value!r}")

    def shown(self, name: str) -> str:
        """A setting's value as people would type it."""
        match getattr(self, name):
            case None | False:
                return OFF
            case True:
                return "on"
            case (int(low), int(high)):
                return str(low) if low == high else f"{low}-{high}"
            case tuple(words):
                return f"{len(words)} words"
            case float(share):
                return f"{share:g}"
            case value:
                return str(value)

    def next_offer(self, name: str, step: int) -> str:
        """The value that comes `step` after this one, among those worth trying."""
        offers, shown = OPTIONS[name].offers, self.shown(name)
        return offers[(offers.index(shown) + step) % len(offers)] if shown in offers else offers[0]

    def changed(self, *groups: str) -> dict[str, Any]:
        """The settings of these groups that are not at their default."""
        return {
            setting.name: getattr(self, setting.name)
            for setting in fields(self)
            if OPTIONS[setting.name].group in groups
            and getattr(self, setting.name) != setting.default
        }


def title(name: str) -> str:
    return name.replace("_", "-")


OPTIONS: dict[str, Option] = {f.name: f.metadata["option"] for f in fields(Settings)}
DEFAULTS = Settings()
