import csv
import json
import zipfile
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from encoders import InputError
from encoders.files.reading import ProbablyData, WhichColumn
from encoders.files.sentences import Reading, columns_of, read_sentences
from encoders.files.text import Limit
from tests.encoders.files.reader import notes, read, records


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.csv", 'label,text\nx,"a, b"\ny,\nz,"c\nd"\n'),
        ("t.CSV", '\ufeff Label , TEXT \r\nx, "a, b"\r\n\r\n,\r\ny\r\nz,"c\r\nd"'),
        ("t.csv", 'label;text\rx;a, b\ry;\rz;"c\rd"\r'),
        ("t.csv", 'sep=;\nlabel;text\nx;a, b\ny;\nz;"c\nd"\n'),
        ("t.csv", 'Messages of 2024\n\nlabel,text,,\nx,"a, b",,\ny,,,\nz,"c\nd",,\n'),
        ("t.csv", '# Exported\n# in May\nlabel,text\nx,"a, b"\ny,\nz,"c\nd"\n'),
        ("t.csv", 'label\ttext\nx\ta, b\ny\t\nz\t"c\nd"\n'),
        ("t.tsv", 'My messages\t\nlabel\ttext\nx\ta, b\ny\t\nz\t"c\nd"\n'),
        ("t.csv", '```csv\nlabel,text\nx,"a, b"\ny,\nz,"c\nd"\n```\n'),
        ("t.jsonl", '{"text": "a, b"}\n\n{"Text": null}\n{"text": "c\\nd", "n": 1}\n'),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(write, name, content):
    assert read(write(name, content)) == ["a, b", "", "c\nd"]


pieces = st.sampled_from(["text", "a", "1", "é", " ", ",", ";", "\t", "|", '"', "\n", "\n\n"])
cells = st.lists(pieces, max_size=5).map(lambda parts: "".join(parts).strip())


