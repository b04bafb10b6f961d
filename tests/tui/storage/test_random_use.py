"""Seeded random use of files, beside a model that knows only which typed words are still owed.

Two things hold throughout: no file changes unless the screen named it first, and a word that was
typed can be had again unless its typist took it back.
"""

import itertools
import json
import random
import re
from pathlib import Path

import pytest

from tests.tui.user import playing

TEXTS = ["a.txt", "b.txt", "w.hotbag", "x.hotbag"]
STARTS = [(), (), (), ("a.txt",), ("a.txt", "v.txt"), ("b.txt", "u.txt"), ("w.hotbag",)]
STARTS += [("w.hotbag", "v.txt"), (None, "v.txt"), ("t.csv",)]


def files():
    return {path.name: path.read_text() for path in Path().iterdir() if path.is_file()}


def words_in(text):
    return set(re.findall(r"q\d+q", text))


def as_workspace(sentence):
    panes = {"vocabulary": {"lines": ["one"]}, "sentences": {"lines": [sentence]}}
    return json.dumps({"format": "hotbag", "version": 2, **panes})


class Typist:
    """Each action returns the names of the files that it was told would be written."""

    def __init__(self, seed, state):
        self.chance, self.state = random.Random(seed), state
        self.numbers = itertools.count()
        self.owed = set()
        self.overwritten = set()  # from outside: with no draft, the file on disk wins

    @property
    def on_screen(self):
        return words_in(" ".join(self.user.sentences + self.user.vocabulary))

    @property
    def kept(self):
        self.user.app.desk.save_now()
        drafts = [path.read_text() for path in self.state.glob("*.hotbag")]
        return words_in(" ".join([*drafts, *files().values()]))

    @property
    def marked(self):
        """The files that the panes' frames name, if those panes are marked."""
        frames = [self.user.app.main.query_one(f"#{pane}") for pane in ("vocabulary", "sentences")]
        titles = [f"{frame.border_title} {frame.border_subtitle}" for frame in frames]
        return {n for t in titles if "edited" in t for n in re.findall(r"\w+\.\w+", t)}

    async def answer_questions(self):
        named = set()
        while self.user.app.screen is not self.user.app.main:
            shown = " ".join(self.user.rows)
            if "changed on disk" in shown and "another name" not in shown:
                await self.user.press(*["down"] * self.chance.randrange(2), "enter")
            elif "keep the other version" in shown:
                named |= set(re.findall(r"\S+\.bak", shown))
                await self.user.press("enter")
            else:
                await self.user.press("escape")
        return named

    async def type(self):
        word = f"q{next(self.numbers)}q"
        self.user.app.playground.workspace.focus = self.chance.choice(["vocabulary", "sentences"])
        await self.user.burst("ctrl+end", "enter")
        await self.user.paste(word)
        assert word in self.on_screen
        self.owed.add(word)

    async def open(self):
        await self.user.burst("ctrl+o", *self.chance.choice(TEXTS), "enter")

    async def open_vocabulary(self):
        await self.user.command("Open a vocabulary")
        await self.user.burst(*self.chance.choice(["u.txt", "v.txt"]), "enter")

    async def save(self):
        marked, before = self.marked, files()
        await self.user.press("ctrl+s")
        named = marked | await self.answer_questions()
        assert not self.marked - {"t.csv"}
        # What the file had and the screen lacks, its typist has taken out.
        self.owed -= words_in(" ".join(before.get(name, "") for name in marked)) - self.kept
        return named

    async def save_as(self):
        name = self.chance.choice(TEXTS)
        before = files().get(name)
        await self.user.command("Save as")
        await self.user.burst(*name, "enter", *["down", "enter"] * (before is not None))
        self.owed -= words_in(before or "") - self.kept
        return {name}

    async def replace(self):
        await self.user.command(self.chance.choice(["Clear", "word order", "Learn the", "Shuffle"]))

    async def undo(self):
        before = self.on_screen
        await self.user.press("ctrl+z")
        if "Undid paste" in " ".join(self.user.rows):
            self.owed -= before - self.on_screen

    async def redo(self):
        await self.user.press("ctrl+y")

    async def change_a_setting(self):
        await self.user.press("f8")

    async def change_outside(self):
        name, word = self.chance.choice([*TEXTS, "v.txt"]), f"outside{next(self.numbers)}"
        before = files().get(name, "")
        if self.chance.random() < 0.3:
            Path(name).unlink(missing_ok=True)
        else:
            Path(name).write_text(as_workspace(word) if name.endswith("hotbag") else word)
        self.owed -= words_in(before) - self.kept
        self.overwritten |= words_in(before)
        return {name}

    async def work(self, user):
        self.user = user
        await self.answer_questions()
        actions = [self.type] * 5 + [self.save, self.replace, self.undo] * 2
        actions += [self.open, self.open_vocabulary, self.save_as, self.redo]
        actions += [self.change_a_setting, self.change_outside]
        for action in self.chance.choices(actions, k=self.chance.randint(1, 9)):
            before = files()
            named = await action() or set()
            await self.answer_questions()
            changed = {name for name, _ in before.items() ^ files().items()}
            assert changed <= named, action.__name__
            assert self.owed <= self.kept, action.__name__


@pytest.mark.parametrize("seed", range(4))
async def test_no_file_changes_unnamed_and_nothing_typed_is_lost(seed, state, write):
    for name in ("a.txt", "b.txt", "u.txt", "v.txt"):
        write(name, "one\ntwo\n")
    write("t.csv", "text\none\n")
    write("w.hotbag", as_workspace("one two"))
    typist, last = Typist(seed, state), None
    for _ in range(10):
        start = typist.chance.choice(STARTS)
        start = start if all(name in files() for name in start if name) else ()
        before = files()
        async with playing(*start, size=(120, 40)) as user:
            typist.user = user
            assert files() == before
            if last is not None and not start:
                assert last <= typist.on_screen
            await typist.work(user)
            before, last = files(), (typist.on_screen & typist.owed) - typist.overwritten
            if typist.chance.random() < 0.5:  # or else the line drops
                await user.quits_on("ctrl+q", "ctrl+q")
        assert files() == before
        assert typist.owed <= typist.kept
