"""What the frames of the panes say: sizes, the active settings, and whether work is saved."""

from typing import NamedTuple

from encoders import Settings
from tui.drawing.rows import clip
from tui.model.jobs import Jobs
from tui.model.workspace import Pane
from tui.playground.status import active_settings
from tui.storage.session import Session


class Title(NamedTuple):
    top: str
    bottom: str
    has_focus: bool


def _settings_on_frames(settings: Settings) -> tuple[str, str]:
    analysis = [f"tokenizer {settings.tokenizer}", *active_settings(settings, "analysis", "app")]
    return " · ".join(analysis), " · ".join(
        active_settings(settings, "learning", "weights", "classifier", "meaning")
    )


def spilled_settings(settings: Settings, room: int) -> str:
    """All active settings, if they need lines of their own because the frames are too short."""
    parts = _settings_on_frames(settings)
    return " · ".join(filter(None, parts)) if max(map(len, parts)) + 4 > room else ""


def _of_vocabulary(session: Session, room: int) -> tuple[str, str]:
    workspace, source = session.workspace, session.source("vocabulary")
    count = workspace.vocabulary.filled
    names = [f"Vocabulary {count:,}", f"Vocab {count:,}", "Vocab"]
    if source and not workspace.fitted and session.lacks(source):
        names = [*(f"{name} (edited)" for name in names), "Vocab, edited", "Voc*"]
    top = next((name for name in names if len(name) <= room), names[-1])
    return top, clip(source.name, room) if source else "learned" * bool(workspace.learned)


def titles(
    session: Session, jobs: Jobs, room: int, is_short: bool, has_spilled: bool
) -> dict[Pane, Title]:
    """`room` is the width of the Vocabulary pane."""
    workspace, settings = session.workspace, session.workspace.settings
    sentences = [f"Sentences {workspace.sentences.filled:,}"]
    if session.autosave and session.autosave.problem:
        sentences.append("NOT SAVED")
    if source := session.source("sentences"):
        sentences.append(clip(source.name, 30) + " (edited)" * session.lacks(source))
    sentences += ["fitted"] * bool(workspace.fitted)
    analysis, learning = ("", "") if has_spilled else _settings_on_frames(settings)
    # Where there is no room for the tabs, the title names the view.
    numbers = ["Numbers", *[workspace.view] * is_short, *map(str, jobs.running[:2])]
    parts: dict[Pane, tuple[str, str]] = {
        "vocabulary": _of_vocabulary(session, room - 4),
        "sentences": (" · ".join(sentences), analysis),
        "numbers": (" · ".join(numbers), learning),
    }
    return {pane: Title(*texts, workspace.focus == pane) for pane, texts in parts.items()}
