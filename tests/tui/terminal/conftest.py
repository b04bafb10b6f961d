import pytest

from tests.installed import HOTBAG
from tests.tui.terminal.terminal import Terminal


@pytest.fixture
def start():
    """Start the installed command in a pty, and wait for its first screen."""
    terminals = []

    def start(*arguments, command=(HOTBAG,), shows="sum = bag", **options):
        terminals.append(Terminal([*command, *arguments], **options))
        terminals[-1].wait_for(shows)
        return terminals[-1]

    yield start
    for terminal in terminals:
        terminal.close()
