"""The `hotbag` command. Only the playground imports Textual, so the rest starts quickly."""

import gc
import io
import os
import signal
import sys
from contextlib import suppress
from difflib import get_close_matches
from pkgutil import resolve_name
from typing import Any, NoReturn

import click
from click.shell_completion import CompletionItem

from encoders import InputError
from tui.cli.output import tell

_PLAYGROUND = ""  # the command that needs no name
_COMMANDS = {
    _PLAYGROUND: "playground:playground",
    "tour": "lessons:tour",
    "lesson": "lessons:lesson",
    "check": "lessons:check",
    "encode": "encode:encode",
    "vocab": "vocab:vocab",
    "tokens": "tokens:tokens",
    "why": "why:why",
    "compare": "compare:compare",
    "search": "search:search",
    "classify": "classify:classify",
    "fit": "fit:fit",
    "embed": "embed:embed",
    "serve": "serve:serve",
}
_HELP = ["-h", "--help"]
_ENDINGS = ("SIGINT", "SIGTERM", "SIGHUP")


class Hotbag(click.Group):
    """Imports a command when it is called for. Whatever names none is for the playground."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in _COMMANDS if name != _PLAYGROUND]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        command: click.Command = resolve_name(f"tui.cli.{_COMMANDS[cmd_name]}")
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args and ctx.resilient_parsing:  # the shell is completing the first word
            return args
        if not args or args[0] not in [*self.list_commands(ctx), *_HELP]:
            if args and not ctx.resilient_parsing:
                self._refuse_misspelling(ctx, args[0])
            args = [_PLAYGROUND, *args]
        return super().parse_args(ctx, args)

    def _refuse_misspelling(self, ctx: click.Context, word: str) -> None:
        meant = get_close_matches(word.lower(), self.list_commands(ctx), n=1, cutoff=0.7)
        if meant and word.isalpha() and not os.path.lexists(word):
            ctx.fail(f'there is no command or file "{word}". Did you mean {meant[0]}?')

    def format_help(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        self.get_command(ctx, _PLAYGROUND).format_help(ctx, formatter)
        self.format_commands(ctx, formatter)
        formatter.write("\nhotbag COMMAND --help tells more.\n")

    def shell_complete(self, ctx: click.Context, incomplete: str) -> list[CompletionItem]:
        if incomplete.startswith("-"):
            return self.get_command(ctx, _PLAYGROUND).shell_complete(ctx, incomplete)
        return super().shell_complete(ctx, incomplete) or [CompletionItem(incomplete, "file")]

    def invoke(self, ctx: click.Context) -> Any:
        with suppress(BrokenPipeError):  # the reader has seen enough, which is no failure
            super().invoke(ctx)


hotbag = Hotbag("hotbag", context_settings={"help_option_names": _HELP})


def main() -> NoReturn:
    _spare_needless_work()
    _unwind_on_signals()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", write_through=False)
    status = 2
    try:
        status = hotbag.main(prog_name="hotbag", standalone_mode=False) or 0
        with suppress(BrokenPipeError):
            sys.stdout.flush()
    except click.UsageError as error:
        command = error.ctx.command_path.strip() if error.ctx else "hotbag"
        tell(f"{error.format_message()} (see {command} --help)")
    except InputError as error:
        tell(str(error))
    except OSError as error:
        tell(f"cannot write the output: {error.strerror}")
        status = 2
    except SystemExit as ending:
        status = int(ending.code or 0)
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    os._exit(status)  # all is written; do not wait for background work, or to free a large text


def _unwind_on_signals() -> None:
    """End through every `finally`, so that no half-written file stays behind."""
    known = [number for number in signal.Signals if number.name in _ENDINGS]
    heeded = [number for number in known if signal.getsignal(number) != signal.SIG_IGN]  # nohup

    def end(number: int, frame: object) -> None:
        for each in heeded:  # a hang-up often comes twice, and must not cut the tidying short
            signal.signal(each, signal.SIG_IGN if each.name == "SIGHUP" else signal.SIG_DFL)
        sys.exit(128 + number)

    for number in heeded:
        signal.signal(number, end)


def _spare_needless_work() -> None:
    gc.set_threshold(50_000, 10, 100)  # we make many objects and few cycles
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # NumPy would start a thread for each core
