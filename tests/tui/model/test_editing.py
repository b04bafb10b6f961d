import random

import pytest

from encoders import Settings, Vocabulary, switch_rows
from encoders.counting.analyzer import analyzer_for
from tui.model import editing
from tui.model.buffer import Place
from tui.model.entries import Entries
from tui.model.sentence import Sentence, Stretches
from tui.model.viewport import Viewport
from tui.model.workspace import Workspace


def after(text, keys, width=40):
    """The text with ‸ for the cursor, before and after some keys."""
    lines = text.split("\n")
    line = next(number for number, each in enumerate(lines) if "‸" in each)
    workspace = Workspace([], [each.replace("‸", "") for each in lines])
    buffer, view = workspace.sentences, Viewport(workspace.sentences)
    buffer.move(Place(line, lines[line].index("‸")))
    view.width, view.height = width, 2
    for key in keys.split():
        special = {"undo": workspace.undo, "redo": workspace.redo}.get(key)
        character = " " if key == "space" else key if len(key) == 1 else None
        special() if special else editing.press(workspace, view, key, character)
    return buffer.text(Place(0, 0), buffer.cursor) + "‸" + buffer.text(buffer.cursor, buffer.end)


@pytest.mark.parametrize(
    ("before", "keys", "expected"),
    [
        ("e\u0301👨‍👩‍👧🇫🇷‸", "left left", "e\u0301‸👨‍👩‍👧🇫🇷"),
        ("a👨‍👩‍👧‸", "backspace", "a‸"),
        ("‸e\u0301x", "delete", "‸x"),
        ("one, two‸", "ctrl+left ctrl+left", "one‸, two"),
        ("‸one two", "ctrl+right ctrl+right", "one two‸"),
        ("one two ‸", "ctrl+w", "one ‸"),
        ("‸one two", "alt+delete", "‸ two"),
        ("one ‸two", "ctrl+u", "‸two"),
        ("one ‸two\nx", "ctrl+k ctrl+k", "one ‸x"),
        ("a\n‸b", "backspace", "a‸b"),
        ("a‸b", "enter", "a\n‸b"),
        ("long‸er\nx\n猫猫猫", "down down", "longer\nx\n猫猫‸猫"),
        ("‸a\nb\nc\nd", "pagedown", "a\nb\n‸c\nd"),
        ("a\nb‸c\nd", "shift+ctrl+end x", "a\nbx‸"),
        ("one ‸two", "shift+end left", "one ‸two"),
        ("one‸ two", "shift+home x ctrl+e", "x two‸"),
        ("‸", "a b space c d undo", "ab ‸"),
        ("‸", "a b enter c undo undo undo redo", "ab‸"),
    ],
)
def test_editing_keys(before, keys, expected):
    assert after(before, keys) == expected


def test_down_moves_through_the_rows_of_a_wrapped_sentence():
    assert after("o‸ne two three four", "down", width=8) == "one two t‸hree four"


def test_live_entries_equal_a_fresh_vocabulary_after_any_edits():
    chance, workspace = random.Random(1), Workspace(["a", "b"], [])
    buffer = workspace.vocabulary
    entries = Entries(buffer.lines, analyzer_for(Settings()))
    buffer.listeners.append(entries.apply)
    for step in range(600):
        line = 0 if step < 80 else chance.randrange(len(buffer.lines))  # one gap, again and again
        last = min(line + chance.choice([0, 0, 2]) * (step >= 80), len(buffer.lines) - 1)
        text = "\n".join(
            chance.choices(["a", "A", "b", "a b", "c++", "", " "], k=chance.randint(1, 3))
        )
        buffer.replace(Place(line, 0), Place(last, len(buffer.lines[last])), text)
        fresh = Vocabulary(buffer.lines)
        assert {key: entries.slot_of(key) for key in entries.known} == fresh.known
        assert entries.phrase_lengths == fresh.phrase_lengths
        flaws = [entries.flaw_at(entries.line_of(slot)) for slot in range(len(entries))]
        assert flaws == [fresh.flaw(slot) for slot in range(len(fresh))]


@pytest.mark.parametrize("tokenizer", ["words", "spaces", "sklearn"])
@pytest.mark.parametrize(
    "parts",
    [["Ice ", "cream, ", "on ", "ice-cream ", "! "], [*"喜欢猫。、！？，Σa1\u200d\u0301", "ice"]],
)
def test_a_long_sentence_has_the_same_switch_rows_as_the_library_gives(parts, tokenizer):
    line, settings = "".join(random.Random(2).choices(parts, k=5_000)), Settings(tokenizer)
    words = Vocabulary(["ice cream", "on", "on ice cream", "喜欢猫"], settings)
    entries = Entries(list(words), words.analyzer)
    sentence = Sentence(line, entries, settings, Stretches(words.analyzer))
    typed = [line[slice(*sentence.span(sentence.row(n)))] for n in range(sentence.row_count)]
    assert typed == [row.word for row in switch_rows(line, words)]
