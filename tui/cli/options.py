"""Options that mean the same in every command, made from the settings' own declarations."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import wraps
from typing import Any

import click

from encoders import InputError, Settings, Vocabulary
from encoders.files.sentences import Reading
from encoders.files.vocabularies import read_vocabulary
from encoders.settings import DEFAULTS, OPTIONS, title

Command = Callable[..., None]

_METAVARS = {
    "stop_words": "basic|sklearn|FILE",
    "stem": "LANGUAGE",
    "ngrams": "1-2",
    "max_share": "0.9",
}
_COLUMN = "NAME|NUMBER"
_READING = [
    click.option("--column", metavar=_COLUMN, help="Read a table; this column holds the text."),
    click.option("--label", metavar=_COLUMN, help="The column of labels."),
    click.option("--id", metavar=_COLUMN, help="The column of IDs, to carry into exports."),
    click.option("--no-header", is_flag=True, help="The table's first row is data."),
    click.option("--encoding", metavar="NAME", default="utf-8", help="If files are not UTF-8."),
]

vocab_option = click.option(
    "--vocab", metavar="FILE", help="Use this vocabulary, instead of learning one."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Write JSON.")


@dataclass(frozen=True)
class Shared:
    given: dict[str, Any]  # the settings that were named on the command line
    reading: Reading
    stop_file: str | None

    @property
    def settings(self) -> Settings:
        return Settings(**self.given)

    def vocabulary(self, path: str | None) -> Vocabulary | None:
        if path is None:
            return None
        return Vocabulary(read_vocabulary(path, self.reading.encoding), self.settings)


def shared_options(*groups: str) -> Callable[[Command], Command]:
    """Add these groups of options. The command gets them as one `Shared`, its first argument."""
    names = [name for name, option in OPTIONS.items() if option.group in groups]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def gather(**values: Any) -> None:
            reading = Reading(
                **{f.name: values.pop(f.name) for f in fields(Reading) if f.name in values}
            )
            typed = {name: value for name in names if (value := values.pop(name)) is not None}
            given = {name: _value(name, text, reading.encoding) for name, text in typed.items()}
            from_file = isinstance(given.get("stop_words"), tuple)
            command(Shared(given, reading, typed["stop_words"] if from_file else None), **values)

        options = [_option(name) for name in names] + (_READING if "reading" in groups else [])
        decorated: Command = gather
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate


def _option(name: str) -> Callable[[Command], Command]:
    option = OPTIONS[name]
    if option.is_flag:
        return click.option(f"--{title(name)}", flag_value="on", default=None, help=option.help)
    metavar = _METAVARS.get(name, "N" if option.expects else "|".join(option.offers))
    help_ = f"{option.help} Default: {DEFAULTS.shown(name)}."
    return click.option(f"--{title(name)}", metavar=metavar, help=help_)


def _value(name: str, typed: str, encoding: str) -> Any:
    if name == "stop_words" and typed.lower() not in OPTIONS[name].offers:
        return tuple(read_vocabulary(typed, encoding))
    value = OPTIONS[name].read(typed)
    try:
        Settings(**{name: value})
    except InputError as error:
        raise InputError(f"--{error}") from None
    return value
