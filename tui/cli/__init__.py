"""The `hotbag` command. Only the playground imports Textual, so the rest starts quickly."""

import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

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


def main() -> None:
    # OpenBLAS starts a thread for each core when NumPy loads, and nothing here needs them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    stdout: Any = sys.stdout
    if stdout:
        stdout.reconfigure(encoding="utf-8", errors="replace")
    words, name = sys.argv[1:], "hotbag"
    if words and words[0] in _COMMANDS:
        name += f" {words[0]}"
        command = command_named(words.pop(0))
    else:
        from tui.cli.playground import playground as command
    try:
        with command.make_context(name, words) as context:
            command.invoke(context)
        sys.stdout.flush()
    except click.exceptions.Exit as done:
        sys.exit(done.exit_code)
    except click.UsageError as error:
        _fail(f"{error.format_message()} (see {name} --help)")
    except InputError as error:
        _fail(str(error))
    except BrokenPipeError:  # the reader has seen enough
        os._exit(0)
    except OSError as error:
        _fail(f"cannot write the output: {error.strerror}")
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


def _fail(message: str) -> None:
    tell(message)
    with suppress(OSError):
        sys.stdout.flush()
    os._exit(2)  # a normal exit would flush a full disk again, and print a traceback
