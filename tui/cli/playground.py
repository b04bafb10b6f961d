"""`hotbag` and `hotbag tour`."""

import os

import click

from encoders import InputError
from encoders.files.sentences import WhichColumn
from tui.cli import WithSubcommands
from tui.cli.options import Shared, shared_options, vocab_option
from tui.terminal.abilities import abilities, require_terminal

_ascii_option = click.option("--ascii", "ascii_only", is_flag=True, help="Draw with ASCII alone.")
_no_save_option = click.option("--no-save", is_flag=True, help="Write nothing to the state folder.")


@click.command(cls=WithSubcommands)
@click.argument("file", required=False)
@vocab_option
@click.option("--fresh", is_flag=True, help="Start anew. Earlier work is kept.")
@_no_save_option
@_ascii_option
@click.version_option(package_name="hotbag", message="hotbag %(version)s")
@shared_options("analysis", "learning", "weights", "reading")
def playground(
    shared: Shared,
    file: str | None,
    vocab: str | None,
    fresh: bool,
    no_save: bool,
    ascii_only: bool,
) -> None:
    """A playground that shows how text becomes numbers.

    FILE is a text, a table (CSV, TSV, JSON Lines) or a .hotbag lesson.
    """
    _play(shared, file, vocab, fresh, no_save, ascii_only)


@click.command()
@_no_save_option
@_ascii_option
@shared_options()
def tour(shared: Shared, no_save: bool, ascii_only: bool) -> None:
    """Take the guided tour, from word IDs to embeddings."""
    _play(shared, None, None, False, no_save, ascii_only, with_tour=True)


def _play(
    shared: Shared,
    file: str | None,
    vocab: str | None,
    fresh: bool,
    no_save: bool,
    ascii_only: bool,
    with_tour: bool = False,
) -> None:
    from tui.storage.format import Arguments
    from tui.storage.opening import Start, open_session

    if "-" in (file, vocab):
        raise InputError("the playground reads its keys from standard input, so name a file")
    has_terminal = os.isatty(0) and os.isatty(1)
    if not (file or vocab):
        require_terminal()
    start = Start(
        Arguments(file, vocab, shared.reading), shared.given, fresh, has_terminal and not no_save
    )
    question = None
    try:
        session = open_session(start)
    except WhichColumn:
        if not has_terminal:
            raise
        session, question = open_session(Start(Arguments(), fresh=True, saves=start.saves)), start
    require_terminal()

    from tui.app import HotbagApp
    from tui.cli.running import run
    from tui.commands import lessons
    from tui.commands.files import switch_to

    app = HotbagApp(session, abilities(ascii_only), start.saves)
    if with_tour:
        app.first_action = lessons.tour.run
    elif question:
        app.first_action = lambda app: switch_to(app, question)
    raise click.exceptions.Exit(run(app))
