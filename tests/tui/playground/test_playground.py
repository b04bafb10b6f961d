import asyncio
import re

import pytest
from textual import events
from textual.geometry import Size

from tests.tui.user import playing

LIT, FLAGGED = "magenta", "red"


async def test_the_first_screen_makes_the_point():
    async with playing() as user:
        user.sees("one-hot the cat sat on mat dog The 1 0 0 0 0 0 dog 0 0 0 0 0 1", "numbers")
        user.sees("rug 0 0 0 0 0 0 unknown sum = bag of words 2 0 1 1 0 1", "numbers")
        user.sees("2 1 1 1 1 0", "numbers")
        user.sees("tour")


async def test_every_key_in_either_editor_updates_numbers():
    async with playing() as user:
        await user.press(*"cat cat")
        user.sees("sum = bag of words 0 2 0 0 0 0", "numbers")
        await user.press("backspace")
        user.sees("sum = bag of words 0 1 0 0 0 0", "numbers")
        await user.press("shift+tab", "c", "a")
        user.sees("0 1 0 0 0 0 1", "numbers")


async def test_clearing_leaves_hints_and_can_be_undone():
    async with playing() as user:
        await user.command("Clear")
        user.sees("Type one word a line", "vocabulary")
        user.sees("Type one sentence a line", "sentences")
        await user.press("ctrl+z")
        user.sees("2 0 1 1 0 1")
        await user.command("Clear")
        await user.command("the first one")
        user.sees("2 0 1 1 0 1")


async def test_a_word_is_flagged_only_once_it_is_typed():
    async with playing() as user:
        await user.type("pizza")
        assert user.marked("sentences", FLAGGED) == "rug"
        user.sees("Ctrl+N adds it; Ctrl+R adds all", "status")
        await user.type(" ")
        assert user.marked("sentences", FLAGGED) == "rug pizza"


async def test_unknown_words_are_added_by_one_key_each_way_and_undone():
    async with playing() as user:
        await user.type("I like Pizza")
        await user.press("ctrl+n")
        assert user.vocabulary[6:] == ["pizza"]
        await user.press("ctrl+r")
        assert user.vocabulary[6:] == ["pizza", "rug", "i", "like"]
        await user.command("Learn the")
        assert user.vocabulary[:3] == ["cat", "dog", "i"]
        await user.press("ctrl+z", "ctrl+z", "ctrl+z")
        assert (len(user.vocabulary), user.sentences[2]) == (6, "I like Pizza")


async def test_the_three_panes_are_linked():
    async with playing() as user:
        await user.press("ctrl+home", "ctrl+right", "right", "right")
        user.sees("cat: slot 2, Python index 1")
        assert user.marked("vocabulary", LIT) == "▸ cat"
        await user.press("shift+tab", "ctrl+home", "down", "down")
        assert user.marked("sentences", LIT).count("sat") == 2
        user.sees("Used 2 times, in 2 sentences")
        await user.press("shift+tab", "down", "right")
        user.sees('1: "sat" turns on the switch of "sat", slot 3')
        user.sees("sat 0 0 [1] 0", "numbers")
        await user.press("enter", "x")
        assert user.sentences[0] == "The cat xsat on the mat."


async def test_the_mouse_selects_cells_text_and_tabs():
    async with playing() as user:
        header = next(row for row in user.pane("numbers") if "one-hot" in row)
        await user.pilot.click("#numbers", (header.index("dog") + 2, 3))
        await user.rest()
        user.sees('"dog" turns on the switch of "dog", slot 6')
        await user.pilot.mouse_down("#sentences", (8, 1))
        await user.pilot.hover("#sentences", (11, 1))
        await user.pilot.mouse_up("#sentences", (11, 1))
        await user.type("cow")
        assert user.sentences[0] == "The cow sat on the mat."
        await user.pilot.click("#tabs", (user.pane("tabs")[0].index("Table"), 0))
        await user.rest()
        user.sees("total 4 0 2 2 1 1")


async def test_flawed_entries_and_phrases_are_marked_with_reasons():
    async with playing() as user:
        await user.press("shift+tab")
        await user.type("Cat\nc++\nthe cat\n")
        user.sees("7=Cat 8!c++ 9+the cat", "vocabulary")
        for reason in ("is a phrase", 'drops "++"', "repeats slot 2"):
            await user.press("up")
            user.sees(reason, "status")


@pytest.mark.parametrize("line", ["ox, ant, bee", "ox ant bee", '["ox", "ant", "bee"]'])
async def test_a_typed_list_gets_a_hint_and_a_one_key_split(line):
    async with playing() as user:
        await user.burst("shift+tab", *line)
        user.sees("Ctrl+N splits it", "status")
        await user.press("ctrl+n")
        assert user.vocabulary[6:] == ["ox", "ant", "bee"]


@pytest.mark.parametrize("text", ["ox, ant", '["ox", "ant"]', "['ox',\r 'ant']"])
async def test_a_pasted_list_becomes_one_entry_a_line(text):
    async with playing() as user:
        await user.press("shift+tab", "left")
        await user.paste(text)
        assert user.vocabulary[5:] == ["dog", "ox", "ant"]


