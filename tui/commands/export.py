"""Commands that take the numbers away: as a file, as Python, or as a fitted workspace."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, repeat
from pathlib import Path
from typing import Any

from encoders import InputError, Vocabulary
from encoders.analysis.fitted import Fitted
from encoders.files import export
from encoders.files.atomic import refuse_inputs
from encoders.files.blocks import SHAPES, SMALL_BLOCK, Export
from encoders.files.fitted import save
from encoders.files.lines import batch_of, batches_of
from encoders.files.reading import Batch
from encoders.files.sentences import form_of
from encoders.files.snippet import as_python, fitted_as_python
from encoders.files.workspaces import SUFFIX, is_workspace
from tui.commands.command import App, command
from tui.commands.writing import EXPORTING, ask_where, inputs_of, start_writing
from tui.model.jobs import Job
from tui.storage.session import Session
from tui.widgets.dialogs import Choose, Page, plain

_MOST_INLINE = 70_000  # characters; terminals cut a longer clipboard short


@command(
    "Export",
    "Write the vectors as CSV, JSON Lines, Matrix Market, .npz or a table",
    keywords="csv excel download matrix",
)
def export_file(app: App) -> None:
    weighting = app.playground.workspace.settings.weighting
    shapes = sorted(SHAPES, key=lambda shape: shape != weighting)
    about = "The extension picks the format: .csv, .jsonl, .mtx, .npz or .txt."
    app.ask(
        Choose("Export what?", "", shapes),
        lambda at: ask_where(app, "Export to", about, ".csv", partial(_export, app, shapes[at])),
    )


def _export(app: App, shape: str, path: str, replace_sides: bool = False) -> None:
    format_, fitted = export.format_of(path), app.playground.workspace.fitted
    vocabulary, batches, inputs = _vocabulary(app), _batches(app), inputs_of(app)
    frequencies = fitted.frequencies if fitted else None

    def work(job: Job, target: str) -> list[str] | export.SideFilesDiffer:
        pace: dict[str, Any] = {"block": SMALL_BLOCK, "report": job.report}
        words = vocabulary()
        what = Export(batches, words, words.settings, shape, frequencies=frequencies, **pace)
        try:
            return export.write_file(what, format_, target, inputs, replace_sides)
        except export.SideFilesDiffer as question:
            app.desk.after_writing = None
            return question

    def done(outcome: list[str] | export.SideFilesDiffer) -> None:
        if isinstance(outcome, list):
            names = [Path(name).name if app.desk.is_guest else name for name in outcome]
            app.say(f"Wrote {', '.join(names)}.")
            return
        about = (
            f"This would also replace {' and '.join(outcome.paths)}, which may belong to another."
        )
        dialog = Choose("Export", about, ["Keep what is there, and write nothing", "Replace"])
        app.ask(dialog, lambda choice: _export(app, shape, path, True) if choice else None)

    start_writing(app, EXPORTING, path, work, done)


def _is_as_read(session: Session) -> bool:
    """Whether Sentences holds just what the commands would read from its file."""
    files, settings = session.workspace.files, session.workspace.settings
    if not (files.file and session.origin) or is_workspace(files.file):
        return False
    form = form_of(files.file, files.reading)
    return (form.labels, form.ids) == (settings.labels, settings.ids)


def _batches(app: App) -> Iterable[Batch]:
    """An unedited table keeps the line numbers of its file."""
    session, workspace = app.playground.session, app.playground.workspace
    source = session.source("sentences")
    if source and source.records and _is_as_read(session):
        return source.records
    return batches_of(list(workspace.sentences.lines), workspace.settings)


def _vocabulary(app: App) -> Callable[[], Vocabulary]:
    """A snapshot now, which a job makes into a `Vocabulary`."""
    workspace, indexed = app.playground.workspace, app.playground.index.entries()
    if workspace.needs_learning or indexed is None:
        raise InputError("The vocabulary is still being read. Try again in a moment")
    if not workspace.vocabulary.filled:
        raise InputError("The vocabulary has no entry")
    lines, keys, settings = list(workspace.vocabulary.lines), list(indexed.keys), workspace.settings
    return lambda: Vocabulary(lines, settings).with_keys(key for key in keys if key is not None)


@command("Copy as Python", "A Vectorizer that makes the same matrix", keywords="scikit-learn code")
def copy_as_python(app: App) -> None:
    session, workspace = app.playground.session, app.playground.workspace
    files, is_local = workspace.files, not app.desk.is_guest
    words = session.source("vocabulary") if is_local else None
    texts = (Path(files.file or ""), files.reading) if is_local and _is_as_read(session) else None
    entries: list[str] | Path | None = workspace.vocabulary.lines
    if workspace.learned and session.origin and workspace.learned.origin == session.origin:
        entries = None
    elif words and files.vocab_encoding == "utf-8" and not session.lacks(words):
        entries = Path(words.path)
    size = 0 if texts else workspace.sentences.characters
    size += workspace.vocabulary.characters if isinstance(entries, list) else 0
    if size > _MOST_INLINE:
        raise InputError('There is too much unsaved text for a clipboard. Use "Save" or "Export"')
    read = texts or batch_of(workspace.sentences.lines, 1, workspace.settings).texts
    if not workspace.fitted:
        code = as_python(read, entries, workspace.settings)
    elif source := session.source("vocabulary"):
        code = fitted_as_python(read, Path(source.path))
    else:
        raise InputError('The code has to load the model from a file. "Save as" writes one')
    app.copy_to_clipboard(code)
    app.ask(Page("Sent to the clipboard, if your terminal has one", plain(code[:4_000])))


@command(
    "Fit, and save the model",
    "Settings, vocabulary and counts, without the sentences, to apply to new text",
    keywords="train freeze fitted",
)
def fit(app: App) -> None:
    if app.playground.workspace.fitted:
        raise InputError('This workspace is fitted already. "Save as" makes a copy')
    if not app.playground.workspace.sentences.filled:
        raise InputError("There is no sentence to fit on")
    about = "It holds none of the sentences. Commands take it as --vocab, and classify as TRAIN."
    ask_where(app, "Fit, and save as", about, SUFFIX, partial(_fit, app))


def _fit(app: App, path: str) -> None:
    if not is_workspace(path):
        raise InputError(f"A fitted workspace has a name that ends in {SUFFIX}")
    refuse_inputs([path], inputs_of(app))
    vocabulary, batches = _vocabulary(app), _batches(app)
    count = app.playground.workspace.sentences.filled

    def rows(job: Job) -> Iterator[tuple[str, str]]:
        pairs = (zip(batch.labels or repeat(""), batch.texts, strict=False) for batch in batches)
        for number, row in enumerate(chain.from_iterable(pairs)):
            job.report(number / count)
            yield row

    def work(job: Job, target: str) -> None:
        save(Fitted.count(rows(job), vocabulary()), target)

    start_writing(app, EXPORTING, path, work, lambda _: app.say(f"Wrote {path}. Ctrl+O opens it."))
