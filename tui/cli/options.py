"""Options that mean the same in every command, made from the settings' own declarations."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from functools import wraps
from typing import Any

import click

from encoders import InputError, Settings
from encoders.files.reading import UNITS, Reading
from encoders.files.stop_lists import read_stop_words
from encoders.settings import DEFAULTS, OPTIONS, title
from tui.cli.document import Document, fetch_tokenizer, open_document

Command = Callable[..., None]

PATH = click.Path(readable=False)  # so that the shell completes it; the readers do the checking
_METAVARS = {
    "pattern": "REGEX",
    "stop_words": "basic|sklearn|FILE",
    "stem": "LANGUAGE",
    "ngrams": "1-2",
    "max_share": "0.9",
}
_COLUMN = "NAME|NUMBER"
_READING = [
    click.option("--column", metavar=_COLUMN, help="Read a table; this column holds the text."),
    click.option("--label", metavar=_COLUMN, help="The column of labels."),
    click.option("--id", metavar=_COLUMN, help="The column of IDs, to carry into results."),
    click.option("--no-header", is_flag=True, help="The table's first row is data."),
    click.option("--encoding", metavar="NAME", default="utf-8", help="If the text is not UTF-8."),
    click.option(
        "--unit",
        type=click.Choice(UNITS, False),
        help="What one text is. Default: a line, or a file in a folder.",
    ),
]

vocab_option = click.option(
    "--vocab",
    type=PATH,
    metavar="FILE",
    help="Use this vocabulary, instead of learning one. A workspace brings its settings too.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Write JSON.")
weighting_option = click.option(
    "--as",
    "weighting",
    type=click.Choice(OPTIONS["weighting"].offers, False),
    help="What a cell holds. Default: counts, or what a workspace says.",
)


@dataclass(frozen=True)
class Shared:
    given: dict[str, Any]  # the settings that were named on the command line
    reading: Reading
    stop_file: str | None

    def open(self, file: str | None, vocab: str | None, weighting: str | None = None) -> Document:
        """Naming a TF-IDF formula asks for TF-IDF, unless another weighting is named too."""
        weighting = weighting or ("tfidf" if "tfidf" in self.given else None)
        given = self.given | ({"weighting": weighting} if weighting else {})
        return open_document(file, vocab, given, self.reading)

    def inputs(self, *paths: str | None) -> list[str]:
        """The files that no output may replace."""
        return [path for path in (*paths, self.stop_file) if path]


def shared_options(*groups: str) -> Callable[[Command], Command]:
    """Add options, by group or by name. The command gets one `Shared` as its first argument."""
    names = [name for name, option in OPTIONS.items() if {name, option.group} & set(groups)]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def gather(**values: Any) -> None:
            reading = Reading(
                **{f.name: values.pop(f.name) for f in fields(Reading) if f.name in values}
            )
            typed = {name: value for name in names if (value := values.pop(name)) is not None}
            given = {name: _value(name, text) for name, text in typed.items()}
            fetch_tokenizer(given.get("tokenizer", ""))  # here, so that the playground has it too
            from_file = isinstance(given.get("stop_words"), tuple)
            command(Shared(given, reading, typed["stop_words"] if from_file else None), **values)

        options = [_option(name) for name in names] + (_READING if "reading" in groups else [])
        decorated: Command = gather
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate


def refuse_paths(texts: Iterable[str], cure: str) -> None:
    """A text that is the name of a file could mean either."""
    for text in texts:
        if any(map(str.isalnum, text)) and os.path.lexists(text):
            raise InputError(
                f'"{text}" names a file or folder. To read it, {cure}. To mean the name itself, '
                f'add a space: "{text} "'
            )


def _option(name: str) -> Callable[[Command], Command]:
    option, flag = OPTIONS[name], f"--{title(name)}"
    if option.is_flag:
        return click.option(f"{flag}/--no-{title(name)}", default=None, help=option.help)
    metavar = _METAVARS.get(name, "N" if option.expects else "|".join(option.offers))

    def complete(context: object, parameter: object, typed: str) -> list[str]:
        return [offer for offer in option.offers if offer.startswith(typed)]

    help_ = f"{option.help} Default: {DEFAULTS.shown(name)}."
    return click.option(flag, metavar=metavar, help=help_, shell_complete=complete)


def _value(name: str, typed: str | bool) -> Any:
    if isinstance(typed, bool):
        return typed
    value: Any = read_stop_words(typed) if name == "stop_words" else OPTIONS[name].read(typed)
    try:
        Settings(**{name: value})
    except InputError as error:
        raise InputError(f"--{error}") from None
    return value
