"""`hotbag serve`. Run as a module, this is the process of one visitor."""

import os
import sys
from importlib.util import find_spec
from pathlib import Path

import click

from encoders import InputError
from tui.cli.output import tell
from tui.terminal.abilities import Abilities


@click.command()
@click.argument("file", required=False)
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    help="The address to listen on. 0.0.0.0 lets in everyone who can reach this machine.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65_535),
    default=8000,
    show_default=True,
    metavar="N",
    help="0 takes any free one.",
)
@click.option(
    "--visitors",
    type=click.IntRange(1),
    default=40,
    show_default=True,
    metavar="N",
    help="The most at one time. Each has a process.",
)
def serve(file: str | None, host: str, port: int, visitors: int) -> None:
    """Give a class the playground in a browser.

    Each visitor gets a copy of FILE, and no way to this machine's files.
    """
    if not find_spec("textual_serve"):
        raise InputError('serve needs an extra: run pip install ".[web]" in hotbag\'s folder')
    if not host.strip():  # to a socket, that would mean every address
        raise InputError("--host is empty. To let other machines in, say --host 0.0.0.0")
    if file and (file == "-" or Path(file).is_fifo()):
        raise InputError("each visitor reads FILE anew, so name a file, not a pipe")
    from tui.cli.playground import guest_app
    from tui.terminal.server import Server

    guest_app(file, Abilities())  # a file that does not open is refused now, and not at each visit
    guest = [sys.executable, "-m", __name__, *([str(Path(file).absolute())] if file else [])]
    Server(guest, host, visitors).run(port, tell)


def _visit(file: str | None = None) -> int:
    from tui.cli.playground import guest_app
    from tui.cli.running import run

    try:
        return run(guest_app(file, Abilities()))
    except InputError as error:
        tell(str(error))
        return 2


if __name__ == "__main__":
    os._exit(_visit(*sys.argv[1:]))  # without waiting for background work
