"""The numbers of a workspace, kept up to date at the cost of the edited line."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from encoders import InputError
from encoders.counting.analyzer import Analyzer, analyzer_for
from encoders.files.lines import is_blank
from encoders.text.memo import Memo
from encoders.text.pattern import Runaway
from encoders.text.pretrained import NotDownloaded
from encoders.text.tokenizers import TOKENIZERS
from tui.model.buffer import Change
from tui.model.entries import Entries
from tui.model.figures import PAUSE, Derived, Live
from tui.model.jobs import QUICK, Job, Jobs
from tui.model.sentence import Sentence, Stretches, label_and_text
from tui.model.totals import Totals
from tui.model.workspace import Workspace

_PIECES_COST = 6  # cutting words up takes about so many times as long as finding them


class Index:
    def __init__(self, workspace: Workspace, jobs: Jobs) -> None:
        self.workspace = workspace
        self.examples_version = 0  # changes only when a labelled line does
        self.latest: dict[str, Any] = {}  # by label: to show dimmed while the next is pending
        self.obstacle: InputError | None = None  # why there is no analyzer, unless it is pending
        self._analyzer: Derived[Analyzer | InputError] = Derived(jobs)
        self._entries: Live[Entries] = Live(jobs, workspace.vocabulary, "reading the vocabulary")
        self._totals: Live[Totals] = Live(jobs, workspace.sentences, "counting")
        self._derived: defaultdict[str, Derived[Any]] = defaultdict(lambda: Derived(jobs))
        self._wanted: set[str] = set()
        self._stuck: tuple[object, InputError] | None = None
        self._stretches: Stretches | None = None
        self._sentences: tuple[object, Memo[Sentence]] | None = None
        workspace.sentences.listeners.append(self._note_examples)
        workspace.vocabulary.listeners.append(lambda change: self._stop(self._derived))

    @property
    def is_small(self) -> bool:
        """Whether a figure over all the sentences can be had within a frame."""
        cost = _PIECES_COST if TOKENIZERS[self.workspace.settings.tokenizer].is_literal else 1
        return self.workspace.sentences.characters * cost <= QUICK

    @property
    def problem(self) -> str:
        """The obstacle, in words for the screen."""
        if isinstance(self.obstacle, NotDownloaded):
            return (
                f"The {self.obstacle.name} tokenizer is not on this machine. F5 downloads it from "
                "huggingface.co (about 1 MB). Ctrl+T goes on to the next tokenizer."
            )
        return _as_a_sentence(self.obstacle) if self.obstacle else ""

    def analyzer(self) -> Analyzer | None:
        """None while a model's tokenizer is loading, or if there is an `obstacle`."""
        settings = self.workspace.settings
        is_model = TOKENIZERS[settings.tokenizer].model is not None

        def load(job: Job) -> Analyzer | InputError:
            try:
                return analyzer_for(settings)
            except InputError as error:
                return error

        key = settings.tokenizer if is_model else settings
        found = self._analyzer.get(key, "loading the tokenizer", load, not is_model, delay=0)
        if self._stuck and self._stuck[0] == (settings, self.workspace.sentences.version):
            found = self._stuck[1]
        self.obstacle = found if isinstance(found, InputError) else None
        return None if isinstance(found, InputError) else found

    def load_again(self) -> None:
        self._analyzer.forget()

    def give_up_on_the_pattern(self, error: Runaway) -> str:
        """Otherwise every key would wait for it again. Returns what to tell the user."""
        workspace = self.workspace
        self._entries.forget()
        if workspace.fitted:  # its counts mean nothing under another rule
            self._stuck = (workspace.settings, workspace.sentences.version), error
            self._derived.clear()
            return _as_a_sentence(error)
        # Not as a step: undoing it would only bring the same trouble back.
        workspace.settings = replace(workspace.settings, pattern=None)
        return f"The pattern is now off: {error}."

    def entries(self) -> Entries | None:
        if (analyzer := self.analyzer()) is None:
            return None
        is_quick = self.workspace.vocabulary.characters <= QUICK
        entries = self._entries.get(
            analyzer, lambda job, lines: Entries(job.track(lines), analyzer), is_quick
        )
        if entries is None or not self._totals.holds(self._totals_key(entries)):
            self._totals.forget()
        return entries

    def totals(self, entries: Entries) -> Totals | None:
        settings = self.workspace.settings
        return self._totals.get(
            self._totals_key(entries),
            lambda job, lines: Totals(job.track(lines), entries, settings),
            self.is_small,
            delay=PAUSE if self.workspace.is_typing else 0,
        )

    def sentence(self, line: str, entries: Entries) -> Sentence:
        settings = self.workspace.settings
        key = (entries, self.workspace.vocabulary.version, entries.analyzer, settings)
        if self._sentences is None or self._sentences[0] != key:
            if self._stretches is None or self._stretches.analyzer is not entries.analyzer:
                self._stretches = Stretches(entries.analyzer)
            known = self._stretches
            read = Memo(lambda text: Sentence(text, entries, settings, known), 300_000)
            self._sentences = (key, read)
        return self._sentences[1][line]

    def derive[T](
        self,
        label: str,
        key: object,
        work: Callable[[Job], T],
        quick: bool | None = None,
        delay: float = PAUSE,
    ) -> T | None:
        """A figure that depends on the vocabulary, the settings and `key`; None while pending."""
        key = (key, self.workspace.vocabulary.version, self.workspace.settings)
        self._wanted.add(label)
        is_quick = self.is_small if quick is None else quick
        figure: T | None = self._derived[label].get(key, label, work, is_quick, delay)
        if figure is not None:
            self.latest[label] = figure
        return figure

    def stop_unwanted_work(self) -> None:
        """Call once the view is drawn: a pending figure that it did not ask for is off screen."""
        self._stop(self._derived.keys() - self._wanted)
        self._wanted.clear()

    def each_sentence(self, job: Job) -> Iterator[tuple[int, str, str]]:
        """The line, label and text of every sentence, from a snapshot."""
        settings = self.workspace.settings
        for number, line in enumerate(job.track(list(self.workspace.sentences.lines))):
            if not is_blank(line):
                yield number, *label_and_text(line, settings)

    def each_text(self, job: Job) -> Iterator[str]:
        return (text for _, _, text in self.each_sentence(job))

    def _stop(self, labels: Iterable[str]) -> None:
        for label in labels:
            if self._derived[label].is_pending:
                self._derived[label].forget()

    def _totals_key(self, entries: Entries) -> object:
        return entries.stamp, self.workspace.settings.labels, self.workspace.settings.ids

    def _note_examples(self, change: Change) -> None:
        self.examples_version += any("|" in line for line in (*change.removed, *change.added))


def _as_a_sentence(error: InputError) -> str:
    text = str(error)
    return f"{text[0].upper()}{text[1:]}."
