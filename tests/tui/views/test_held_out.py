import json

from tests.tui.user import playing
from tui.model.trial import trial

# Whichever rows are held out, one "ham" of the two is a copy, and both "odd" are called "ham".
LINES = ["ham | see you"] * 20 + ["spam | win now"] * 10 + [f"odd | see you{n}" for n in range(5)]


async def test_the_table_counts_verdicts_and_its_cells_open_the_texts(write):
    async with playing(write("t.txt", "\n".join(LINES)), label="on") as user:
        await user.command("View: Test")
        user.sees("85.71% right (6 of 7)", "numbers")
        user.sees("ham 4 0 0 80.0% 100.0% 88.9% odd 1 0 0 - 0.0% 0.0%", "numbers")
        user.sees("6 of the 7 have an exact copy in training", "numbers")
        await user.burst("tab", "down", "enter")
        user.sees('1 of "odd", said to be "ham"', "numbers")
        await user.press("escape")
        user.sees('1 text of "odd" got the verdict "ham"', "status")
        await user.burst("enter", "enter")
        assert user.app.playground.workspace.sentences.line.startswith("odd")


async def test_a_mistake_is_still_found_after_a_line_is_put_above_it(write):
    async with playing(write("t.txt", "\n".join(["", "x", *LINES])), label="on") as user:
        await user.command("View: Test")
        await user.burst("ctrl+home", "enter")
        [line] = trial(user.app.playground.scene()).mistakes
        assert user.sentences[line].startswith("odd")


async def test_a_learned_vocabulary_takes_no_word_from_the_held_out_texts(write):
    async with playing(write("t.txt", "\n".join(LINES)), label="on") as user:
        await user.command("View: Test")
        found = trial(user.app.playground.scene())
        [line] = found.mistakes
        own_word = user.sentences[line].split()[-1]
        assert (own_word in user.vocabulary, own_word in found.columns.known) == (True, False)


async def test_too_few_examples_are_said_to_be_so(write):
    async with playing(write("t.txt", "a | x\nb | y"), label="on") as user:
        await user.command("View: Test")
        user.sees("Too few examples", "numbers")


async def test_the_numbers_are_the_commands(hotbag, sms):
    options = ["--column", "text", "--label", "label", "--min-docs", "2", "--holdout", "0.2"]
    expected = json.loads(hotbag("classify", sms, *options, "--json").stdout)
    async with playing(sms, column="text", label="label") as user:
        await user.command("Setting: min-docs")
        await user.press("right", "escape")
        await user.command("View: Test")
        user.sees("133 of the 1,114 have an exact copy", "numbers")
        table = trial(user.app.playground.scene()).table
        counts = {a: {b: table.counts[a, b] for b in table.labels} for a in table.labels}
        assert counts == expected["confusion"]
