"""Commands that help: the help screen and the palette."""

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from tui.commands.command import App, Command, command
from tui.terminal.keys import for_this_host, name_of
from tui.widgets.dialogs import Page
from tui.widgets.palette import Offer, Palette

_INTRODUCTION = """\
Type words in Vocabulary and sentences in Sentences. Numbers shows each word as a row of \
switches (one-hot), and their sum (the bag of words).

F2 finds any command by name, and an underlined key can be clicked. So a key that your terminal \
or browser keeps for itself is no loss.

In Vocabulary, ! marks an entry that cannot match, = a repeat and + a phrase. In Sentences, \
an unknown word is underlined. In Numbers, arrows select, Enter jumps to the word, and a \
digit picks a tab, and then its next page.

In the editors, Shift selects, Ctrl+Left and Ctrl+Right jump a word, and Ctrl+Home and Ctrl+End \
go to the ends. Alt+Backspace deletes a word; Ctrl+U and Ctrl+K, to either end of the line.
"""


def _keys_of(wanted: Command, app: App) -> str:
    """Less those that a later command has taken for now, as a lesson's do."""
    if not wanted.keys:
        return ""
    commands = [each for section in app.sections.values() for each in section]
    later = commands[commands.index(wanted) + 1 :]
    taken = {key for each in later if not each.views for key in each.keys}
    return ", ".join(dict.fromkeys(name_of(key) for key in wanted.keys if key not in taken))


@command("Help", "Every command and its key", "f1", "Help", keywords="keys shortcuts manual")
def show_help(app: App) -> None:
    parts: list[RenderableType] = [Text(for_this_host(_INTRODUCTION.rstrip()))]
    widest = max(len(each.title) for part in app.sections.values() for each in part if each.keys)
    for section, commands in app.sections.items():
        keys = {each: _keys_of(each, app) for each in commands}
        table = Table.grid(Column(width=13), Column(width=widest), Column(), padding=(0, 1))
        for each in filter(keys.get, commands):
            table.add_row(Text(keys[each], "cyan"), Text(each.title), Text(each.help, "dim"))
        parts += [Text(f"\n{section}", "bold"), table]
        if others := [each.title for each in commands if not keys[each]]:
            parts.append(Text(f"Under F2: {' · '.join(others)}"))
    app.ask(Page("Help", Group(*parts)))


@command("Commands", "", "f2 ctrl+p", "Commands")
def palette(app: App) -> None:
    commands = [each for section in app.sections.values() for each in section if each.help]
    commands.sort(key=lambda each: app.playground.workspace.view not in each.views)  # own first
    offers = [Offer(each.title, each.keywords, each.help, _keys_of(each, app)) for each in commands]
    app.ask(Palette(offers), lambda at: commands[at].run(app))
