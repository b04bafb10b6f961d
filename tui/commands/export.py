"""Commands that take the numbers away: as a file, or as Python."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from encoders import InputError, Vocabulary
from encoders.analysis.fitted import Fitted
from encoders.files import export, workspaces
from encoders.files.atomic import refuse_inputs
from encoders.files.fitted import as_saved
from encoders.files.rows import SHAPES
from encoders.files.sentences import Batch, batch_of, form_of
from encoders.files.snippet import as_python
from encoders.files.workspaces import SUFFIX, is_workspace
from tui.commands.command import App, command
from tui.commands.writing import EXPORTING, ask_where, inputs_of, start_writing
from tui.model.jobs import Job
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


def _export(app: App, shape: str, path: str) -> None:
    session, format_ = app.playground.session, export.format_of(path)
    workspace = session.workspace
    if workspace.needs_learning:
        raise InputError("The vocabulary is still being learned. Try again in a moment")
    entries, lines = list(workspace.vocabulary.lines), list(workspace.sentences.lines)
    settings, inputs = workspace.settings, inputs_of(app)
    indexed = app.playground.index.entries()
    keys = None if indexed is None else indexed.keys.copy()
    step = 200 if format_ in export.MATRIX_FORMATS else 20  # lines between chances for a key

    def work(job: Job, target: str) -> list[str]:
        def batches() -> Iterator[Batch]:
            for start in job.track(range(0, len(lines), step), every=1):
                yield batch_of(lines[start : start + step], start + 1, settings)

        vocabulary = Vocabulary(entries, settings)
        if keys is not None:
            vocabulary = vocabulary.with_keys(key for key in keys if key is not None)
        what = export.Export(batches(), vocabulary, settings, shape, partial(job.track, every=1))
        return export.write_file(what, format_, target, inputs)

    start_writing(app, EXPORTING, path, work, lambda names: app.say(f"Wrote {', '.join(names)}."))


@command("Copy as Python", "A few lines that make the same matrix")
def copy_as_python(app: App) -> None:
    session = app.playground.session
    workspace, files = session.workspace, session.workspace.files
    vocabulary, sentences = workspace.vocabulary, workspace.sentences
    words = None if app.desk.is_guest else session.source("vocabulary")
    is_file = bool(session.origin) and not (is_workspace(files.file) or app.desk.is_guest)
    form = form_of(files.file or "", files.reading) if is_file else None
    settings = workspace.settings
    is_file = form is not None and (form.labels, form.ids) == (settings.labels, settings.ids)
    texts = (Path(files.file or ""), files.reading) if is_file else None
    entries: list[str] | Path | None = vocabulary.lines
    if (
        workspace.learned
        and workspace.learned.origin
        and workspace.learned.origin == session.origin
    ):
        entries = None
    elif words and files.vocab and files.vocab_encoding == "utf-8" and not session.lacks(words):
        entries = Path(files.vocab)
    inline = sentences.characters * (not texts) + vocabulary.characters * isinstance(entries, list)
    if inline > _MOST_INLINE:
        raise InputError('There is too much unsaved text for a clipboard. Use "Save" or "Export"')
    code = as_python(
        texts or batch_of(sentences.lines, 1, workspace.settings).texts, entries, workspace.settings
    )
    app.copy_to_clipboard(code)
    app.ask(Page("Copied", plain(code[:4_000])))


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
    vocabulary, workspace = _vocabulary(app), app.playground.workspace
    lines = list(workspace.sentences.lines)

    def work(job: Job, target: str) -> None:
        batches = (batch_of([line], 1, vocabulary.settings) for line in job.track(lines))
        rows = ((b.labels[0] if b.labels else "", b.texts[0]) for b in batches if b.texts)
        workspaces.write(target, as_saved(Fitted.count(rows, vocabulary)))

    start_writing(app, EXPORTING, path, work, lambda _: app.say(f"Wrote {path}. Ctrl+O opens it."))


def _vocabulary(app: App) -> Vocabulary:
    workspace, indexed = app.playground.workspace, app.playground.index.entries()
    if workspace.needs_learning or indexed is None:
        raise InputError("The vocabulary is still being read. Try again in a moment")
    if not workspace.vocabulary.filled:
        raise InputError("The vocabulary has no entry")
    vocabulary = Vocabulary(workspace.vocabulary.lines, workspace.settings)
    return vocabulary.with_keys(key for key in indexed.keys if key is not None)
