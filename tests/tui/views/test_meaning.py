import asyncio
import json
import re
import threading
from contextlib import asynccontextmanager

import pytest

from encoders.analysis import pretrained
from encoders.display.width import width_of
from tests.tui.user import playing
from tui.drawing.rows import as_text
from tui.model.examples import COMPANY
from tui.model.jobs import Job
from tui.model.learned import word_vectors
from tui.model.related import commonest_entries

PAGES = ("Meaning", "Company", "Lookup", "Map")
FLYING = (
    "the kitten flies over the airport\nthe pilot lands the kitten\nthe kitten has a loud engine\n"
)


@pytest.fixture(autouse=True)
def no_model_unless_asked_for(request, monkeypatch):
    if "model_folder" not in request.fixturenames:
        monkeypatch.setattr(pretrained, "is_installed", lambda: False)


@asynccontextmanager
async def on_page(page, file=None, **options):
    async with playing(file, **options) as user:
        await user.command(f"View: {page}")
        yield user


@asynccontextmanager
async def in_example(page, size=(140, 40)):
    async with playing(size=size) as user:
        await user.command(f"Example: {COMPANY.name}")
        await user.command(f"View: {page}")
        yield user


def cells(user, name):
    """What follows a name at the start of a row of Numbers."""
    rows = (row.replace("▸", " ").split() for row in user.pane("numbers"))
    return [row[1:] for row in rows if row[:1] == [name]]


def labels(user):
    """Each word on the map, with its column and row."""
    rows = user.pane("numbers")
    top = next(y for y, row in enumerate(rows) if "─────" in row)
    below = enumerate(rows[top:], top)
    return {m[0]: (m.start(), y) for y, row in below for m in re.finditer("[a-z]+", row)}


def are_close(a, b):
    return abs(a[0] - b[0]) <= 16 and abs(a[1] - b[1]) <= 4


async def test_pairs_makes_its_point_without_the_extra():
    async with on_page("Meaning") as user:
        user.sees("big large 0.00 – big banana 0.00 – cat", "numbers")
        user.sees("the text says too little of these words", "numbers")
        await user.press("f5")
        user.sees(".[meaning]")


async def test_pairs_has_the_cosine_that_compare_has():
    async with on_page("Meaning") as user:  # (2×2 + 1 + 1) / (√8 × √7), with "rug" unknown
        assert cells(user, "The")[0][-2] == "0.80"


async def test_pairs_weighs_two_sentences_as_compare_does(write):
    async with on_page("Meaning", write("t.txt", "red cat cat\nred dog")) as user:
        user.sees("red dog red cat cat 0.32", "numbers")  # 1 / (√5 × √2)
        await user.burst("f8", "f8")
        await user.command("View: Meaning")
        user.sees("red dog red cat cat 0.19", "numbers")  # 0.33518 × 0.57974, by TF-IDF


async def test_the_example_puts_like_words_together_and_learns_a_new_one():
    async with in_example("Meaning") as user:
        vectors = word_vectors(user.app.playground.scene())
        for a, b in [("cat", "kitten"), ("big", "large"), ("apple", "banana")]:
            assert (vectors.nearest(a, 1)[0][0], vectors.nearest(b, 1)[0][0]) == (b, a)
            user.sees(f"{a} {b} 0.00 {vectors.cosine(a, b):.2f}", "numbers")
        await user.paste("the wug has soft fur\nthe wug drinks warm milk\nmy wug purrs and sleeps")
        assert word_vectors(user.app.playground.scene()).nearest("wug", 1)[0][0] == "cat"


async def test_the_app_and_the_command_give_one_answer(hotbag, write):
    lines = (f"label{n % 7} | {line}" for n, line in enumerate(COMPANY.sentences.splitlines()))
    path = write("t.txt", "\n\n".join(lines))
    options = ["--label", "on", "--stem", "english", "--window", "3", "--json"]
    result = hotbag("embed", path, "--near", "cats", *options)
    async with on_page("Meaning", path, label="on") as user:
        for name in ("stem", "window", "window", "window", "window"):
            await user.command(f"Setting: {name}")
            await user.press("right", "escape")
        assert user.app.playground.workspace.settings.window == 3
        nearest = word_vectors(user.app.playground.scene()).nearest("cats")
    hits = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(hit["word"], pytest.approx(hit["cosine"], abs=1e-6)) for hit in hits] == nearest


async def test_company_shows_counts_and_then_ppmi_with_its_working(write):
    async with on_page("Company", write("t.txt", "a b\na b\na c")) as user:
        user.sees("window ±5 a b", "numbers")
        assert cells(user, "b")[0] == ["a", "c"]  # the titles
        assert cells(user, "a")[0] == ["2", "0", "1"]
        await user.press("f5")
        assert cells(user, "a")[0] == ["1.0", "0", "1.0"]
        await user.press("tab", "right")
        user.sees("log2((2/6) / (3/6 × 2/6)) = 1.00", "numbers")
        await user.press("right", "right")
        user.sees('"a" meets "c" 1 time; by chance, 0.50', "numbers")
        user.sees("log2((1/6) / (3/6 × 1/6)) = 1.00", "numbers")


async def test_company_lights_only_the_window(write):
    async with on_page("Company", write("t.txt", "x b c d e f g h")) as user:
        lit = [
            span.text
            for span in user.app.playground.frame().rows["numbers"][1]
            if "on" in span.style.split()
        ]
        assert lit == list("bcdef")
        user.sees('"x" is seen only 1 time: too little text to tell', "numbers")


