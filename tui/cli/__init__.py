"""The `hotbag` command. Only the playground imports Textual, so the rest starts quickly."""

import gc
import io
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

import click

from encoders import InputError
from tui.cli.output import tell

_COMMANDS = {
    "tour": "playground",
    "encode": "encode",
    "vocab": "encode",
    "why": "why",
    "compare": "compare",
    "classify": "classify",
}


def command_named(name: str) -> click.Command:
    command: click.Command = getattr(import_module(f"tui.cli.{_COMMANDS[name]}"), name)
    return command


class WithSubcommands(click.Command):
    """The playground's own help, with the other commands listed under it."""

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands (hotbag COMMAND --help tells more)"):
            formatter.write_dl([(n, command_named(n).get_short_help_str(65)) for n in _COMMANDS])


def main() -> NoReturn:
    _spare_needless_work()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", write_through=False)
    status = 2
    try:
        status = _run(sys.argv[1:])
        sys.stdout.flush()
    except InputError as error:
        tell(str(error))
    except BrokenPipeError:  # the reader has seen enough
        status = 0
    except OSError as error:
        tell(f"cannot write the output: {error.strerror}")
        status = 2
    except KeyboardInterrupt:
        status = 128 + signal.SIGINT
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    os._exit(status)  # all is written; do not wait for background work, or to free a large text


def _run(words: list[str]) -> int:
    name = "hotbag"
    if words and words[0] in _COMMANDS:
        name += f" {words[0]}"
        command = command_named(words.pop(0))
    else:
        from tui.cli.playground import playground as command
    try:
        with command.make_context(name, words) as context:
            command.invoke(context)
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.UsageError as error:
        raise InputError(f"{error.format_message()} (see {name} --help)") from None
    return 0


def _spare_needless_work() -> None:
    gc.set_threshold(50_000, 10, 100)  # we make many objects and few cycles
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy would start a thread for each core
