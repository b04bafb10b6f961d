from pathlib import Path
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from tests.tui.user import playing
from tui.views import VIEW_NAMES

NASTY = "<b>x</b> a|b *c* [d](e) &amp; \\ \x1b\uffff"


async def exported(user, name):
    await user.command("Export this view")
    await user.burst(*name, "enter")
    return Path(name).read_text("utf-8")


async def test_a_table_is_written_as_markdown():
    async with playing() as user:
        await user.press("ctrl+l")
        assert (await exported(user, "t.md")).splitlines()[2:] == [
            "| counts | the | cat | sat | on | mat | dog |",
            "| --- | --- | --- | --- | --- | --- | --- |",
            "| 1 The cat sat on the mat. | 2 | 1 | 1 | 1 | 1 | 0 |",
            "| 2 The dog sat on the rug. | 2 | 0 | 1 | 1 | 0 | 1 |",
            "| total | 4 | 1 | 2 | 2 | 1 | 1 |",
        ]


async def test_blocks_that_stand_side_by_side_become_a_table_each():
    async with playing() as user:
        await user.command("four switches")
        await user.command("View: IDs")
        written = await exported(user, "t.md")
        assert "| dog | 1 | 0 | 1 |\n" in written and "| dog | √2 | 0 | √2 |\n" in written


async def test_a_picture_holds_the_view_and_no_other_pane():
    async with playing() as user:
        words = "".join(ElementTree.fromstring(await exported(user, "t.svg")).itertext()).split()
        assert "rug 0 0 0 0 0 0 unknown" in " ".join(words) and "Vocabulary" not in words


async def test_users_text_stays_text_on_every_page(write):
    text = f"<i> | {NASTY}\n_b_ | {NASTY} y\n{NASTY}"
    async with playing(write("t.txt", text), label="on", size=(140, 40)) as user:
        await user.burst("ctrl+t", "ctrl+end", "left")
        for number, view in enumerate(VIEW_NAMES):
            await user.command(f"View: {view}")
            picture = ElementTree.fromstring(await exported(user, f"{number}a.svg"))
            tags = {element.tag.partition("}")[2] for element in picture.iter()}
            assert tags <= {"svg", "g", "rect", "text", "path", "circle"}
            blocks = (
                MarkdownIt("commonmark")
                .enable("table")
                .parse(await exported(user, f"{number}a.md"))
            )
            assert {each.type for block in blocks for each in block.children or ()} == {"text"}
            assert not {"html_block", "code_block"} & {block.type for block in blocks}
        page = (
            MarkdownIt()
            .enable("table")
            .render(Path(f"{VIEW_NAMES.index('Table')}a.md").read_text())
        )
        assert "<th>a|b</th>" in page and "<th>&lt;b&gt;x&lt;/b&gt;</th>" in page


@pytest.mark.parametrize("name", ["t.png", "t.csv"])
async def test_another_form_is_refused(name):
    async with playing() as user:
        await user.command("Export this view")
        await user.burst(*name, "enter")
        user.sees("written as .svg or .md", "status")
        assert not Path(name).exists()
