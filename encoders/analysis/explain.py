"""Why a word has a column, or has none: its way through the stages, with the figures."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import tee
from shlex import quote
from types import SimpleNamespace

from encoders.analysis import reasons
from encoders.analysis.reasons import Cure, Reason, listed
from encoders.analysis.uses import Lines, Uses, find_literally, find_uses, token_that_holds
from encoders.counting.analyzer import Analyzer, analyzer_for
from encoders.counting.keys import Flaw, entry_key, never_joined
from encoders.counting.tally import Tally
from encoders.settings import Settings, title

SlotOf = Callable[[str], int | None]
_PIECES_NAMED = 12


@dataclass(frozen=True)
class Explanation:
    word: str
    stages: list[tuple[str, str]]  # each stage that it reached, and what came out
    slot: int | None
    reason: str
    uses: Uses
    cure: Cure | None = None

    def worded(self, how: str) -> str:
        """The reason, and then the cure as `how` says it, with {setting} and {value}."""
        if self.cure is None:
            return self.reason
        change = how.format(setting=title(self.cure.setting), value=self.cure.value)
        return f"{self.reason} {change} to keep it."

    @property
    def advice(self) -> str:
        """The reason, and the cure as an option for a shell."""
        cure = self.cure and Cure(self.cure.setting, quote(self.cure.value))
        return replace(self, cure=cure).worded("Set --{setting} {value}")


def explain(
    word: str,
    lines: Lines,
    settings: Settings,
    slot_of: SlotOf,
    tally: Callable[[], Tally] | None,
    is_learned: bool = True,
) -> Explanation:
    """Follow a word or phrase through some numbered sentences.

    `slot_of` gives a key's slot. `tally` gives what the vocabulary was chosen from; or, if it was
    not learned, what it would be chosen from.

    >>> from encoders.counting.learning import tally
    >>> lines, settings = [(1, "a cat"), (2, "a dog")], Settings(min_docs=2)
    >>> found = explain("Cat", lines, settings, {"a": 0}.get, lambda: tally(["a cat"], settings))
    >>> found.reason, found.cure
    ('It is in 1 sentence, and the minimum is 2.', Cure(setting='min_docs', value='1'))
    """
    analyzer = analyzer_for(settings).with_entries(SimpleNamespace(get=slot_of))
    lines, again = (lines, lines) if isinstance(lines, list) else tee(lines)
    stages = _stages(word, analyzer)
    key = entry_key(word, analyzer)
    if analyzer.kind.is_literal and (isinstance(key, Flaw) or never_joined(key, analyzer)):
        pieces = analyzer.terms(word)
        if len(pieces) != 1:
            return _in_pieces(word, stages, lines, analyzer, slot_of)
        key = pieces[0]
    if isinstance(key, Flaw):
        text, cure = reasons.dropped(word, key, settings)
        return Explanation(
            word, stages, None, text, _uses_if_kept(word, lines, cure, settings), cure
        )

    slot, uses = slot_of(key), find_uses(key, lines, analyzer)
    stages.append(("vocabulary", "no slot" if slot is None else f"slot {slot + 1}"))
    has_slot = "" if slot is None else f"It has slot {slot + 1} (Python index {slot}). "
    if not uses.count:
        nor = "" if tally and is_learned else ", nor in the vocabulary"
        nowhere = Reason("" if has_slot else f"It is not in the text{nor}.")
        reason = _inside_a_token(word, again, analyzer) or nowhere
    elif tally and is_learned:
        too_new = Reason("It was typed after the vocabulary was learned. Add it, or learn afresh.")
        reason = Reason("") if has_slot else reasons.cut(key, tally(), settings) or too_new
    else:
        reason = _in_a_given_vocabulary(key, slot, tally, settings)
    return Explanation(word, stages, slot, (has_slot + reason.text).strip(), uses, reason.cure)


def _stages(word: str, analyzer: Analyzer) -> list[tuple[str, str]]:
    whole, settings = analyzer.whole, analyzer.settings
    tokens = [token.text for token in whole.tokenizer.tokens(word)]
    stages = [("typed", word), (analyzer.name if whole is analyzer else "words", listed(tokens))]
    if analyzer.kind.model and (spaced := analyzer.words(f" {word}")) != tokens:
        stages.append(("after a space", listed(spaced)))
    if settings.stop_words and tokens:
        stages.append(("stop words", listed(whole.words(word))))
    if settings.stem and (terms := whole.terms(word)):
        stages.append((f"{settings.stem} stemmer", listed(terms)))
    if whole is not analyzer:
        stages.append((f"{settings.tokenizer} tokenizer", listed(analyzer.terms(word))))
    return stages


def _inside_a_token(word: str, lines: Lines, analyzer: Analyzer) -> Reason | None:
    if analyzer.kind.is_literal:
        return None
    holder = token_that_holds(word.strip(), (text for _, text in lines), analyzer)
    return holder and reasons.inside(word, *holder, analyzer.settings)


def _uses_if_kept(word: str, lines: Lines, cure: Cure | None, settings: Settings) -> Uses:
    keeper = cure and reasons.keeping(word, cure, settings)
    if not keeper or keeper.kind.name == "spaces":  # it would not see the £ in £100
        return find_literally(word.strip(), lines)
    return find_uses(" ".join(keeper.terms(word)), lines, keeper)


def _in_pieces(
    word: str, stages: list[tuple[str, str]], lines: Lines, analyzer: Analyzer, slot_of: SlotOf
) -> Explanation:
    def with_slot(piece: str) -> str:
        slot = slot_of(piece)
        return f'"{piece}" (unknown)' if slot is None else f'"{piece}" (slot {slot + 1})'

    pieces = analyzer.terms(word)
    named = ", ".join(map(with_slot, pieces[:_PIECES_NAMED])) + "…" * bool(pieces[_PIECES_NAMED:])
    reason, cure = f"It is no one piece, and counts as {named or 'nothing'}.", None
    if analyzer.settings.stop_words and not pieces and analyzer.tokenizer.tokens(word):
        reason, cure = "It is a stop word.", Cure("stop_words", "off")
    whole = analyzer_for(replace(analyzer.settings, tokenizer="words", stop_words=None))
    key = entry_key(word, whole)
    uses = find_uses(key, lines, whole) if isinstance(key, str) else find_literally(word, lines)
    return Explanation(word, stages, None, reason, uses, cure)


def _in_a_given_vocabulary(
    key: str, slot: int | None, tally: Callable[[], Tally] | None, settings: Settings
) -> Reason:
    lacking = "It is in the text, but the vocabulary has no entry for it. Add one to count it."
    said = lacking if slot is None else ""
    if tally is None:
        return Reason(said)
    if cut := reasons.cut(key, tally(), settings):
        return Reason(f"{said} Learning would drop it: i{cut.text[1:]}".strip(), cut.cure)
    return Reason(f"{said} Learning with these settings would keep it.".strip())
