"""The reasons why a word has no column, each with the setting that would give it one."""

from dataclasses import replace
from math import ceil
from typing import Any, NamedTuple

from encoders.counting import learning
from encoders.counting.analyzer import Analyzer, analyzer_for
from encoders.counting.keys import Flaw, entry_key
from encoders.counting.tally import Tally, run_lengths
from encoders.display.visible import plural
from encoders.option import LONGEST_NGRAM, OFF
from encoders.settings import OPTIONS, Settings


class Cure(NamedTuple):
    setting: str  # a field of `Settings`
    value: str  # as people type it

    def applied(self, settings: Settings) -> Settings:
        change: dict[str, Any] = {self.setting: OPTIONS[self.setting].read(self.value)}
        return replace(settings, **change)


class Reason(NamedTuple):
    text: str
    cure: Cure | None = None


_NO_PATTERN = Cure("pattern", OFF)
_KEEPERS = [
    Cure("stop_words", OFF),
    _NO_PATTERN,
    *(Cure("tokenizer", t) for t in ("words", "spaces")),
]
_PARTERS = [
    _NO_PATTERN,
    Cure("tokenizer", "words"),
    Cure("tokenizer", "sklearn"),
    Cure("pattern", r"[^\W_]+"),
]


def listed(tokens: list[str]) -> str:
    return ", ".join(f'"{token}"' for token in tokens) or "nothing"


def keeping(word: str, cure: Cure, settings: Settings) -> Analyzer | None:
    """The analyzer that this cure gives, if it keeps the word once no stop word is in the way."""
    analyzer = analyzer_for(replace(cure.applied(settings), stop_words=None))
    return analyzer if isinstance(entry_key(word, analyzer), str) else None


def dropped(word: str, flaw: Flaw, settings: Settings) -> Reason:
    """The tokenizer or the stop list loses it."""
    text = flaw.reason[0].upper() + flaw.reason[1:]
    cure = next((cure for cure in _KEEPERS if keeping(word, cure, settings)), None)
    if cure is None or cure.setting == "stop_words":
        return Reason(f"{text}.", cure)
    if settings.tokenizer == "sklearn" and not settings.pattern:
        text += ": it keeps only runs of two or more letters or digits"
    if rest := analyzer_for(settings).words(word):
        text += f". What is counted is {listed(rest)}"
    if cure.value == "spaces":
        text += ". It can be kept where it stands between spaces"
    return Reason(f"{text}.", cure)


def inside(word: str, holder: str, is_set_off: bool, settings: Settings) -> Reason:
    """It is in the text only as part of a longer token."""
    if not is_set_off:
        return Reason(f'It is not in the text, except as part of a word such as "{holder}".')

    def parts_it(cure: Cure) -> bool:
        analyzer = analyzer_for(cure.applied(settings))
        return entry_key(word, analyzer) in analyzer.terms(holder)

    name = analyzer_for(settings).name
    text = f'It is only inside longer tokens: the {name} keeps "{holder}" in one piece.'
    return Reason(text, next(filter(parts_it, _PARTERS), None))


def cut(key: str, found: Tally, settings: Settings) -> Reason | None:
    """The step of learning that leaves this key out, if one does."""
    words, (shortest, longest) = key.count(" ") + 1, settings.ngrams
    if words not in run_lengths(settings):
        return Reason(
            f"It is {plural(words, 'word')} long, and n-grams are {settings.shown('ngrams')}.",
            Cure("ngrams", f"{min(shortest, words)}-{max(longest, words)}")
            if words <= LONGEST_NGRAM
            else None,
        )
    if key not in found.keys:
        return None
    number = found.keys.index(key)
    if number in learning.choose(found, settings):
        return None
    held = found.holders[number]
    if held < settings.min_docs:
        text = f"It is in {plural(held, 'sentence')}, and the minimum is {settings.min_docs}."
        return Reason(text, Cure("min_docs", str(max(1, held))))
    if held > settings.max_share * found.sentences:
        share = held / found.sentences
        enough = min(1, ceil(share * 1000 + 1e-9) / 1000)
        return Reason(
            f"It is in {held:,} of {found.sentences:,} sentences ({share:.1%}), and the maximum "
            f"is {settings.max_share:.1%}.",
            Cure("max_share", f"{enough:g}"),
        )
    rank = learning.in_order_of_keeping(found, settings).index(number) + 1
    return Reason(
        f"It is number {rank:,} by count, and only the first {settings.max_words:,} are kept.",
        Cure("max_words", str(rank)),
    )
