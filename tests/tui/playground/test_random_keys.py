"""Seeded random use. Whatever happens, Numbers equals a fresh computation from the two texts."""

import random
import re

import pytest

from encoders import Vocabulary, bag_of_words
from encoders.files.sentences import batch_of
from tests.strategies import AWKWARD
from tests.tui.user import playing
from tui.model.editing import DELETES, MOVES

TEXT = [*"cat the  sat on", "猫", "\u0301", "|", "enter", "enter"]
COMMANDS = ["tab", "shift+tab", "ctrl+n", "ctrl+r", "ctrl+t", "ctrl+z", "ctrl+z", "ctrl+y", "f4"]
COMMANDS += ["ctrl+x", "ctrl+v", "shift+left", "shift+up", "ctrl+shift+right"]
KEYS = TEXT * 3 + COMMANDS + [*MOVES, *DELETES]


def check(user):
    playground = user.app.playground
    workspace, scene = playground.workspace, playground.scene()
    if playground.index.obstacle:  # only a model that is not on this machine
        assert workspace.settings.tokenizer in ("gpt2", "bert")
        return
    vocabulary = Vocabulary(workspace.vocabulary.lines, workspace.settings)
    batch = batch_of(workspace.sentences.lines, 0, workspace.settings)
    bags = {n: bag_of_words(text, vocabulary) for n, text in zip(*batch[:2], strict=True)}
    assert {line: scene.read(line).bag for line in bags} == {n: b.nonzero for n, b in bags.items()}
    totals = playground.index.totals(scene.entries)
    for key, slot in vocabulary.known.items():
        assert totals.counts[key] == sum(bag[slot] for bag in bags.values())
        assert totals.holders[key] == sum(bool(bag[slot]) for bag in bags.values())
    if workspace.view == "One-hot" and bags and vocabulary and user.app.size.width >= 40:
        row = next(row for row in user.pane("numbers") if "sum = bag" in row)
        cells = re.findall(r"\d+|·|\+(?!\d)", row)
        for cell, column in zip(cells, playground.view._layout.columns, strict=True):
            total = sum(bags[scene.line][column.start : column.stop])
            assert total if cell == "+" else total == (0 if cell == "·" else int(cell))


@pytest.mark.parametrize("seed", range(4))
async def test_numbers_is_always_a_fresh_computation(seed):
    chance = random.Random(seed)
    async with playing() as user:
        for _ in range(90):
            action = chance.random()
            if action < 0.15:
                await user.paste("".join(chance.choices(AWKWARD, k=12)).replace("\ud800", ""))
            elif action < 0.22:
                sizes = [(1, 1), (40, 12), (80, 24), (80, 24), (131, 47)]
                await user.pilot.resize_terminal(*chance.choice(sizes))
                await user.rest()
            else:
                keys = KEYS + ["ctrl+l", "f8", "ctrl+g", "escape"] * (seed == 3)
                await user.burst(*chance.choices(keys, k=chance.choice([1, 1, 20])), "escape")
            check(user)


@pytest.mark.parametrize("seed", range(2))
async def test_a_burst_of_keys_does_what_slow_typing_does(seed):
    keys = random.Random(seed).choices(KEYS, k=120)
    keys[60:60] = ["ctrl+p", *"word orx", "backspace", *"der", "enter"]
    keys[30:30] = ["ctrl+f", *"cay", "backspace", "t", "enter"]
    outcomes = []
    for bursts in ([keys], [[key] for key in keys]):
        async with playing(saves=False) as user:
            for burst in bursts:
                await user.burst(*burst)
            workspace = user.app.playground.workspace
            outcomes.append(
                (user.sentences, user.vocabulary, workspace.cursors, workspace.settings)
            )
    assert outcomes[0] == outcomes[1]
