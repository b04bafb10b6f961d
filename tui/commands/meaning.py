"""Commands of the Meaning pages."""

from pathlib import Path

from encoders import InputError
from encoders.text.hub import GET_THE_EXTRA
from tui.commands.command import App, command
from tui.drawing.scores import DOWNLOAD
from tui.widgets.dialogs import Ask


@command(
    "Counts or PPMI",
    "In Company: weigh each count against chance",
    "f5",
    view="Company",
    keywords="pointwise mutual information co-occurrence",
)
def weigh_company(app: App) -> None:
    _turn(app, "Company", "company", "ppmi")


@command(
    "Learned or pretrained map",
    "In Map: which embedding it shows",
    "f5",
    view="Map",
    keywords="embedding vectors",
)
def switch_map(app: App) -> None:
    _turn(app, "Map", "map", "pretrained")


@command(DOWNLOAD, "In Meaning: 23 MB, from huggingface.co", "f5", view="Meaning", local=True)
def download(app: App) -> None:
    _prepare_for_a_model(app)
    if not app.desk.embedding.model:
        app.desk.embedding.load(download=True)


@command(
    "Use an embedding model in a folder", "One with tokenizer.json and an .onnx file", local=True
)
def model_folder(app: App) -> None:
    _prepare_for_a_model(app)
    app.ask(Ask("The model's folder", paths=True), lambda path: app.desk.embedding.load(Path(path)))


def _turn(app: App, view: str, choice: str, value: str) -> None:
    workspace = app.playground.workspace
    workspace.view = view
    workspace.choices[choice] = "" if workspace.choices.get(choice) == value else value


def _prepare_for_a_model(app: App) -> None:
    workspace = app.playground.workspace
    if workspace.view != "Map":
        workspace.view = "Meaning"
    if not app.desk.embedding.is_installed:
        raise InputError(f"That needs an extra: {GET_THE_EXTRA}")
