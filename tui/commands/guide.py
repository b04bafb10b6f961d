"""Commands that help: the help screen, the palette, the tour, and the way out."""

from collections.abc import Callable

from rich.console import Group
from rich.table import Table
from rich.text import Text

from tui.commands.command import App, Command, command
from tui.lessons.tour import Tour
from tui.widgets.dialogs import Page

_INTRODUCTION = """\
Type words in Vocabulary and sentences in Sentences. Numbers shows each word as a row of \
switches (one-hot), and their sum (the bag of words).

Ctrl+P or F2 finds any command by name, so a key that your terminal keeps for itself is no loss.

In Vocabulary, ! marks an entry that cannot match, = a repeat and + a phrase. In Sentences, \
an unknown word is underlined. In Numbers, arrows select, Enter jumps to the word, and the \
digits 1 to 8 pick a view.

In the editors, Shift selects, Ctrl+Left and Ctrl+Right jump a word, and Ctrl+Home and Ctrl+End \
go to the ends. Ctrl+W deletes a word; Ctrl+U and Ctrl+K, to the start and the end of the line.
"""


@command("Help", "Every command and its key", "f1", "Help")
def show_help(app: App) -> None:
    from tui.commands import SECTIONS

    table = Table.grid(padding=(0, 2))
    for section, commands in SECTIONS.items():
        table.add_row()
        table.add_row("", Text(section, "bold"))
        for each in commands:
            table.add_row(Text(each.key_names, "cyan"), Text(each.title), Text(each.help, "dim"))
    app.push_screen(Page("Help", Group(Text(_INTRODUCTION.rstrip()), table)))


@command("Commands", "", "ctrl+p f2")
def palette(app: App) -> None:
    app.action_command_palette()


@command("Take the tour", "Eight short steps, from word IDs to embeddings")
def tour(app: App) -> None:
    Tour.begin(app)


@command("Quit", "Your work is kept for next time", "ctrl+q", "Quit")
def quit_(app: App) -> None:
    app.exit()


def _in_tour(title: str, run: Callable[[Tour], None], key: str) -> Command:
    def if_touring(app: App) -> None:
        if app.tour:
            run(app.tour)

    return Command(title, "In the tour", if_touring, (key,), when=lambda app: app.tour is not None)


MORE = [_in_tour("Next step", Tour.go_on, "ctrl+o"), _in_tour("Leave", Tour.leave, "escape")]
