"""Ways to grow and tidy the vocabulary. Each is one step to undo."""

import random
from collections.abc import Iterable

from encoders import Settings, Vocabulary
from encoders.counting.analyzer import reading_ahead
from encoders.counting.matching import Match, Matchable
from encoders.counting.tally import candidates
from tui.model.buffer import Place
from tui.model.editing import listed_entries
from tui.model.workspace import Workspace


def unknown_words(text: str, columns: Matchable) -> list[str]:
    words = columns.analyzer.words(text)
    unknown = Match(columns.analyzer.stems(words), columns).unknown
    return list(dict.fromkeys(words[at] for at in unknown))


def missing_entries(texts: Iterable[str], columns: Matchable, settings: Settings) -> list[str]:
    """The unknown words in the order they come; with n-grams on, the missing n-grams too."""
    analyzer = columns.analyzer
    missing: dict[str, str] = {}
    for text in reading_ahead(texts, str, analyzer):
        words = analyzer.words(text)
        terms = analyzer.stems(words)
        for at in Match(terms, columns).unknown:
            missing.setdefault(terms[at], words[at])
        if settings.ngrams[1] > 1:
            for key, spelling in zip(
                *(candidates(c, settings) for c in (terms, words)), strict=True
            ):
                if key not in columns.known:
                    missing.setdefault(key, spelling)
    return sorted(missing.values(), key=lambda entry: entry.count(" "))


def append_entries(workspace: Workspace, entries: list[str], name: str) -> None:
    buffer = workspace.vocabulary
    with workspace.step(name):
        lines = [""] * bool(buffer.lines[-1].strip()) + entries + [""]
        workspace.edit(buffer, buffer.end, buffer.end, "\n".join(lines))


def pieces_of(line: str) -> list[str]:
    """The entries that a line would split into.

    >>> pieces_of("cat, ice cream"), pieces_of("cat dog"), pieces_of("cat,")
    (['cat', 'ice cream'], ['cat', 'dog'], ['cat'])
    """
    return listed_entries([line]) or line.split()


def split_line(workspace: Workspace) -> int:
    buffer = workspace.vocabulary
    line, pieces = buffer.cursor.line, pieces_of(buffer.line)
    with workspace.step("splitting the line"):
        workspace.edit(buffer, Place(line, 0), Place(line, len(buffer.line)), "\n".join(pieces))
    return len(pieces)


def shuffle(workspace: Workspace) -> None:
    entries = list(Vocabulary(workspace.vocabulary.lines))
    shuffled = random.Random(workspace.vocabulary.version).sample(entries, len(entries))
    with workspace.step("shuffling"):
        workspace.rewrite(
            workspace.vocabulary, [*(entries[::-1] if shuffled == entries else shuffled), ""]
        )


def join(workspace: Workspace, left: str, right: str) -> str:
    """One step of byte-pair encoding. Returns what to tell the user."""
    append_entries(workspace, [left + right], "joining a pair")
    return f'Joined "{left}" and "{right}": "{left}{right}" is the last entry. Ctrl+Z parts them.'
