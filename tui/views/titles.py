"""What the frames of the panes say: sizes, the active settings, and whether work is saved."""

from typing import NamedTuple

from tui.model.jobs import Jobs
from tui.model.workspace import Pane
from tui.storage.session import Session
from tui.views.rows import clip
from tui.views.status import active_settings


class Title(NamedTuple):
    top: str
    bottom: str
    has_focus: bool


def titles(session: Session, jobs: Jobs, room: int, is_short: bool) -> dict[Pane, Title]:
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
    analysis = [f"tokenizer {settings.tokenizer}", *active_settings(settings, "analysis", "app")]
    # Where there is no room for the tabs, the title names the view.
    numbers = ["Numbers", *[workspace.view] * is_short, *map(str, jobs.running[:2])]
    parts: dict[Pane, tuple[list[str], list[str]]] = {
        "vocabulary": ([next((n for n in names if len(n) + 4 <= room), names[-1])], [state]),
        "sentences": (sentences, analysis),
        "numbers": (numbers, active_settings(settings, "learning", "weights")),
    }
    return {
        pane: Title(" · ".join(top), " · ".join(bottom), workspace.focus == pane)
        for pane, (top, bottom) in parts.items()
    }
