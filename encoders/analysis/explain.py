"""Why a word has a column, or has none: its way through the stages, with the figures."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from math import ceil
from operator import itemgetter
from typing import NamedTuple

from encoders.counting import learning
from encoders.counting.analyzer import analyzer_for, ngrams, reading_ahead, tokenize
from encoders.counting.matching import Flaw, entry_key
from encoders.display.visible import plural
from encoders.settings import Settings

MOST_USES = 50

Lines = Iterable[tuple[int, str]]  # numbered sentences


class Use(NamedTuple):
    line: int
    text: str
    start: int
    end: int

    def context(self, reach: int) -> tuple[str, str, str]:
        """What comes before, the word as it was typed, and what comes after."""
        text, start, end = self.text, self.start, self.end
        return text[max(0, start - reach) : start], text[start:end], text[end : end + reach]


@dataclass
class Uses:
    count: int = 0
    sentences: int = 0
    first: list[Use] = field(default_factory=list)

    def __str__(self) -> str:
        return f"Used {plural(self.count, 'time')}, in {plural(self.sentences, 'sentence')}"


@dataclass(frozen=True)
class Explanation:
    word: str
    stages: list[tuple[str, str]]  # each stage that it reached, and what came out
    slot: int | None
    reason: str
    uses: Uses


def explain(
    word: str,
    lines: Lines,
    settings: Settings,
    slot_of: Callable[[str], int | None],
    tally: Callable[[], learning.Tally] | None,
) -> Explanation:
    """Follow a word or phrase through some numbered sentences.

    `slot_of` gives a key's slot. `tally` gives what a learned vocabulary was chosen from.

    >>> settings = Settings(min_docs=2)
    >>> found = learning.tally(["a cat", "a dog"], settings)
    >>> explain("Cat", [(1, "a cat"), (2, "a dog")], settings, {"a": 0}.get, lambda: found).reason
    'It is in 1 sentence, and the minimum is 2. Set --min-docs 1 to keep it.'
    """
    analyzer = analyzer_for(settings)
    tokens = [token.text for token in tokenize(word, settings)]
    stages = [("typed", word), (f"{settings.tokenizer} tokenizer", _listed(tokens))]
    if settings.stop_words and tokens:
        stages.append(("stop words", _listed(analyzer.words(word))))
    key = entry_key(word, analyzer)
    if isinstance(key, Flaw):
        keeper = _settings_that_keep(word, settings)
        if keeper is None or keeper.tokenizer == "spaces":  # it would not see the £ in £100
            uses = _find_literally(word.strip(), lines)
        else:
            uses = _find_uses(word, lines, keeper)
        return Explanation(word, stages, None, _dropped(key, word, keeper, settings), uses)

    if settings.stem:
        stages.append((f"{settings.stem} stemmer", _listed(key.split())))
    uses = _find_uses(word, lines, settings)
    slot = slot_of(key)
    if slot is not None:
        stages.append(("vocabulary", f"slot {slot + 1}"))
        reason = f"It has slot {slot + 1} (Python index {slot})."
        return Explanation(word, stages, slot, reason, uses)

    stages.append(("vocabulary", "no slot"))
    if not uses.count:
        reason = "It is not in the text" + ("." if tally else ", nor in the vocabulary.")
    elif tally:
        reason = _cut(key, tally(), settings)
    else:
        reason = "It is in the text, but the vocabulary has no entry for it. Add one to count it."
    return Explanation(word, stages, None, reason, uses)


def _listed(tokens: list[str]) -> str:
    return ", ".join(f'"{token}"' for token in tokens) or "nothing"


def _settings_that_keep(word: str, settings: Settings) -> Settings | None:
    for name in (settings.tokenizer, "words", "spaces"):
        trial = replace(settings, tokenizer=name, stop_words=None)
        if isinstance(entry_key(word, analyzer_for(trial)), str):
            return trial
    return None


def _dropped(flaw: Flaw, word: str, keeper: Settings | None, settings: Settings) -> str:
    reason = flaw.reason[0].upper() + flaw.reason[1:]
    if keeper is None:
        return f"{reason}."
    if keeper.tokenizer == settings.tokenizer:
        return f"{reason}. Set --stop-words off to keep it."
    if settings.tokenizer == "sklearn":
        reason += ": it keeps only runs of two or more letters or digits"
    if rest := analyzer_for(settings).words(word):
        reason += f". What is counted is {_listed(rest)}"
    alone = ", where it stands between spaces" if keeper.tokenizer == "spaces" else ""
    return f"{reason}. Set --tokenizer {keeper.tokenizer} to keep it{alone}."


def _cut(key: str, found: learning.Tally, settings: Settings) -> str:
    words, (shortest, longest) = key.count(" ") + 1, settings.ngrams
    if not shortest <= words <= longest:
        return (
            f"It is {plural(words, 'word')} long, and n-grams are {settings.shown('ngrams')}. "
            f"Set --ngrams {min(shortest, words)}-{max(longest, words)} to learn it."
        )
    number = found.keys.index(key)
    held = found.holders[number]
    if held < settings.min_docs:
        return (
            f"It is in {plural(held, 'sentence')}, and the minimum is {settings.min_docs}. "
            f"Set --min-docs {held} to keep it."
        )
    if held > settings.max_share * found.sentences:
        share = held / found.sentences
        enough = min(1, ceil(share * 1000 + 1e-9) / 1000)
        return (
            f"It is in {held:,} of {found.sentences:,} sentences ({share:.1%}), and the maximum "
            f"is {settings.max_share:.1%}. Set --max-share {enough:g} to keep it."
        )
    rank = learning.commonest_first(learning.survivors(found, settings), found).index(number) + 1
    if settings.max_words is not None and rank > settings.max_words:
        return (
            f"It is number {rank:,} by count, and only the first {settings.max_words:,} are kept. "
            f"Set --max-words {rank} to keep it."
        )
    return "It was typed after the vocabulary was learned. Add it, or learn afresh."


def _find_uses(word: str, lines: Lines, settings: Settings) -> Uses:
    analyzer = analyzer_for(settings)
    wanted = analyzer.terms(word)
    key, uses = " ".join(wanted), Uses()
    for line, text in reading_ahead(lines, itemgetter(1), analyzer):
        terms = analyzer.terms(text)
        if wanted[0] not in terms:
            continue
        firsts = [at for at, run in enumerate(ngrams(terms, len(wanted))) if run == key]
        uses.count += len(firsts)
        uses.sentences += bool(firsts)
        if shown := firsts[: MOST_USES - len(uses.first)]:
            tokens = analyzer.tokens(text)
            last = len(wanted) - 1
            uses.first += [Use(line, text, tokens[at].start, tokens[at + last].end) for at in shown]
    return uses


def _find_literally(word: str, lines: Lines) -> Uses:
    uses = Uses()
    for line, text in lines:
        if word and (start := text.find(word)) >= 0:
            uses.count += text.count(word)
            uses.sentences += 1
            if len(uses.first) < MOST_USES:
                uses.first.append(Use(line, text, start, start + len(word)))
    return uses
