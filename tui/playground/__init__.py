"""The playground without its widgets: keys change the workspace, and a frame follows from it."""

from dataclasses import dataclass, replace
from functools import partial

from encoders.display.visible import plural
from tui.drawing.rows import Row, Target, paragraph
from tui.model import editing
from tui.model.buffer import Place
from tui.model.embedding import Embedding
from tui.model.index import Index
from tui.model.jobs import Jobs
from tui.model.scene import Scene
from tui.model.viewport import Viewport
from tui.model.workspace import PANES, Pane
from tui.playground import editors
from tui.playground.learner import Learner
from tui.playground.status import status
from tui.storage.session import Session
from tui.views import PAGES, TABS, View, page_of, turn_to

Sizes = dict[Pane, tuple[int, int]]


@dataclass(frozen=True)
class Frame:
    rows: dict[Pane, list[Row]]
    cursor: tuple[int, int] | None  # within the pane that has the focus
    status: str
    legend: str  # goes under the status, where there is room
    target: Target | None  # what is selected in Numbers


class Playground:
    def __init__(
        self, session: Session, jobs: Jobs, embedding: Embedding, ascii_only: bool
    ) -> None:
        self.session = session
        self.workspace = workspace = session.workspace
        self.jobs = jobs
        self.index = Index(workspace, jobs)
        self.notice = session.notice  # stands in the status line until the next key
        self.wanted_command = ""  # the title of one that a button asked the app to run
        self.is_full_screen = False
        self.sought = ""  # the word last looked for
        self.viewports: dict[Pane, Viewport] = {
            "vocabulary": Viewport(workspace.vocabulary),
            "sentences": Viewport(workspace.sentences),
        }
        self.sizes: Sizes = dict.fromkeys(PANES, (80, 24))  # as last drawn
        self._embedding = embedding
        self._ascii = ascii_only
        self._stop_warning: str | None = None  # it is shown once
        self._views = {page.name: page.make() for page in PAGES}
        self._learner = Learner(session, self.index, jobs, partial(setattr, self, "notice"))
        self._selected_in: object = None
        workspace.view = page_of(workspace.view).name

    @property
    def view(self) -> View:
        return self._views[page_of(self.workspace.view).name]

    def scene(self) -> Scene | None:
        """None while the vocabulary is being learned or read."""
        entries = self.index.entries() if self._learner.catch_up() else None
        if entries is None:
            return None
        if (warning := entries.analyzer.stop_warning) != self._stop_warning:
            self._stop_warning = warning
            self.notice = warning or self.notice
        return Scene(self.workspace, self.index, entries, self._embedding, self._ascii).at_cursor()

    def press(self, key: str, character: str | None) -> None:
        workspace = self.workspace
        if workspace.focus != "numbers":
            self._learner.catch_up()  # with the text as it was, even if no frame came in between
            workspace.asked = None
            editing.press(workspace, self.viewports[workspace.focus], key, character)
            return
        scene = self.scene()
        if scene and self.view.type(scene, key, character):
            return
        if character and character.isalpha():  # whoever types a word means it for Sentences
            workspace.focus = "sentences"
            self.press(key, character)
        elif tab := {str(number): tab for number, tab in enumerate(TABS, 1)}.get(character or ""):
            workspace.view = turn_to(tab, workspace.view).name
        elif scene and key != "enter":
            self.view.press(scene, key)
        elif scene and (target := self.view.target(scene)):
            self.act(target)
            if target.jump:
                self.jump(*target.jump)

    def paste(self, text: str) -> None:
        if self.workspace.focus == "numbers":
            scene, line = self.scene(), " ".join(text.split())
            if scene and line and self.view.type(scene, "paste", line):
                return
            self.workspace.focus = "sentences"
        if count := editing.paste(self.workspace, text):
            self.notice = f"Pasted the list as {plural(count, 'entry')}, one a line."

    def point(self, pane: Pane, what: str, x: int, y: int) -> None:
        """Carry out a press, a drag, a double click or a turn of the wheel."""
        self.notice = ""
        if what == "wheel" and pane != "numbers":
            self.viewports[pane].scroll(y)
            return
        if pane == "numbers" and self.workspace.focus == "vocabulary" and (scene := self.scene()):
            self.workspace.asked = scene.word_in_question  # or Why would turn to Sentences' word
        self.workspace.focus, self.workspace.typed_to = pane, None
        if pane != "numbers":
            self.workspace.asked = None
            viewport = self.viewports[pane]
            buffer = viewport.buffer
            buffer.move(
                viewport.place_at(x - editors.gutter_width(buffer), y), select=what == "drag"
            )
            if what == "double":
                buffer.select(*editing.word_around(buffer))
        elif what == "wheel":
            for _ in range(abs(y)):
                self.press("down" if y > 0 else "up", None)
        elif what == "double":
            if (scene := self.scene()) and (target := self.view.target(scene)) and target.jump:
                self.jump(*target.jump)
        else:
            self._drop_stale_selection()
            is_hit, scene = self.view.click(x, y), self.scene()
            if is_hit and scene and (target := self.view.target(scene)):
                self.act(target)

    def act(self, target: Target) -> None:
        self.wanted_command = target.command
        if target.action:
            self.notice = target.action() or ""

    def jump(self, pane: Pane, place: Place) -> None:
        self.workspace.focus, self.workspace.asked = pane, None
        self.workspace.buffer.move(place)

    def mention_saving(self) -> None:
        autosave = self.session.autosave
        if autosave and autosave.problem:
            self.notice = f"Not saved: {autosave.problem}. Ctrl+S saves to a file of your choice."

    def frame(self) -> Frame:
        sizes = self.sizes
        workspace, scene, target = self.workspace, self.scene(), None
        workspace.view = page_of(workspace.view).name
        if workspace.view != "Why":
            workspace.asked = None
        self._drop_stale_selection()
        if scene is None:
            waiting = ", ".join(map(str, self.jobs.running))
            reason = self.index.problem or f"{waiting.capitalize()}…"
            numbers = [(), *paragraph(reason, sizes["numbers"][0], "caption")]
        else:
            numbers = self.view.draw(scene, *sizes["numbers"])
            if workspace.focus == "numbers":
                target = self.view.target(scene)
                scene = replace(scene, slot=target.slot if target else None)

        self.index.stop_unwanted_work()
        self._scroll_editors(scene, sizes)
        entries, in_entries = editors.editor_rows(
            self.viewports["vocabulary"],
            scene,
            editors.decorate_entry,
            workspace.focus == "vocabulary",
            "add a word" if workspace.vocabulary.filled else "Type one word a line.",
        )
        sentences, in_sentences = editors.editor_rows(
            self.viewports["sentences"],
            scene,
            editors.decorate_sentence,
            workspace.focus == "sentences",
            "type a sentence" if workspace.sentences.filled else "Type one sentence a line.",
        )
        text = self.notice or (status(scene, target) if scene else "You can type meanwhile.")
        rows: dict[Pane, list[Row]] = {
            "vocabulary": entries,
            "sentences": sentences,
            "numbers": numbers,
        }
        legend = self.view.legend() if scene and not target else ""
        return Frame(rows, in_entries or in_sentences, text, legend, target)

    def _drop_stale_selection(self) -> None:
        work = self.workspace
        texts = (
            work.vocabulary.version,
            work.sentences.version,
            work.settings.labels,
            work.settings.ids,
        )
        state = (work.view, work.cursors, texts, work.settings.changed("analysis"))
        if state != self._selected_in:
            self.view.deselect()
        self._selected_in = state

    def _scroll_editors(self, scene: Scene | None, sizes: Sizes) -> None:
        """Each editor shows its cursor, except that Vocabulary shows the entry that is marked."""
        for pane, viewport in self.viewports.items():
            width, height = sizes[pane]
            viewport.width = max(2, width - editors.gutter_width(viewport.buffer) - 1)
            viewport.height = max(1, height)
            if pane == "sentences" or self.workspace.focus == pane:
                viewport.follow(viewport.buffer.cursor)
            elif scene and (slot := scene.settled_slot) is not None:
                viewport.follow(Place(scene.entries.line_of(slot), 0))
