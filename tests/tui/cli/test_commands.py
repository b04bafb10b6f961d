import csv
import json
import subprocess
from functools import partial
from pathlib import Path

import numpy as np
import pytest
from scipy.io import mmread
from scipy.sparse import load_npz
from sklearn.feature_extraction.text import TfidfVectorizer

from tests.installed import HOTBAG

TABLE = "id,label,text\n7,spam,b a a\n8,ham,\n9,ham,c b\n"
read_mtx = partial(mmread, spmatrix=False)
COUNTS = [[2, 1, 0], [0, 0, 0], [0, 1, 1]]


def read_csv(path):
    with Path(path).open(newline="", encoding="utf-8-sig") as file:
        return list(csv.reader(file))


def test_help_and_version(hotbag):
    assert "classify" in hotbag("--help").stdout
    assert hotbag("--version").stdout.startswith("hotbag")
    assert all(
        name in hotbag("vocab", "--help").stdout for name in ("min_df", "max_df", "max_features")
    )


def test_encode_reads_standard_input_and_reports_unknown_words(hotbag, write):
    vocab = write("v.txt", "The\ncat\n")
    out = hotbag("encode", "-", "--vocab", vocab, "--format", "jsonl", stdin="\nthe cat the rug\n")
    assert json.loads(out.stdout) == {
        "line": 2,
        "vector": {"The": 2, "cat": 1},
        "unknown": {"rug": 1},
    }


def test_the_default_is_a_table_of_counts(hotbag):
    rows = [line.split() for line in hotbag("encode", "-", stdin="b a a\n").stdout.splitlines()]
    assert rows == [["line", "text", "a", "b"], ["1", "b", "a", "a", "2", "1"]]


def test_csv_carries_ids_and_labels(hotbag, write):
    hotbag("encode", write("t.csv", TABLE), "--id", "ID", "--label", "2", "-o", "out.csv")
    header, *rows = read_csv("out.csv")
    assert header == ["_line", "_id", "_label", "_text", "a", "b", "c"]
    assert rows[0][:4] == ["2", "7", "spam", "b a a"]
    assert [list(map(int, row[4:])) for row in rows] == COUNTS


@pytest.mark.parametrize(("name", "load"), [("out.npz", load_npz), ("out.mtx", read_mtx)])
@pytest.mark.parametrize("typed", [False, True])
def test_a_matrix_is_read_back_by_scipy(hotbag, write, name, load, typed):
    vocab = ["--vocab", write("v.txt", "a,b,c")] if typed else []
    table = write("t.csv", TABLE + "1,x,c\n" * 4000)
    hotbag("encode", table, "--label", "label", "-o", name, *vocab)
    assert load(name).toarray().tolist() == COUNTS + [[0, 0, 1]] * 4000
    assert Path("out.vocab.txt").read_text() == "a\nb\nc\n"
    assert read_csv("out.rows.csv")[:3] == [["line", "label"], ["2", "spam"], ["3", "ham"]]


def test_tf_idf_is_scikit_learns_in_every_format(hotbag, write):
    texts = ["red cat cat", "red dog"]
    expected, path = (
        TfidfVectorizer().fit_transform(texts).toarray(),
        write("t.txt", "\n".join(texts)),
    )
    for name in ("out.csv", "out.mtx", "out.npz"):
        hotbag("encode", path, "--as", "tfidf", "-o", name)
    assert np.allclose([list(map(float, row[2:])) for row in read_csv("out.csv")[1:]], expected)
    assert np.allclose(read_mtx("out.mtx").toarray(), expected)
    assert np.allclose(load_npz("out.npz").toarray(), expected)


def test_binary_one_hot_and_ids(hotbag, write):
    start = ("encode", write("t.txt", "b x a b\n"), "--vocab", write("v.txt", "a\nb\n"), "--as")
    assert json.loads(hotbag(*start, "binary", "--format", "jsonl").stdout)["vector"] == {
        "a": 1,
        "b": 1,
    }
    assert json.loads(hotbag(*start, "ids", "--format", "jsonl").stdout)["ids"] == [2, 0, 1, 2]
    hotbag(*start, "one-hot", "-o", "out.npz")
    assert load_npz("out.npz").toarray().tolist() == [[0, 1], [0, 0], [1, 0], [0, 1]]


