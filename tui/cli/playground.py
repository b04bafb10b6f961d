"""`hotbag` itself: the playground."""

import gc
import os
from typing import TYPE_CHECKING, NoReturn

import click

from encoders import InputError
from encoders.files.reading import WhichColumn
from tui.cli.options import Shared, shared_options, vocab_option
from tui.terminal.abilities import Abilities, abilities, require_terminal

if TYPE_CHECKING:
    from tui.app import HotbagApp
    from tui.storage.drafts import Start
    from tui.storage.session import Session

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
    from tui.storage.opening import open_session

    if "-" in (file, vocab):
        raise InputError("the playground reads its keys from standard input, so name a file")
    if file and file.lower().endswith(".toml"):
        raise InputError(f"to play a lesson, use: hotbag lesson {file}")
    files = Files(file, vocab, shared.reading) if file else Files(vocab=vocab)
    # A file that does not open is named first, even where there is no terminal.
    has_terminal = os.isatty(0) and os.isatty(1)
    start = Start(files, shared.given, fresh, has_terminal and not no_save)
    if not start.names_a_file:
        require_terminal()
    try:
        session, question = open_session(start), None
    except WhichColumn:
        if not has_terminal:
            raise
        session, question = open_session(Start(fresh=True, saves=start.saves)), start
    require_terminal()
    play(session, start.saves, ascii_only, question)


def play(
    session: Session, saves: bool, ascii_only: bool, question: Start | None = None
) -> NoReturn:
    """`question` is a start that has to ask something before it can open."""
    gc.disable()  # until `run`: loading Textual makes many objects and no garbage
    from tui.app import HotbagApp
    from tui.cli.running import run
    from tui.commands.files import switch_to

    app = HotbagApp(session, abilities(ascii_only), saves)
    if question:
        asks_for_labels = question.files.reading.label is None
        app.first_action = lambda app: switch_to(app, question, asks_for_labels)
    raise click.exceptions.Exit(run(app))


def guest_app(file: str | None, able: Abilities) -> HotbagApp:
    """The playground for a visitor in a browser, on a copy of a file or of a lesson."""
    from tui.app import HotbagApp
    from tui.lessons.library import find_lesson, open_lesson
    from tui.storage.opening import guest_session

    if file and file.lower().endswith(".toml"):
        session = open_lesson(find_lesson(file), saves=False, fresh=True)
    else:
        session = guest_session(file)
    return HotbagApp(session, able, saves=False, is_guest=True)