async def test_switching_the_tokenizer_stops_a_word_from_counting():
    async with playing() as user:
        await user.press("ctrl+home", "ctrl+t")
        user.sees("mat. 0 0 0 0 0 0 unknown sum = bag of words 2 1 1 1 0 0", "numbers")
        user.sees("tokenizer spaces")


async def test_a_learned_vocabulary_follows_the_settings_until_it_is_edited(write):
    async with playing(write("t.txt", "The cats\nthe cat")) as user:
        await user.command("Setting: stop-words")
        await user.burst("right", "down", "right", "escape")
        assert user.vocabulary == ["cats"]
        user.sees("stop-words basic · stem english")
        await user.press("ctrl+z")
        assert user.vocabulary == ["cat", "cats"]
        await user.burst("shift+tab", "x", "f4")
        assert user.vocabulary == ["xcat", "cats"]
        user.sees("Ctrl+R adds the pairs")


async def test_all_active_settings_stay_visible_however_many():
    async with playing() as user:
        for name in ("keep-case", "strip-accents", "stop-words", "stem", "ngrams", "max-words"):
            await user.command(f"Setting: {name}")
            await user.burst("right", "escape")
        user.sees("strip-accents · stop-words basic · stem english · ngrams 1-2", "settings")
        user.sees("max-words 10", "settings")


async def test_a_bad_setting_is_explained_and_changes_nothing():
    async with playing() as user:
        await user.command("Setting: min-docs")
        await user.burst("enter", *"none", "enter")
        user.sees("min-docs must be a whole number")
        user.sees("min-docs 1")


async def test_zeros_fold_and_columns_hold_still_inside_a_word(write):
    vocab = write("v.txt", "".join(f"w{n}\n" for n in range(300)))
    async with playing(write("t.txt", "w212\nw5 w6"), vocab) as user:
        user.sees("…212 zeros… w212 …87 zeros…", "numbers")
        user.sees("w5 w6 +2 0 ·", "numbers")
        await user.press("end", "space")
        for key in "w27":
            await user.press(key)
            user.sees("…212 zeros… w212 …87 zeros…", "numbers")
        await user.press("space")
        user.sees("…27 zeros… w27 …184 zeros… w212", "numbers")
        await user.press("f5")
        user.sees("w26 w27", "numbers")


async def test_the_sum_stays_in_view_under_a_long_sentence_in_a_tiny_window():
    async with playing(size=(40, 12)) as user:
        await user.type("cat " * 30 + "sat")
        await user.press("left")
        user.sees("sum = bag 0 30 1", "numbers")
        user.sees("▸ sat 0 0 1", "numbers")


@pytest.mark.parametrize("keys", [[], ["ctrl+p"], ["f1"]])
async def test_two_resizes_that_arrive_together_settle_on_the_real_size(keys):
    async with playing() as user:
        await user.press(*keys)
        screen = user.app.screen
        for size in (Size(50, 15), user.app.size):
            screen.post_message(events.Resize(size, size))
            screen.call_later(lambda: None)  # or Textual would merge the two
        for _ in range(20):
            await asyncio.sleep(0.01)
        assert (screen.message_queue_size, screen.size) == (0, (80, 24))


async def test_wide_characters_and_marks_keep_the_columns_straight(write):
    async with playing(write("t.txt", "猫 cafe\u0301 👍 x")) as user:
        strips = user.app.screen._compositor.render_strips()
        rows = [strip for strip in strips if re.search(r"( +[01]){4}", strip.text)]
        assert len(rows) == 6
        ends = {
            max(x for x in range(20, 78) if row.crop(x, x + 1).text in ("0", "1")) for row in rows
        }
        assert len(ends) == 1


async def test_the_terminals_cursor_follows_ours():
    async with playing() as user:
        before = user.app.cursor_position
        await user.type("猫a")
        assert user.app.cursor_position - before == (3, 0)


async def test_find_goes_to_a_use_or_to_a_column():
    async with playing() as user:
        await user.burst("ctrl+f", *"SAT", "enter", "f3", "x")
        assert user.sentences[1] == "The dog x on the rug."
        await user.burst("tab", "ctrl+f", *"mat", "enter")
        assert "mat" in user.marked("numbers", LIT)


async def test_rows_and_the_table_can_be_copied():
    async with playing() as user:
        await user.command("Copy the row")
        assert user.app.clipboard == "2\t0\t1\t1\t0\t1"
        await user.command("Copy the visible")
        assert "sum = bag of words" in user.app.clipboard


async def test_markup_and_control_codes_stay_text(write):
    nasty = "[/] [b]x \x1b[2J\x00\x9b\u202e"
    async with playing(write("[red]\x1b.txt", nasty)) as user:
        user.sees("[red]␛.txt")
        user.sees("[/] [b]x ␛[2J␀��")
        await user.press("ctrl+t", "end")
        await user.command("Earlier")
        for _ in range(8):
            await user.press("ctrl+l")
            assert all(row.isprintable() for row in user.rows)
        assert user.sentences == [nasty]


async def test_a_book_opens_with_its_learned_vocabulary(alice):
    async with playing(alice) as user:
        await user.burst("ctrl+f", *"very tired", "enter")
        await user.press("left")
        user.sees("very: slot")
        user.sees("sum = bag", "numbers")
