"""`hotbag` and `hotbag tour`."""

import os
from dataclasses import replace
from typing import TYPE_CHECKING

import click

from encoders import InputError
from encoders.files.reading import WhichColumn
from tui.cli.options import Shared, shared_options, vocab_option
from tui.terminal.abilities import Abilities, abilities, require_terminal

if TYPE_CHECKING:
    from tui.app import HotbagApp
    from tui.storage.drafts import Start

ascii_option = click.option("--ascii", "ascii_only", is_flag=True, help="Draw with ASCII alone.")
no_save_option = click.option("--no-save", is_flag=True, help="Write nothing to the state folder.")


@click.command()
@click.argument("file", required=False)
@vocab_option
@click.option("--fresh", is_flag=True, help="Start anew. Earlier work is kept.")
@no_save_option
@ascii_option
@click.version_option(package_name="hotbag", message="hotbag %(version)s")
@shared_options("analysis", "learning", "weights", "classifier", "meaning", "reading")
def playground(
    shared: Shared,
    file: str | None,
    vocab: str | None,
    fresh: bool,
    no_save: bool,
    ascii_only: bool,
) -> None:
    """A playground that shows how text becomes numbers.

    FILE is a text, a table, a folder or a .hotbag workspace. With none, it goes on with what was
    last on screen.
    """
    from encoders.files.workspaces import Files
    from tui.storage.drafts import Start

    if "-" in (file, vocab):
        raise InputError("the playground reads its keys from standard input, so name a file")
    files = Files(file, vocab, shared.reading) if file else Files(vocab=vocab)
    play(Start(files, shared.given, fresh, not no_save), ascii_only)


@click.command()
@no_save_option
@ascii_option
def tour(no_save: bool, ascii_only: bool) -> None:
    """Take the guided tour, from word IDs to embeddings."""
    from tui.storage.drafts import Start

    play(Start(saves=not no_save), ascii_only, with_tour=True)


def play(start: "Start", ascii_only: bool, with_tour: bool = False) -> None:
    from tui.storage.drafts import Start
    from tui.storage.opening import open_session

    # A file that does not open is named first, even where there is no terminal.
    has_terminal = os.isatty(0) and os.isatty(1)
    start = replace(start, saves=start.saves and has_terminal)
    question = None
    if not start.names_a_file:
        require_terminal()
    try:
        session = open_session(start)
    except WhichColumn:
        if not has_terminal:
            raise
        session, question = open_session(Start(fresh=True, saves=start.saves)), start
    require_terminal()

    from tui.app import HotbagApp
    from tui.cli.running import run
    from tui.commands import files, lessons

    app = HotbagApp(session, abilities(ascii_only), start.saves)
    if with_tour:
        app.first_action = lessons.tour.run
    elif question:
        asks_for_labels = question.files.reading.label is None
        app.first_action = lambda app: files.switch_to(app, question, asks_for_labels)
    raise click.exceptions.Exit(run(app))


def guest_app(file: str | None, able: Abilities) -> "HotbagApp":
    """The playground for a visitor in a browser, on a copy of a file."""
    from tui.app import HotbagApp
    from tui.storage.opening import guest_session

    return HotbagApp(guest_session(file), able, saves=False, is_guest=True)
