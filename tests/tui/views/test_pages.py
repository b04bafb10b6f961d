import pytest

from encoders.display.width import width_of
from tests.tui.user import playing
from tui.drawing.rows import as_text
from tui.model.examples import EMPTY, EXAMPLES
from tui.views import VIEW_NAMES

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
        await user.press("tab", "4", "4", "4")
        for words in ("2, each 6 numbers long", "25.00%", "96 bytes", "120 bytes"):
            user.sees(words)


async def test_why_names_the_cut_cures_it_and_jumps_to_a_use(write):
    async with playing(write("t.txt", "a cat\na dog, a won't")) as user:
        await user.command("Setting: min-docs")
        await user.burst("right", "escape", "end", "ctrl+g")
        user.sees("in 1 sentence, and the minimum is 2", "numbers")
        await user.burst("ctrl+g", *"DOG", "enter", "tab", "enter")
        user.sees("It has slot 3", "numbers")
        await user.burst("ctrl+end", "enter", "x")
        assert user.sentences[1] == "a xdog, a won't"


async def test_figures_of_a_long_text_are_pending_and_never_stale(write):
    async with playing(write("t.txt", "cat dog\n" * 9_000)) as user:
        await user.press("tab", "4", "4", "4", "shift+tab")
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


def fills(user):
    """For each row of Numbers, the text of its filled cells."""
    rows = user.app.playground.frame().rows["numbers"]
    return [[span.text.strip() for span in row if span.style.startswith("heat-")] for row in rows]


async def test_a_switch_that_is_on_is_a_filled_cell_and_a_zero_is_not():
    async with playing() as user:
        assert fills(user)[2:9] == [["1"]] * 5 + [[], ["2", "1", "1", "1"]]


async def test_three_topics_are_three_blocks_on_a_small_screen():
    async with playing() as user:
        await user.command("three topics")
        user.sees("fish rice soup goal team cup wind rain snow", "numbers")
        await user.command("View: Compare")
        shown = [row[-20:].replace("10", " 9").split() for row in user.pane("numbers")[3:12]]
        for y, row in enumerate(shown):
            assert [cell != "·" for cell in row[:9]] == [x // 3 == y // 3 for x in range(9)]


async def test_a_fold_explains_itself_and_the_table_keeps_the_sentence_in_view(write):
    vocab = write("v.txt", "".join(f"w{n}\n" for n in range(300)))
    async with playing(write("t.txt", "w5 w6 w6\nw100 w212 w290"), vocab) as user:
        await user.press("down", "ctrl+l")
        user.sees("w100 …111… w212 …77… w290", "numbers")
        user.sees("…100… hides 100 zeros; + is what another row has there", "status")
        await user.press("tab", "up", "home")
        user.sees('100 entries, "w0" to "w99". They add up to 3 in this row', "status")


async def test_a_label_keeps_its_side_and_colour_when_the_verdict_flips(write):
    async with playing(write("t.txt", "spam | win\nham | lunch\n"), label="on") as user:
        await user.command("View: Classify")
        seen = []
        for words, verdict in (("win ", "spam 66.7%"), ("lunch lunch ", "ham 66.7%")):
            await user.burst("ctrl+end", *words)
            user.sees(f"verdict {verdict}")
            user.sees("spam ◂ │ ▸ ham")
            rows = user.app.playground.frame().rows["numbers"]
            row = next(row for row in rows if row and row[0].text.strip() == "win")
            seen.append([(at, span.style) for at, span in enumerate(row) if "▇" in span.text])
        assert seen[0] == seen[1] != []


async def test_the_classifier_learns_again_after_an_edit_and_a_change_of_smoothing(write):
    async with playing(write("t.txt", "a | win\nb | lunch\nwin"), label="on") as user:
        await user.command("View: Classify")
        await user.burst("end", *" win", "ctrl+end")
        user.sees("verdict a 69.2%")  # 3/4 against 1/3
        await user.command("Setting: smoothing")
        await user.burst("enter", "0", "enter", "escape")
        user.sees("verdict a 100.0%")
        await user.type(" lunch")
        user.sees("No verdict")


async def test_a_verdict_says_how_many_words_it_saw_and_offers_the_rest():
    async with playing() as user:
        await user.command("View: Classify")
        await user.press("f5")
        await user.type("spam | claim free prize money\nham | the cat\nclaim the free prize money")
        user.sees("verdict ham")
        user.sees("It saw 1 of 5 words. [ Add the rest ]")
        y, row = next(each for each in enumerate(user.pane("numbers")) if "Add the" in each[1])
        await user.pilot.click("#numbers", (row.index("Add the"), y))
        await user.rest()
        user.sees("verdict spam")
        user.sees("It saw 5 of 5 words.")


async def test_why_follows_a_click_on_another_word():
    async with playing() as user:
        await user.burst("ctrl+g", "ctrl+g", *"zebra", "enter")
        user.sees("typed zebra", "numbers")
        await user.pilot.click("#sentences", (9, 1))
        await user.rest()
        user.sees("typed cat", "numbers")


async def test_size_exports_the_uses_of_each_rank(write):
    async with playing(write("t.txt", "b a a\nc a b d")) as user:
        await user.command("View: Size")
        user.sees("uses of a word")
        playground = user.app.playground
        ranks = playground.view.markdown(playground.scene())[1]
        assert ranks.splitlines()[2:] == ["| 1 | 3 |", "| 2 | 2 |", "| 4 | 1 |"]


@pytest.mark.parametrize("example", [EMPTY, *EXAMPLES], ids=lambda example: example.name)
async def test_every_page_stays_inside_a_pane_of_any_size(example):
    async with playing() as user:
        playground = user.app.playground
        example.load(playground.workspace)
        for playground.workspace.view in VIEW_NAMES:
            playground.frame()
            await user.rest()
            for playground.workspace.focus in ("sentences", "numbers"):
                for width, height in ((8, 1), (26, 4), (59, 13), (78, 16), (114, 25)):
                    playground.sizes["numbers"] = width, height
                    rows = as_text(playground.frame().rows["numbers"]).splitlines()
                    if width >= 59:
                        assert len(rows) <= height, "\n".join(rows)
                        assert max(map(width_of, rows), default=0) <= width, "\n".join(rows)
