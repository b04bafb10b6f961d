"""The numbers of a workspace, kept up to date at the cost of the edited line."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from encoders.counting.analyzer import analyzer_for
from encoders.files.sentences import is_blank, parts_of
from encoders.text.memo import Memo
from tui.model.buffer import Change
from tui.model.entries import Entries
from tui.model.figures import Derived, Live
from tui.model.jobs import QUICK, Job, Jobs
from tui.model.sentence import Sentence, Stretches
from tui.model.totals import Totals
from tui.model.workspace import Workspace

T = TypeVar("T")


class Index:
    def __init__(self, workspace: Workspace, jobs: Jobs) -> None:
        self.workspace = workspace
        self.examples_version = 0  # changes only when a labelled line does
        self._entries: Live[Entries] = Live(jobs, workspace.vocabulary, "reading the vocabulary")
        self._totals: Live[Totals] = Live(jobs, workspace.sentences, "counting")
        self._derived: defaultdict[str, Derived[Any]] = defaultdict(lambda: Derived(jobs))
        self._wanted: set[str] = set()
        self._settings = workspace.settings
        self._analyzer = analyzer_for(workspace.settings)
        self._stretches = Stretches(self._analyzer)
        self._sentences: tuple[object, Memo[Sentence]] | None = None
        workspace.sentences.listeners.append(self._note_examples)

    @property
    def is_small(self) -> bool:
        return self.workspace.sentences.characters <= QUICK

    def entries(self) -> Entries | None:
        if self._settings is not self.workspace.settings:
            self._settings = self.workspace.settings
            self._analyzer = analyzer_for(self._settings)
            self._stretches = Stretches(self._analyzer)
        analyzer = self._analyzer
        return self._entries.get(analyzer, lambda job, lines: Entries(job.track(lines), analyzer))

    def totals(self, entries: Entries) -> Totals | None:
        settings = self.workspace.settings
        key = (entries.phrase_stamp, settings.labels, settings.ids)
        return self._totals.get(key, lambda job, lines: Totals(job.track(lines), entries, settings))

    def sentence(self, line: str, entries: Entries) -> Sentence:
        settings = self.workspace.settings
        key = (id(entries), self.workspace.vocabulary.version, settings)
        if self._sentences is None or self._sentences[0] != key:
            read = Memo(lambda text: Sentence(text, entries, settings, self._stretches), 300_000)
            self._sentences = (key, read)
        return self._sentences[1][line]

    def derive(
        self, label: str, key: object, work: Callable[[Job], T], quick: bool | None = None
    ) -> T | None:
        """A figure that depends on the vocabulary, the settings and `key`; None while pending."""
        key = (key, self.workspace.vocabulary.version, self.workspace.settings)
        self._wanted.add(label)
        return self._derived[label].get(key, label, work, self.is_small if quick is None else quick)

    def stop_unwanted_work(self) -> None:
        """Call once the view is drawn: a pending figure that it did not ask for is off screen."""
        for label in self._derived.keys() - self._wanted:
            if self._derived[label].is_pending:
                self._derived[label].forget()
        self._wanted.clear()

    def each_sentence(self, job: Job) -> Iterator[tuple[int, str, str]]:
        """The line, label and text of every sentence, from a snapshot."""
        settings = self.workspace.settings
        for number, line in enumerate(job.track(list(self.workspace.sentences.lines))):
            if not is_blank(line):
                _, label, start = parts_of(line, settings)
                yield number, label, line[start:]

    def each_text(self, job: Job) -> Iterator[str]:
        return (text for _, _, text in self.each_sentence(job))

    def _note_examples(self, change: Change) -> None:
        self.examples_version += any("|" in line for line in (*change.removed, *change.added))
