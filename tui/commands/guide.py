"""Commands that help: the help screen and the palette."""

from rich.console import Group
from rich.table import Table
from rich.text import Text

from tui.commands.command import App, command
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
    table = Table.grid(padding=(0, 2))
    for section, commands in app.sections.items():
        table.add_row()
        table.add_row("", Text(section, "bold"))
        for each in commands:
            table.add_row(Text(each.key_names, "cyan"), Text(each.title), Text(each.help, "dim"))
    app.ask(Page("Help", Group(Text(_INTRODUCTION.rstrip()), table)))


@command("Commands", "", "ctrl+p f2")
def palette(app: App) -> None:
    app.action_command_palette()