@settings(max_examples=500, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.sampled_from([["text"], ["label", "text"], ["text", "a b", "n"]]),
    st.lists(st.lists(cells, min_size=3, max_size=3), max_size=6),
    st.sampled_from([("t.csv", ","), ("t.csv", ";"), ("t.tsv", "\t")]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.sampled_from(["csv", "pandas", "pandas with its index"]),
)
def test_what_csv_and_pandas_write_comes_back_row_for_row(names, rows, form, quoting, writer):
    path, separator = form
    rows = [row[: len(names)] for row in rows]
    rows = [row for row in rows if any(row) or len(names) == 1]  # bare separators are no row
    if len(names) == 1:  # no header shows the separator, so the extension must
        separator = separator.replace(";", ",")
    if writer == "csv":
        with Path(path).open("w", newline="", encoding="utf-8") as file:
            csv.writer(file, delimiter=separator, quoting=quoting).writerows([names, *rows])
    else:
        frame = pd.DataFrame(rows, columns=names)
        frame.to_csv(path, sep=separator, quoting=quoting, index="index" in writer)
    assert read(path) == [row[names.index("text")] for row in rows]


@pytest.mark.parametrize(
    ("content", "column", "texts"),
    [
        ("type,message\nimage,look\ntext,see you\ntext,night", "2", ["look", "see you", "night"]),
        ("review\ngood film\n\nbad film\nfine film", None, ["good film", "bad film", "fine film"]),
        ('text\na cat\n""\na dog', None, ["a cat", "", "a dog"]),
        ("review\ngood\ntext\nbad", None, ["good", "text", "bad"]),
        ("review\ngood; text\nbad\nfine", None, ["good; text", "bad", "fine"]),
        ("text\na;b\nc;d\ne;text", None, ["a;b", "c;d", "e;text"]),
        ("text;n\na;b,text\nc;,text", None, ["a", "c"]),
        ('review\n""\n;1\n""\n;text', None, ["", ";1", "", ";text"]),
        ('a,text\n"",""\n,\n', None, [""]),
        (",0,1\n0,a,b\n1,c,d", "1", ["b", "d"]),
        ("id,2024\n7,a", "2024", ["a"]),
        ("Reviews\nstars;Body\n5;good\n1;bad", " body", ["good", "bad"]),
    ],
)
def test_no_row_is_lost_or_invented(write, content, column, texts):
    assert read(write("t.csv", content), column=column) == texts


def test_each_row_knows_its_line_however_long_the_table(write):
    path = write("t.csv", "n,text\n" + '1,a\n\n2,"b\nc"\n' * 8_000)
    assert records(path)[-2:] == [(31_998, "a"), (32_000, "b\nc")]


def test_a_title_is_mentioned_once(write):
    assert notes(write("t.csv", "Mail\nn,text\n1,a"))[0].endswith("line 1 is skipped as a title")
    (note,) = notes(write("t.csv", "Mail\nof May\n\nn,text\n1,a"))
    assert note.endswith("lines 1-2 are skipped as a title")
    assert notes(write("t.csv", "\nn,text\n1,a")) == []


@pytest.mark.parametrize("title", ["Reviews", "Reviews;"])
@pytest.mark.parametrize("column", [None, "2"])
def test_under_a_title_the_column_must_be_named(write, title, column):
    path = write("t.csv", f"{title}\nstars;body\n5;good\n1;bad")
    with pytest.raises(WhichColumn, match="is a title, say --column NAME") as question:
        read(path, column=column)
    assert read(path, column=question.value.answers[1]) == ["good", "bad"]


@pytest.mark.parametrize("content", ["ham\tgood\nham\tbad", "5\tgood\n1\tbad", "2\tgood\n1\tbad"])
def test_a_first_row_that_looks_like_data_is_refused(write, content):
    path = write("t.tsv", content)
    with pytest.raises(ProbablyData, match=r"--no-header.*--column NAME"):
        read(path, column="2")
    assert read(path, column="2", no_header=True) == ["good", "bad"]
    assert read(path, column="good") == ["bad"]


def test_picking_a_column_from_the_list_does_not_hide_a_missing_header(write):
    path = write("t.tsv", "ham\tgood\nham\tbad")
    with pytest.raises(WhichColumn) as question:
        read(path)
    assert question.value.columns == columns_of(path, Reading()) == ["ham", "good"]
    with pytest.raises(ProbablyData):
        read(path, column=question.value.answers[1])


def test_ids_and_labels_lose_their_outer_spaces(write):
    path = write("t.tsv", "n\ty\ttext\n 7 \t ham \ta")
    assert records(path, label="y", id="n") == [(2, "a", "7", "ham")]


def test_unpaired_quotes_between_tabs_merge_no_rows(write):
    path = write("t.tsv", 'label\ttext\nx\t"one\ny\ttwo"\nz\t"three"\n')
    assert read(path) == ['"one', 'two"', '"three"']
    late = write("t.tsv", "label\ttext\n" + "x\ta\n" * 12_000 + 'y\t"b\nz\tc')
    assert records(late)[-2:] == [(12_002, '"b'), (12_003, "c")]


def test_a_doubtful_merge_is_mentioned(write):
    assert "lines 2-3 are read as one row" in notes(write("t.csv", 'n,text\n1,"one\n2,two"\n'))[0]


def test_the_sms_collection_has_all_its_rows(sms, write):
    assert len(read(sms)) == 5574
    headless = write("t.tsv", Path(sms).read_bytes().partition(b"\n")[2])
    assert len(read(headless, column="2", no_header=True)) == 5574
    with pytest.raises(ProbablyData):
        read(headless, column="2")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", "a,b\n1,2\n", '--column: 1 "a", 2 "b"'),
        ("t.csv", "text,TEXT\n1,2\n", "several columns"),
        ("t.csv", 'n,text\n1,"open\n2,b\n', "line 2: the quotes"),
        ("t.tsv", 'n\ttext\n1\t"a\nb"\n2\t"c', "line 3: the quotes"),
        ("t.csv", "n,text\n1,a\n2,b,c\n", "line 3 has 3 cells"),
        ("t.csv", "review\ngood\nbad\nnice,text\n", "line 4 has 2 cells"),
        ("t.csv", "text\na, b\n", "line 2 has 2 cells"),
        ("t.jsonl", '{"text": "a"}\nnope\n', "line 2 is not JSON"),
        ("t.jsonl", '{"text": "a"} {"text": "b"}', "line 1 is not JSON"),
        ("t.jsonl", '{"text": {"body": "café"}}', 'line 1: "text" holds an object'),
        ("t.json", '{"text": ["a", "b"]}', "holds a list"),
        ("t.json", '["a", 3]', "item 2 is not a JSON object"),
        ("t.json", '[{"text": "a"}, {"text"', "item 2 of the array is not JSON"),
        ("t.json", '["a"]\n["b"]', "more follows"),
        ("t.parquet", "text\na", "t.parquet: it cannot be read as Parquet"),
        ("t.xlsx", "text\na", "t.xlsx: it is not a spreadsheet"),
        ("t.csv", "café".encode("cp1252"), "t.csv is not utf-8 text.*--encoding"),
    ],
)
def test_an_unclear_file_gets_a_message_with_the_cause(write, name, content, message):
    with pytest.raises(InputError, match=message):
        read(write(name, content))


