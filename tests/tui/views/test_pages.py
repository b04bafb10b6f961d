from tests.tui.user import playing
from tui.lessons.tour import STEPS

CHINA = """china | Chinese Beijing Chinese
China | Chinese Chinese Shanghai
china|Chinese Macao
other | Tokyo Japan Chinese
"""


async def test_the_table_shows_counts_binary_and_the_working_of_tf_idf(write):
    async with playing(write("t.txt", "red cat cat\nred dog")) as user:
        await user.press("ctrl+l")
        user.sees("red cat cat 2 0 1 2 red dog 0 1 1 total 2 1 2", "numbers")
        await user.press("f8")
        user.sees("red cat cat 1 0 1 2 red dog 0 1 1 total 1 1 2", "numbers")
        await user.press("f8", "tab", "home")
        user.sees("[0.942] 0 0.335", "numbers")
        user.sees("2 × (ln((1+2)/(1+1)) + 1) = 2.8109, / row length 2.9835 = 0.94216", "status")


async def test_shuffling_changes_the_claims_of_ids_but_no_one_hot_distance():
    async with playing() as user:
        await user.command("four switches")
        await user.command("View: IDs")
        user.sees("IDs 1 2 3 4", "numbers")
        user.sees("run is 4 times cat")
        user.sees("dog lies halfway between cat and apple")
        user.sees("cat 0 1 2 cat 0 √2 √2", "numbers")
        before = user.pane("numbers")
        await user.press("f5")
        assert user.pane("numbers") != before
        user.sees("0 √2 √2", "numbers")


async def test_word_pairs_pull_two_equal_bags_apart():
    async with playing() as user:
        await user.command("word order")
        user.sees("(1×1 + 1×1 + 1×1) / (1.732 × 1.732) = 1")
        user.sees("order is gone")
        await user.press("f4")
        user.sees("= 0.6")


async def test_a_pinned_sentence_stays_while_others_are_typed():
    async with playing(size=(120, 40)) as user:
        await user.burst("ctrl+home", "tab", "5", "f5", "shift+tab", "ctrl+end", *"zebra")
        user.sees("A pinned The cat sat on the mat.")
        user.sees("cosine undefined")
        await user.type(" dog")
        user.sees("0.378 2 The dog sat")  # 1 / √7
        user.sees("every pair")


async def test_an_unlabelled_line_gets_a_live_verdict(write):
    async with playing(write("t.txt", CHINA), label="on") as user:
        assert "china" not in user.vocabulary
        await user.burst("ctrl+end", "tab", "6", "shift+tab", *"zebra")
        user.sees("china 75.0%")
        user.sees("only the prior")
        await user.type(" Chinese Chinese Chinese Tokyo Japan")
        user.sees("china 69.0%")
        user.sees("other (1) japan, tokyo")


async def test_words_that_do_not_fit_share_a_bar(write):
    async with playing(
        write("t.txt", "x | a b c d e f g\ny | z z z z z z z\n"), label="on"
    ) as user:
        await user.burst("ctrl+end", "tab", "6", "shift+tab", *"a b c d e f g")
        user.sees("(3 more) ▇▇▇▇▇▇▇▇▇▇▇▇▇▇▇ 2.08")  # each is twice as likely under x: 3 × ln 2


async def test_size_counts_zeros_and_bytes():
    async with playing() as user:
        await user.press("tab", "4", "4")
        for words in ("2, each 6 numbers long", "25.00%", "96 bytes", "120 bytes"):
            user.sees(words)


async def test_why_names_the_cut_and_jumps_to_a_use(write):
    async with playing(write("t.txt", "a cat\na dog, a won't")) as user:
        await user.command("Setting: min-docs")
        await user.burst("right", "escape", "end", "ctrl+g")
        user.sees("in 1 sentence, and the minimum is 2", "numbers")
        await user.burst("ctrl+g", *"DOG", "enter", "tab", "enter", "x")
        assert user.sentences[1] == "a xdog, a won't"


async def test_figures_of_a_long_text_are_pending_and_never_stale(write):
    async with playing(write("t.txt", "cat dog\n" * 9_000)) as user:
        await user.press("tab", "4", "4", "shift+tab")
        user.sees("9,000, each 2")
        user.app.playground.paste("ant\n")
        assert "pending" in str(user.app.playground.frame().rows["numbers"])
        await user.rest()
        user.sees("9,001, each 2")


async def test_leaving_a_view_stops_its_work(write):
    async with playing(write("t.txt", "cat dog\n" * 9_000)) as user:
        running = []
        for user.app.playground.workspace.view in ("Size", "IDs"):
            user.app.playground.frame()
            running.append([job.label for job in user.app.desk.jobs.running])
        assert running == [["measuring"], []]


async def test_the_tour_can_be_walked_to_its_end_and_leaves_no_trace(state):
    actions = ["cat dog apple", ["f5"], "apple", "the cat sat on the mat", "free prize"]
    actions += ["man bites dog", ["ctrl+r"], "large"]
    seen = [
        "3 times cat",
        "False",
        "apple 0 0 1 0",
        "2 1 1 1 1 0",
        "verdict spam",
        "= 1",
        "zeros 6",
    ]
    async with playing() as user:
        await user.type("mine")
        await user.command("tour")
        for number, (keys, words) in enumerate(zip(actions, [*seen, "large 0.00"], strict=True)):
            user.sees(f"step {number + 1} of {len(STEPS)}. Ctrl+O")
            assert "Done" not in "".join(user.pane("banner"))
            await user.burst(*keys)
            user.sees("Done.", "banner")
            user.sees(words, "numbers")
            await user.press("ctrl+o")
        user.sees("That was the tour")
        await user.command("tour")
        await user.press("ctrl+o", "x", "escape")
        assert user.sentences[2:] == ["mine"]
    assert len(list(state.glob("*.hotbag"))) == 1