def test_no_csv_cell_is_a_formula(hotbag, write):
    table = write("t.csv", "label,text\n@x,=1+1 -a\n+y,\t=b\n")
    hotbag("encode", table, "--label", "1", "--tokenizer", "spaces", "-o", "out.csv")
    cells = [cell for row in read_csv("out.csv") for cell in row]
    assert "'=1+1" in cells
    assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]


def test_a_failed_export_leaves_the_old_file_whole(hotbag, write, tmp_path):
    text = write("t.txt", b"a\n" * 300_000 + b"\xff")
    result = hotbag("encode", text, "--vocab", write("v.txt", "a"), "-o", write("out.npz", "old"))
    assert (result.returncode, Path("out.npz").read_text()) == (2, "old")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out.npz", "t.txt", "v.txt"]


def test_an_input_is_never_overwritten(hotbag, write):
    Path("link.csv").symlink_to(write("t.csv", TABLE))
    vocab = write("out.vocab.txt", "a")
    assert "is an input" in hotbag("encode", "t.csv", "-o", "link.csv").stderr
    assert "is an input" in hotbag("encode", "t.csv", "--vocab", vocab, "-o", "out.npz").stderr
    assert Path("t.csv").read_text() == TABLE


def test_a_huge_dense_export_is_refused(hotbag, write):
    result = hotbag(
        "encode", write("t.txt", "".join(f"w{n}\n" for n in range(8000))), "--format", "csv"
    )
    assert (result.returncode, result.stdout) == (2, "")
    assert "jsonl, mtx or npz" in result.stderr


def test_endless_input_streams_and_a_closed_pipe_ends_it_quietly(write):
    pipeline = f"yes a | '{HOTBAG}' encode - --vocab '{write('v.txt', 'a')}' --format csv | head -2"
    result = subprocess.run(pipeline, shell=True, capture_output=True, text=True, timeout=60)
    assert (result.stdout, result.stderr) == ('_line,_text,a\n1,"a",1\n', "")


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        (["missing.txt"], "", "missing.txt: No such file"),
        (["vocab", "no\x1b[2J.txt"], "", "no␛[2J.txt"),
        (["vocab", "-"], "", "no text"),
        (["vocab", "-", "--stop-words", "basic"], "the", "stop words"),
        (["encode", "-", "--min-docs", "2"], "a", "--min-docs"),
        (["encode", "-", "--ngrams", "2-1"], "a", "--ngrams must be"),
        (["encode", "-", "--stem", "elvish"], "a", "english"),
        (["encode", "-", "--encoding", "nope"], "a", "no such text encoding"),
        (["encode", "-", "--format", "npz"], "a", "-o OUT.npz"),
        (["encode", "-", "-o", "no/out.csv"], "a", "No such file"),
        (["classify", "-", "x"], "spam | a", "two labels"),
        (["classify", "-", "-"], "a | a", "only once"),
        (["classify", "-", "x", "-"], "a | a", "only one of"),
        (["compare", "a"], "", "takes 2 values"),
        (["compare", "a", "b", "--column", "2"], "", "--files"),
        (["vocab", "-", "--stop-words", "english"], "a", "basic, sklearn"),
        (["search", " ", "-"], "a", "QUERY is empty"),
        (["search", "a", "-"], "", "no text"),
        (["fit", "-", "-o", "out.json"], "a", ".hotbag"),
    ],
)
def test_bad_input_is_one_line_and_status_2(hotbag, arguments, stdin, message):
    result = hotbag(*arguments, stdin=stdin)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr


def test_a_stop_word_file_passes_through_the_tokenizer(hotbag, write):
    assert (
        hotbag("vocab", "-", "--stop-words", write("s.txt", "CAN’T"), stdin="I can't").stdout
        == "i\n"
    )


def test_why_as_json(hotbag):
    found = json.loads(
        hotbag("why", "a", "-", "--tokenizer", "sklearn", "--json", stdin="a cat").stdout
    )
    assert (found["word"], found["in_vocabulary"], found["count"]) == ("a", False, 1)
    assert "two or more" in found["reason"]


def test_why_gives_the_cure_as_an_option(hotbag):
    assert "Set --min-docs 1" in hotbag("why", "b", "-", "--min-docs=2", stdin="a b\na").stdout


def test_with_a_vocabulary_why_says_which_cut_would_drop_the_word(hotbag, write):
    start = ("why", "b", "-", "--vocab", write("v.txt", "a"))
    assert "Learning" not in hotbag(*start, stdin="a b\na").stdout
    assert "the minimum is 2" in hotbag(*start, "--min-docs=2", stdin="a b\na").stdout
