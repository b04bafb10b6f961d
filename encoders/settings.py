"""Every setting, declared once. The command line, the app and saved work follow from this."""

from dataclasses import dataclass, field, fields, replace
from typing import Any

from encoders.display.visible import plural
from encoders.errors import InputError
from encoders.option import LONGEST_NGRAM, OFF, Option, is_count, is_span, is_stop_list, plain, span
from encoders.text import stems
from encoders.text.folding import Folding
from encoders.text.pattern import compiled
from encoders.text.stop_words import stop_list_of_0_1
from encoders.text.tokenizers import TOKENIZERS

WIDEST_WINDOW = 50
MOST_DIMENSIONS = 1000


def _setting(default: Any, group: str, help: str, offers: str = "off on", **rest: Any) -> Any:
    option = Option(group, help, tuple(offers.split()), **rest)
    return field(default=default, metadata={"option": option})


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
        "How text is cut up: into words, or into pieces of words.",
        " ".join(TOKENIZERS),
    )
    pattern: str | None = _setting(
        None,
        "analysis",
        "A regular expression that finds the words, in place of the tokenizer's rule "
        "(token_pattern).",
        r"off \w+ [#@]?\w+ [\w&'-]+",
        expects="a regular expression",
        accepts=lambda value: isinstance(value, str) and value != "",
        parse=str,
    )
    keep_case: bool = _setting(False, "analysis", "Count Cat and cat apart (lowercase=False).")
    strip_accents: bool = _setting(False, "analysis", "Count café as cafe (strip_accents).")
    stop_words: str | tuple[str, ...] | None = _setting(
        None,
        "analysis",
        "Words to drop: basic, sklearn, or those in a file (stop_words).",
        "off basic sklearn",
        expects="basic, sklearn or a list of words",
        accepts=is_stop_list,
    )
    stem: str | None = _setting(
        None,
        "analysis",
        "Count cats as cat, by the Snowball stemmer of this language.",
        "off english french german spanish",
        expects="one of " + ", ".join(stems.LANGUAGES),
        accepts=lambda value: str(value).removesuffix(stems.AS_IN_0_1) in stems.LANGUAGES,
    )
    ngrams: tuple[int, int] = _setting(
        (1, 1),
        "learning",
        "Learn runs of this many words (under chars, characters): 1-2 is words and word pairs "
        "(ngram_range).",
        "1 1-2 1-3 2",
        expects=f"a range such as 1-2, up to {LONGEST_NGRAM}",
        accepts=is_span,
        parse=span,
    )
    min_docs: int = _setting(
        1,
        "learning",
        "Learn only words found in at least this many sentences (min_df).",
        "1 2 3 5 10",
        expects="a whole number from 1 up",
        accepts=is_count,
        parse=int,
    )
    max_share: float = _setting(
        1.0,
        "learning",
        "Learn only words found in at most this share of the sentences (max_df).",
        "1 0.9 0.5 0.1",
        expects="above 0 and at most 1",
        accepts=lambda value: isinstance(value, int | float) and 0 < value <= 1,
        parse=float,
    )
    max_words: int | None = _setting(
        None,
        "learning",
        "Learn only this many of the commonest words (max_features).",
        "off 10 100 1000 10000",
        expects="a whole number from 1 up",
        accepts=is_count,
        parse=int,
    )
    order: str = _setting(
        "alphabetical",
        "learning",
        "The order of a learned vocabulary.",
        "alphabetical frequency first-seen",
    )
    merges: int = _setting(
        1000,
        "learning",
        "How many joins the bpe tokenizer learns.",
        "0 10 100 1000 5000",
        expects="a whole number from 0 up",
        accepts=lambda value: is_count(value, least=0),
        parse=int,
    )
    weighting: str = _setting(
        "counts", "app", "What a cell holds in Table and Compare.", "counts binary tfidf"
    )
    tfidf: str = _setting(
        "sklearn", "weights", "Whose TF-IDF formula to use.", "sklearn textbook gensim"
    )
    smoothing: float = _setting(
        1.0,
        "classifier",
        "What naive Bayes adds to every count, so that no word rules a label out (alpha).",
        "1 0.5 0.1 0",
        expects="a number from 0 to 1,000,000",
        accepts=lambda value: isinstance(value, int | float) and 0 <= value <= 1e6,
        parse=float,
    )
    window: int = _setting(
        5,
        "meaning",
        "How many words on each side count as a word's company.",
        "1 2 3 5 10",
        expects=f"a whole number from 1 to {WIDEST_WINDOW}",
        accepts=lambda value: is_count(value, most=WIDEST_WINDOW),
        parse=int,
    )
    dimensions: int = _setting(
        100,
        "meaning",
        "How many numbers a learned word vector has, at most.",
        "2 10 50 100 300",
        expects=f"a whole number from 1 to {MOST_DIMENSIONS}",
        accepts=lambda value: is_count(value, most=MOST_DIMENSIONS),
        parse=int,
    )
    labels: bool = _setting(False, "app", 'Read "spam | win a prize" as a labelled example.')
    ids: bool = _setting(False, "app", 'Read "17 | some text" as a sentence with an ID.')

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            value = plain(getattr(self, name))
            object.__setattr__(self, name, value)
            if not option.allows(value):
                expected = option.expects or "one of " + ", ".join(option.offers)
                raise InputError(f"{title(name)} must be {expected}, not {value!r:.80}")
        if self.pattern:
            compiled(self.pattern)
        if TOKENIZERS[self.tokenizer].model:
            for name in self.changed("analysis").keys() - {"tokenizer"}:
                raise InputError(
                    f"{title(name)} must be off under the {self.tokenizer} tokenizer, "
                    "which reads text just as its model does"
                )

    def __setstate__(self, state: dict[str, Any]) -> None:
        settings = Settings(**state)
        is_from_0_1 = "merges" not in state
        vars(self).update(vars(from_format_1(settings) if is_from_0_1 else settings))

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
                return plural(len(words), "word")
            case float(share):
                return f"{share:g}"
            case value:
                return str(value)

    def next_offer(self, name: str, step: int) -> str:
        """The value that comes `step` after this one, among those worth trying."""
        offers, shown = OPTIONS[name].offers, self.shown(name)
        if name == "tokenizer" and self.changed("analysis").keys() - {name}:
            offers = tuple(offer for offer in offers if not TOKENIZERS[offer].model)
        return offers[(offers.index(shown) + step) % len(offers)] if shown in offers else offers[0]

    def changed(self, *groups: str) -> dict[str, Any]:
        """The settings of these groups that are not at their default."""
        return {
            setting.name: getattr(self, setting.name)
            for setting in fields(self)
            if OPTIONS[setting.name].group in groups
            and getattr(self, setting.name) != setting.default
        }


def from_format_1(stored: Settings) -> Settings:
    """Settings that count as `stored` did when hotbag 0.1 saved or pickled them."""
    folding = Folding(stored.keep_case, stored.strip_accents)
    tokenizer = TOKENIZERS[stored.tokenizer].finder(folding)
    stem = stored.stem and stems.as_in_0_1(stored.stem, folding)
    return replace(stored, stop_words=stop_list_of_0_1(stored.stop_words, tokenizer), stem=stem)


def title(name: str) -> str:
    return name.replace("_", "-")


OPTIONS: dict[str, Option] = {f.name: f.metadata["option"] for f in fields(Settings)}
DEFAULTS = Settings()