@pytest.mark.parametrize(
    ("name", "save", "first"),
    [
        ("t.json", lambda frame, path: frame.to_json(path, orient="records", indent=2), 1),
        ("t.json", lambda frame, path: frame.to_json(path, orient="records", lines=True), 1),
        ("t.parquet", pd.DataFrame.to_parquet, 1),
        ("t.xlsx", pd.DataFrame.to_excel, 2),
        ("t.ods", pd.DataFrame.to_excel, 2),
    ],
)
def test_every_form_of_table_gives_the_same_records(name, save, first):
    save(pd.DataFrame({"Label": [1, 0, 1], "text": ["café, b", None, "c\nd"]}), name)
    assert records(name, label="label") == [
        (first, "café, b", "1"),
        (first + 1, "", "0"),
        (first + 2, "c\nd", "1"),
    ]


def test_a_json_array_may_be_longer_than_a_line_may(write):
    texts = [f'{n} "]\\ {"x" * 999}' for n in range(11_000)]
    assert read(write("t.json", json.dumps([{"text": t, "n": [{}]} for t in texts]))) == texts


def test_the_items_of_a_json_array_count_as_lines(write):
    with pytest.raises(InputError, match="limit of 2 lines"):
        list(read_sentences(write("t.json", '["a", "b", "c"]'), Reading(), Limit(100, 2)))


def test_a_nested_parquet_column_is_refused_only_if_it_is_wanted():
    pd.DataFrame({"text": ["a"], "tags": [["x"]]}).to_parquet("t.parquet")
    assert read("t.parquet") == ["a"]
    with pytest.raises(InputError, match="no text"):
        read("t.parquet", column="tags")


def test_a_sheet_keeps_its_row_numbers_and_other_sheets_are_mentioned():
    book = openpyxl.Workbook()
    book.active["B2"], book.active["B4"], book.active["C4"] = "Mail", "n", "text"
    book.active["C6"] = "a"
    book.create_sheet("Notes", 0)["A1"] = "b"
    book.save("t.xlsx")
    assert records("t.xlsx") == [(6, "a")]
    assert "not Notes" in notes("t.xlsx")[0]


@pytest.mark.parametrize("save", ["to_parquet", "to_excel"])
def test_the_limit_holds_for_a_text_that_is_stored_once_and_used_often(save):
    path = "t.parquet" if save == "to_parquet" else "t.xlsx"
    getattr(pd.DataFrame({"text": ["a" * 20_000] * 100}), save)(path)
    with pytest.raises(InputError, match="over the limit of 1,000,000"):
        list(read_sentences(path, Reading(), Limit(1_000_000, 1_000)))


@pytest.mark.parametrize("corner", ["XFD1048576", "XFD5000"])
def test_a_small_sheet_that_unpacks_to_too_much_is_refused(corner):
    book = openpyxl.Workbook()
    book.active["A1"], book.active[corner] = "text", "far away"
    book.save("far.xlsx")
    with pytest.raises(InputError, match="far-off cells"):
        read("far.xlsx")
    with zipfile.ZipFile("big.ods", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", " " * 2_000)
    with pytest.raises(InputError, match="unpacked, it is over"):
        list(read_sentences("big.ods", Reading(), Limit(1_000, 1_000)))
    with pytest.raises(InputError, match="cannot be read as a spreadsheet"):
        read("big.ods")
