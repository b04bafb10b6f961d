"""Small texts that each make one point."""

from dataclasses import dataclass
from pathlib import Path

from encoders.settings import DEFAULTS, Settings
from tui.model.workspace import Learned, Workspace


@dataclass(frozen=True)
class Example:
    name: str
    about: str
    vocabulary: str | None  # None is learned from the sentences
    sentences: str
    view: str = "One-hot"
    settings: Settings = DEFAULTS

    def load(self, workspace: Workspace) -> None:
        """Replace both texts, as one step to undo. Each ends in a fresh line, ready to type on."""
        with workspace.step("loading an example" if self.sentences else "clearing"):
            workspace.rewrite(workspace.vocabulary, self._entries)
            workspace.rewrite(workspace.sentences, self._lines)
            workspace.settings = self.settings
            workspace.learned = Learned() if self.vocabulary is None else None
            workspace.focus = "sentences"
        workspace.view = self.view
        workspace.pinned = workspace.asked = None

    def is_in(self, workspace: Workspace) -> bool:
        """Whether the workspace holds just this, and nothing of its user's."""
        is_ours = workspace.learned is not None or workspace.vocabulary.lines == self._entries
        return is_ours and workspace.sentences.lines == self._lines

    @property
    def _entries(self) -> list[str]:
        return [*(self.vocabulary or "").split(), ""]

    @property
    def _lines(self) -> list[str]:
        return [*(line.strip() for line in self.sentences.strip().splitlines()), ""]

    def workspace(self) -> Workspace:
        workspace = Workspace([], [])
        self.load(workspace)
        workspace.forget_history()
        return workspace


EMPTY = Example("", "Cleared", "", "")
FIRST = Example(
    "the first one",
    "The cat sat on the mat",
    "the cat sat on mat dog",
    "The cat sat on the mat.\nThe dog sat on the rug.",
)
SWITCHES = Example(
    "four switches", "One word, one switch", "cat dog apple run", "cat dog apple run"
)
ORDER = Example(
    "word order",
    "Two stories, one bag",
    None,
    "dog bites man\nman bites dog",
    view="Compare",
)
SYNONYMS = Example(
    "synonyms",
    "The same thing said twice, with no word in common",
    None,
    "the big house\nthe big banana\nthe film was great\nan excellent movie",
    view="Meaning",
)
COMPANY = Example(
    "the company words keep",
    "Two hundred sentences, from which a map of meanings is learned",
    None,
    Path(__file__).with_name("company.txt").read_text("utf-8"),
    view="Map",
    settings=Settings(dimensions=50),
)
SPAM = Example(
    "a small spam set",
    "Eight messages make a filter",
    None,
    """
    spam | win a free prize now
    spam | claim your cash prize today
    spam | free entry, call now to win
    spam | urgent: your free gift is waiting
    ham | are we still meeting for lunch
    ham | call me when you get home
    ham | see you at lunch today
    ham | the meeting moved to friday
    call now for your free lunch
    """,
    view="Classify",
    settings=Settings(labels=True),
)
TOPICS = Example(
    "three topics",
    "Food, sport and weather make three blocks, here and in Compare",
    None,
    """
    food | fish and rice
    food | rice in the soup
    food | a fish soup with fish and rice
    sport | a goal for the team
    sport | our team is in the cup
    sport | goal upon goal in the cup
    weather | wind and rain
    weather | rain and then snow
    weather | there is snow in the wind
    rain and wind at the cup
    """,
    view="Table",
    settings=Settings(labels=True, stop_words="basic", order="first-seen"),
)
LANGUAGES = Example(
    "several languages",
    "Words without spaces, vowel signs and emoji",
    None,
    """
    Le chat dort près du café.
    Die Katze schläft auf der Straße.
    Кошка спит, собака не спит.
    बिल्ली सो रही है।
    แมวกินปลา
    猫が魚を食べる。
    我喜欢猫，猫喜欢鱼 🐈🐟
    """,
)
EXAMPLES = (FIRST, SWITCHES, ORDER, SYNONYMS, COMPANY, SPAM, TOPICS, LANGUAGES)
