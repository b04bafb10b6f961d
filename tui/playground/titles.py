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
    return " · ".join(analysis), " · ".join(active_settings(settings, "learning", "weights"))


def spilled_settings(settings: Settings, room: int) -> str:
    """All active settings, if they need lines of their own because the frames are too short."""
    parts = _settings_on_frames(settings)
    return " · ".join(filter(None, parts)) if max(map(len, parts)) + 4 > room else ""


def titles(
    session: Session, jobs: Jobs, room: int, is_short: bool, has_spilled: bool
) -> dict[Pane, Title]:
    """`room` is the width of the Vocabulary pane."""
    workspace, settings = session.workspace, session.workspace.settings
    sentences = [f"Sentences {workspace.sentences.filled:,}"]
    if session.autosave and session.autosave.problem:
        sentences.append("NOT SAVED")
    if session.name:
        sentences.append(
            clip(session.name, 30) + " (edited)" * session.is_edited(workspace.sentences)
        )
    count = workspace.vocabulary.filled
    names = (f"Vocabulary {count:,}", f"Vocab {count:,}", "Vocab")
    state = "learned" if workspace.learned else "edited" * session.is_edited(workspace.vocabulary)
    analysis, learning = ("", "") if has_spilled else _settings_on_frames(settings)
    # Where there is no room for the tabs, the title names the view.
    numbers = ["Numbers", *[workspace.view] * is_short, *map(str, jobs.running[:2])]
    parts: dict[Pane, tuple[str, str]] = {
        "vocabulary": (next((n for n in names if len(n) + 4 <= room), names[-1]), state),
        "sentences": (" · ".join(sentences), analysis),
        "numbers": (" · ".join(numbers), learning),
    }
    return {pane: Title(*texts, workspace.focus == pane) for pane, texts in parts.items()}