async def test_lookup_lights_a_row_of_the_table_and_adds_up_a_bag():
    async with in_example("Lookup") as user:
        await user.paste("cat zorp cat kitten")
        vectors = word_vectors(user.app.playground.scene())
        cat, kitten = (vectors.table[vectors.row(word), :9] for word in ("cat", "kitten"))
        assert cells(user, "kitten")[0][:11] == ["1", "×", *(f"{value:z.2f}" for value in kitten)]
        assert cells(user, "king")[0][0] == "0"
        total = [float(cell) for cell in cells(user, "add")[0][3:12]]
        assert total == pytest.approx(2 * cat + kitten, abs=0.0051)
        user.sees(f"{len(user.vocabulary)} switches", "numbers")
        user.sees("50 numbers", "numbers")


async def test_kitten_moves_to_a_helicopters_company_and_the_map_holds_still():
    async with in_example("Map") as user:
        before = labels(user)
        assert are_close(before["kitten"], before["cat"])
        assert not are_close(before["kitten"], before["helicopter"])
        user.app.playground.paste(FLYING + "see you")
        meanwhile = as_text(user.app.playground.frame().rows["numbers"])
        assert "pending…" in meanwhile and "banana" in meanwhile
        await user.press("space")
        after = labels(user)
        assert "pending" not in str(user.rows)
        assert are_close(after["kitten"], after["helicopter"])
        assert all(after[word] == before[word] for word in ("banana", "king", "big", "rain"))


async def test_a_new_word_keeps_a_label_on_a_small_map_when_the_cursor_has_gone_on():
    async with in_example("Map", size=(80, 24)) as user:
        await user.paste("the wug has soft fur\n" * 3)
        user.sees("wug ≈", "numbers")
        await user.type("see you zorp")
        user.sees(" wug ", "numbers")
        assert "zorp" not in str(user.pane("numbers"))


async def test_the_maps_box_takes_a_sum_and_names_a_word_that_it_lacks():
    async with in_example("Map", size=(80, 24)) as user:
        await user.burst("tab", *"King - man + woman")
        user.sees("≈ queen 0.9", "numbers")
        await user.type(" + zorp")
        user.sees('"zorp" is not in the text', "numbers")


async def test_a_click_on_the_map_goes_to_the_word():
    async with in_example("Map") as user:
        await user.burst("ctrl+home", "enter")  # a blank line has a number too
        x, y = labels(user)["banana"]
        left, top, _, _ = user.app.main.query_one("#numbers").content_region
        await user.pilot.click(offset=(left + x, top + y))
        await user.rest()
        user.sees("banana ≈ apple", "numbers")
        buffer = user.app.playground.workspace.sentences
        assert buffer.line[buffer.cursor.column :] == "banana"


@pytest.mark.parametrize("text", ["", "cat", "猫が魚を食べる。\n" + "x" * 300 + " y 😀"])
async def test_every_page_fits_any_size_with_little_text(write, text):
    async with playing(write("t.txt", "cat")) as user:
        await user.burst("ctrl+a", "backspace")
        await user.paste(text)
        playground = user.app.playground
        for page in PAGES:
            await user.command(f"View: {page}")
            for width, height in [(40, 1), (40, 4), (59, 7), (59, 13), (200, 60)]:
                rows = playground.view.draw(playground.scene(), width, height)
                assert all(width_of(line) <= width for line in as_text(rows).splitlines()), page


async def test_a_guest_is_offered_no_download(monkeypatch):
    monkeypatch.setattr(pretrained, "is_installed", lambda: True)
    monkeypatch.setattr(pretrained, "downloaded", lambda: None)
    downloads = []
    monkeypatch.setattr(pretrained, "download", downloads.append)
    async with on_page("Meaning", size=(100, 40)) as user:
        user.sees("Download a pretrained model")
        user.app.desk.is_guest, user.app.desk.embedding.may_download = True, False
        await user.press("f5", "left")
        await user.command("Download the embedding model")
        assert "Download a pretrained" not in str(user.rows)
        assert not downloads


async def test_the_real_model_scores_pairs_but_not_what_it_cannot_read(model_folder):
    async with on_page("Meaning") as user:
        await user.type("kitten")
        user.sees("big large 0.00 – 0.7", "numbers")
        user.sees("pretrained cat 0.7", "numbers")
        await user.type(" 😡 😀 ")
        assert cells(user, "😡")[0][-1] == "–"


async def test_the_map_can_show_the_real_model(model_folder):
    async with in_example("Map") as user:
        await user.press("f5")
        user.sees("kitten ≈ cat 0.78 puppy", "numbers")
        await user.burst("tab", *"tulip + colour")
        assert "tulip" in labels(user)


async def test_the_models_best_so_far_show_while_it_searches(model_folder, write, monkeypatch):
    search, may_go_on = pretrained.Embedder.search, threading.Event()

    def stopping(*arguments):
        for found in search(*arguments):
            yield found
            may_go_on.wait(30)

    monkeypatch.setattr(pretrained.Embedder, "search", stopping)
    entries = "\n".join([*map(str, range(200)), "cat", "dog"])
    async with playing(write("t.txt", "kitten dog"), write("v.txt", entries)) as user:
        playground = user.app.playground
        playground.workspace.view = "Meaning"
        async with asyncio.timeout(30):
            while "searched  dog 0.5" not in as_text(playground.frame().rows["numbers"]):
                await asyncio.sleep(0.05)
        may_go_on.set()
        await user.rest()
        user.sees("pretrained cat 0.7", "numbers")


async def test_the_model_searches_every_entry_and_the_commonest_first(write):
    entries = [f"w{n}" for n in range(31_000)]
    files = write("t.txt", "w7 w30500 w30500"), write("v.txt", "\n".join(entries))
    async with playing(*files) as user:
        job = Job(user.app.desk.jobs, "searching")
        searched = list(commonest_entries(user.app.playground.scene())(job))
    assert searched[:3] == ["w30500", "w7", "w0"]
    assert sorted(searched) == sorted(entries)
