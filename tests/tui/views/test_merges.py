from tests.tui.user import playing

LOWER = " ".join(["low"] * 5 + ["lowest"] * 2 + ["newer"] * 6 + ["wider"] * 3 + ["new"] * 2)


async def test_a_newcomer_gets_from_an_unknown_word_to_its_pieces_with_one_key():
    async with playing() as user:
        await user.command("View: Pieces")
        user.sees("‹rug› 1 6 3 4 1 0", "numbers")
        await user.press("f5")
        assert user.vocabulary == [*"acdeghmnorstu"]
        user.sees("t·h·e d·o·g s·a·t o·n t·h·e r·u·g", "numbers")
        user.sees(
            "a + t → at 4", "numbers"
        )  # "he" and "th" are 4 too, and come later by code point
        assert not user.marked("sentences", "red")
        await user.press("ctrl+z")
        assert user.vocabulary == ["the", "cat", "sat", "on", "mat", "dog"]
        assert user.app.playground.workspace.settings.tokenizer == "words"


async def test_the_joins_are_the_textbooks_and_undo_parts_the_last(write):
    async with playing(write("t.txt", LOWER + "\n")) as user:
        await user.command("View: Merges")
        await user.burst(*["f5"] * 7)
        assert user.vocabulary[-6:] == ["er", "ew", "new", "lo", "low", "newer"]
        await user.burst("ctrl+end", *"lower")
        user.sees("low·er", "numbers")
        await user.burst("ctrl+z", "ctrl+z", "ctrl+z", "ctrl+home")
        assert user.vocabulary[-1] == "lo"
        user.sees("lo + w → low 7", "numbers")


async def test_keys_that_outrun_the_counting_of_a_long_text_each_join_a_pair(write):
    async with playing(write("t.txt", f"{LOWER}\n" * 300)) as user:
        await user.command("Start byte-pair encoding")
        await user.burst(*["f5"] * 6)
        assert user.vocabulary[-7:] == ["w", "er", "ew", "new", "lo", "low", "newer"]
        user.sees("er → der 900", "numbers")


async def test_typing_an_entry_joins_its_letters_and_the_switch_rows_follow(write):
    async with playing(write("t.txt", "cat")) as user:
        await user.command("Start byte-pair encoding")
        user.sees("c·a·t", "numbers")
        await user.burst("shift+tab", "ctrl+end", *"at")
        user.sees("c·at", "numbers")
        await user.command("View: One-hot")
        user.sees("sum = bag of words 0 1 0 1", "numbers")


async def test_enter_joins_the_selected_pair_rather_than_the_first(write):
    async with playing(write("t.txt", "cat")) as user:
        await user.command("Start byte-pair encoding")
        await user.burst("tab", "down", "enter")
        assert user.vocabulary == ["a", "c", "t", "ca"]
        await user.burst("f5", "f5")
        user.sees("No pair is left to join", "status")


async def test_letters_without_a_slot_are_pointed_out_and_added():
    async with playing() as user:
        await user.command("Tokenizer: bpe")
        await user.command("View: Merges")
        user.sees("No slot yet for 12 letters", "numbers")  # n is always part of "on"
        await user.press("ctrl+r")
        assert user.vocabulary[6:] == [*"thecasmdogru"]
        user.sees("18 entries", "numbers")
