"""What an entry counts: its *key*, its terms joined by spaces. Or why it counts nothing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from encoders.counting.analyzer import Analyzer, ModelAnalyzer, PieceAnalyzer
from encoders.text.folding import without_invisibles
from encoders.text.subwords import PAD
from encoders.text.tokens import whole_characters

_JOINERS = re.compile(r"[\s\-\u2010\u2011/]*")
_IN_NO_WORD = re.compile(r"[!$%&()+\-/<=>?\[\\\]^`{|}~]")


@dataclass(frozen=True)
class Flaw:
    """Why an entry stays zero, and what to do about it."""

    reason: str
    cure: str

    def __str__(self) -> str:
        return f"{self.reason}. {self.cure}."


def entry_key(entry: str, analyzer: Analyzer) -> str | Flaw:
    """The key of an entry, or why it has none: `c++` must never count `c` in silence.

    >>> from encoders import Settings
    >>> entry_key("E-mail", Analyzer(Settings()))
    'e mail'
    >>> print(entry_key("c++", Analyzer(Settings())))
    the words tokenizer drops "++". Take that out, or use the spaces tokenizer.
    """
    entry, tokenizer = whole_characters(entry.strip()), analyzer.tokenizer
    if analyzer.kind.is_literal:
        return _literal_flaw(entry, analyzer) or " ".join(entry.split())
    words, dropped = tokenizer.folding.simply(entry).split(), None
    if not words or not all(map(tokenizer.could_find, words)):
        words, dropped = _words_and_dropped(entry, analyzer)
    if stop_word := next(filter(analyzer.is_stop_word, words), None):
        return Flaw(f'"{stop_word}" is a stop word', "Turn stop words off to count it")
    if dropped is not None:
        cure = "change the pattern" if analyzer.settings.pattern else "use the spaces tokenizer"
        cure = f"Take that out, or {cure}" if words else cure.capitalize()
        return Flaw(f'the {analyzer.name} drops "{dropped}"', cure)
    return " ".join(map(analyzer.stem, words))


def entry_keys(entries: Sequence[str], analyzer: Analyzer) -> list[str | Flaw]:
    """The same for many. Most entries are their own words already, and that is quick to see."""
    if analyzer.kind.is_literal:
        return [entry_key(entry, analyzer) for entry in entries]
    keys: list[str | Flaw] = []
    for start in range(0, len(entries), 2000):
        some = entries[start : start + 2000]
        analyzer.read_ahead(some)
        for entry in some:
            words = analyzer.words(entry)
            is_plain = " ".join(words) == entry
            keys.append(" ".join(analyzer.stems(words)) if is_plain else entry_key(entry, analyzer))
    return keys


def repeat_of(slot: int) -> Flaw:
    return Flaw(f"it repeats slot {slot + 1}", "Delete one of the two")


def never_joined(key: str, analyzer: Analyzer) -> Flaw | None:
    """Under `bpe`, why the other entries never lead to this one.

    >>> from encoders import Settings, Vocabulary
    >>> print(Vocabulary(["cat", "at", "dog"], Settings(tokenizer="bpe")).flaw(2))
    no join makes it: it stays d·o·g. Add "do" as an entry.
    """
    if not (analyzer.follows_entries and isinstance(analyzer, PieceAnalyzer)):
        return None
    if (sign := _IN_NO_WORD.search(key)) and not analyzer.settings.pattern:
        return Flaw(f'no word holds "{sign[0]}"', "Take that out")
    for part in key.split():
        pieces = analyzer.pieces(part)
        if len(pieces) > 1:
            cure = f'Add "{pieces[0]}{pieces[1]}" as an entry'
            return Flaw(f"no join makes it: it stays {'·'.join(pieces)}", cure)
    return None


def _words_and_dropped(entry: str, analyzer: Analyzer) -> tuple[list[str], str | None]:
    """An entry's tokens, and the first thing in it that they leave out."""
    tokens = analyzer.tokenizer.tokens(entry)
    words = [token.text for token in tokens]
    if len(tokens) == 1 and tokens[0].end - tokens[0].start == len(entry):
        return words, None
    ends = [0, *(token.end for token in tokens)]
    starts = [*(token.start for token in tokens), len(entry)]
    for number, (end, start) in enumerate(zip(ends, starts, strict=True)):
        gap = without_invisibles(entry[end:start]).strip()
        is_inside = 0 < number < len(tokens)
        if not tokens or (gap and not (is_inside and _JOINERS.fullmatch(gap))):
            return words, gap or entry
    return words, None


def _literal_flaw(entry: str, analyzer: Analyzer) -> Flaw | None:
    if isinstance(analyzer, ModelAnalyzer):
        for piece in entry.split():
            if analyzer.tokenizer.id_of(piece) is None:
                there = " ".join(analyzer.words(piece))
                cure = f'Type "{there}", as it cuts that up' if there else "Delete it"
                return Flaw(f'{analyzer.kind.name} has no piece "{piece}"', cure)
        return None
    if (folded := analyzer.tokenizer.folding.simply(entry)) != entry:
        return Flaw(f'entries are literal, and the text is read as "{folded}"', "Type it so")
    if not analyzer.kind.runs_inside_words:
        return None
    if len(entry.split()) > 1:
        return Flaw("runs of characters stay inside a word", f"Write a word's edge as {PAD}")
    shortest, longest = analyzer.settings.ngrams
    is_short_word = 2 < len(entry) < shortest and entry[0] == entry[-1] == PAD
    if shortest <= len(entry) <= longest or is_short_word:
        return None
    reason = f"its length is {len(entry)}, and n-grams are {analyzer.settings.shown('ngrams')}"
    return Flaw(reason, f"Set ngrams to take in {len(entry)}")
