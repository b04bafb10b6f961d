"""Under every tokenizer, and after any edits, the live model equals a fresh computation."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from encoders import Settings, Vocabulary, bag_of_words, switch_rows
from encoders.counting.learning import word_counts
from encoders.files.lines import batch_of
from encoders.text import bpe
from tests.tui.user import playing
from tui.model import index, merging

TYPED = [*"aatthec  ", "at", "cat ", "猫", "É", "ß", "#", "|", "enter", "enter"]
KEYS = [*TYPED * 2, "tab", "shift+tab", "ctrl+n", "ctrl+r", "ctrl+z", "backspace", "up", "home"]
SETTINGS = [
    Settings(tokenizer="bpe"),
    Settings(tokenizer="bpe", ngrams=(1, 2), stem="english", labels=True),
    Settings(tokenizer="chars", ngrams=(1, 3)),
    Settings(tokenizer="gpt2", labels=True),
    Settings(tokenizer="bert"),
    Settings(pattern=r"#?\w+", ngrams=(1, 2)),
]


async def set_up(user, settings, view="Pieces"):
    user.app.playground.workspace.settings = settings
    await user.command(f"View: {view}")


def check(scene):
    workspace, entries = scene.workspace, scene.entries
    vocabulary = Vocabulary(workspace.vocabulary.lines, workspace.settings)
    flaws = [entries.flaw_at(entries.line_of(slot)) for slot in range(len(entries))]
    assert flaws == [vocabulary.flaw(slot) for slot in range(len(vocabulary))]
    batch = batch_of(workspace.sentences.lines, 0, workspace.settings)
    counts = Counter()
    for line, text in zip(batch.lines, batch.texts, strict=True):
        sentence = scene.read(line)
        assert sentence.bag == bag_of_words(text, vocabulary).nonzero
        spans = [sentence.span(sentence.row(n)) for n in range(sentence.row_count)]
        typed = [sentence.line[start:end] for start, end in spans]
        assert typed == [row.word for row in switch_rows(text, vocabulary)]
        counts.update(sentence.bag)
    totals = scene.index.totals(entries)
    assert all(totals.counts[key] == counts[slot] for key, slot in vocabulary.known.items())
    if workspace.settings.tokenizer == "bpe":
        words = word_counts(batch.texts, workspace.settings).items()
        cut = [(bpe.pieces_of(word, vocabulary.known), count) for word, count in words]
        ranked = [(each.pair, each.uses) for each in merging.pairs(scene).ranked]
        assert ranked == bpe.commonest_first(cut)[: merging.MOST_PAIRS]


@pytest.mark.parametrize("settings", SETTINGS, ids=lambda settings: settings.tokenizer)
async def test_the_live_model_equals_a_fresh_computation(request, settings):
    if settings.tokenizer in ("gpt2", "bert"):
        request.getfixturevalue("models")
    chance, is_bpe = random.Random(5), settings.tokenizer == "bpe"
    async with playing(saves=False) as user:
        await set_up(user, settings, "Merges" if is_bpe else "Pieces")
        for _ in range(45):
            await user.burst(*chance.choices(KEYS + ["f5"] * 3 * is_bpe, k=chance.choice([1, 8])))
            check(user.app.playground.scene())


@pytest.mark.parametrize("settings", SETTINGS, ids=lambda settings: settings.tokenizer)
async def test_a_long_line_is_read_as_the_library_reads_it(request, write, settings):
    if settings.tokenizer in ("gpt2", "bert"):
        request.getfixturevalue("models")
    parts = ["cat", " ", "  ", "that's", "。", "猫", "#at", ", ", "🐈"]
    line = "".join(random.Random(1).choices(parts, k=700))
    async with playing(write("t.txt", f"a | {line}\n  \n"), write("v.txt", "at\ncat")) as user:
        await set_up(user, settings)
        await user.press("ctrl+r")
        scene = user.app.playground.scene()
        assert not scene.read(0).unknown_count
        scene.index.totals(scene.entries)
        await user.rest()
        if settings.tokenizer == "bpe":
            await user.command("View: Merges")
        check(user.app.playground.scene())


@pytest.mark.parametrize("quick", [index.QUICK, 0], ids=["at once", "in a job"])
async def test_a_pattern_that_runs_away_is_switched_off_and_nothing_is_lost(
    monkeypatch, write, quick
):
    monkeypatch.setattr(index, "QUICK", quick)
    text = "cat\n" * 50 + "a" * 60 + "!\n"
    async with playing(write("t.txt", text)) as user:
        workspace = user.app.playground.workspace
        with workspace.step("a pattern"):
            workspace.settings = replace(workspace.settings, pattern=r"(?:a|aa)+$|cat")
        await user.press("home")
        user.sees("takes too long", "status")
        assert workspace.settings.pattern is None
        assert user.vocabulary == ["a" * 60, "cat"]
        assert "\n".join(user.sentences) == text
