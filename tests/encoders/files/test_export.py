import csv
import io
import json
from dataclasses import replace
from itertools import repeat
from pathlib import Path

import numpy as np
import pytest
from scipy.io import mmread
from scipy.sparse import load_npz
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer

from encoders import Settings, Vocabulary
from encoders.files import rows
from encoders.files.blocks import SHAPES, Export
from encoders.files.export import SideFilesDiffer, write_file, write_text
from encoders.files.lines import batches_of
from encoders.files.reading import Batch
from encoders.tf_idf import Frequencies

SKLEARN = Settings(tokenizer="sklearn", labels=True)
TEXTS = [f"red fox {'hen ' * (n % 4)}café w{n % 7} w{n}" if n % 9 else "" for n in range(60)]
LINES = [f'l"{n % 2} | {text}' for n, text in enumerate(TEXTS)]


def job(lines, entries=None, settings=SKLEARN, shape="counts", **more):
    vocabulary = entries and Vocabulary(entries, settings)
    return Export(batches_of(lines, settings), vocabulary, settings, shape, **more)


def written(export, format_):
    out = io.StringIO()
    write_text(export, format_, out)
    return out.getvalue()


@pytest.fixture(params=["plainly", "on arrays"])
def either_way(request, monkeypatch):
    monkeypatch.setattr(rows, "is_bulk", lambda size: request.param == "on arrays")


@pytest.mark.parametrize("shape", ["counts", "binary", "tfidf"])
@pytest.mark.parametrize("entries", [None, ["hen", "w1", "red"]])
def test_every_format_holds_scikit_learns_matrix(either_way, shape, entries):
    reference = TfidfVectorizer if shape == "tfidf" else CountVectorizer
    theirs = reference(vocabulary=entries, binary=shape == "binary")
    expected = theirs.fit_transform(TEXTS).toarray()
    for format_ in ("csv", "jsonl", "mtx", "npz"):
        write_file(job(LINES, entries, shape=shape, block=200), format_, f"o.{format_}", [])
    _, *table = csv.reader(Path("o.csv").read_text("utf-8-sig").splitlines())
    records = list(map(json.loads, Path("o.jsonl").read_text().splitlines()))
    names = theirs.get_feature_names_out()
    matrix = load_npz("o.npz").toarray()
    assert np.allclose(matrix, expected)
    assert np.allclose(mmread("o.mtx", spmatrix=False).toarray(), expected)
    assert [list(map(float, row[3:])) for row in table] == matrix.tolist()
    assert [
        [record["vector"].get(name, 0) for name in names] for record in records
    ] == matrix.tolist()
    assert [(r["line"], r["label"]) for r in records] == [(n + 1, f'l"{n % 2}') for n in range(60)]


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("format_", ["table", "csv", "jsonl"])
@pytest.mark.parametrize("entries", [None, ["hen", "red fox"]])
def test_the_bytes_depend_on_neither_the_block_nor_the_way(monkeypatch, shape, format_, entries):
    plain = written(job(LINES, entries, shape=shape), format_)
    monkeypatch.setattr(rows, "is_bulk", lambda size: True)
    assert written(job(LINES, entries, shape=shape, block=99), format_) == plain


@pytest.mark.parametrize("name", ["gpt2", "bert"])
def test_a_pretrained_tokenizers_ids_are_its_models(models, either_way, name):
    record = json.loads(written(job(["hello world"], None, Settings(name), "ids"), "jsonl"))
    assert record["ids"] == {"gpt2": [31373, 995], "bert": [7592, 2088]}[name]


@pytest.mark.parametrize("changed", [{"min_docs": 2}, {"max_words": 1}, {"ngrams": (2, 2)}])
def test_words_that_learning_left_out_are_unknown(either_way, changed):
    last = written(job(["a a b", "a", "c"], None, Settings(**changed)), "jsonl").splitlines()[-1]
    assert json.loads(last) == {"line": 3, "vector": {}, "unknown": {"c": 1}}


def test_a_binary_export_keeps_the_words_that_scikit_learn_keeps(either_way):
    settings = Settings(tokenizer="sklearn", max_words=1)
    export = job(["aa aa aa bb", "bb"], None, settings, "binary")
    assert written(export, "csv").startswith("_line,_text,bb\r\n")


def test_json_lines_hold_no_raw_control_code(either_way):
    text = written(
        job(["\x9b | a\x7f b\x7f"], ["a\x7f"], replace(SKLEARN, tokenizer="spaces")), "jsonl"
    )
    assert text == (
        '{"line": 1, "label": "\\u009b", "vector": {"a\\u007f": 1}, "unknown": {"b\\u007f": 1}}\n'
    )


def test_fitted_frequencies_weigh_endless_text_as_it_streams():
    class Enough(Exception):
        pass

    class Reader(io.StringIO):
        def write(self, text):
            raise Enough(text.partition("\n")[0])

    endless = repeat(Batch(range(1, 1_001), ["red cat cat"] * 1_000))
    corpus = Frequencies({"red": 2, "cat": 1}, 2)
    vocabulary = Vocabulary(["cat", "red"])
    export = Export(endless, vocabulary, Settings(), "tfidf", frequencies=corpus, block=9_000)
    with pytest.raises(Enough) as first:
        write_text(export, "jsonl", Reader())
    weights = json.loads(str(first.value))["vector"]
    assert weights == pytest.approx({"cat": 0.94216, "red": 0.33518}, abs=1e-5)


@pytest.mark.parametrize("shape", SHAPES)
def test_progress_is_told_block_by_block(either_way, shape):
    shares = []
    written(job(LINES, ["hen"], shape=shape, block=100, report=shares.append), "jsonl")
    assert shares == sorted(shares)
    assert len(set(shares)) > 10
    assert 0.9 < shares[-1] <= 1


def test_a_small_export_loads_no_numpy(hotbag, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    imported = hotbag("encode", "-", stdin="a b").stderr
    assert "encoders.files.rows" in imported
    assert "numpy" not in imported


def test_our_own_columns_give_way_to_entries_of_the_same_name():
    header = written(job(["a"], ["_text", "_line", "__line"], Settings()), "csv").split()[0]
    assert header == "___line,__text,_text,_line,__line"


def test_cells_stay_whole_and_stay_text_but_numbers_stay_numbers():
    lines = ["-1 | a", "+1.5 | a", "x;=1+1 | a", "x\ty | a", "-1+1 | a"]
    export = job(lines, ["a;=2+2", "=a", "-2", "a"], replace(SKLEARN, tokenizer="spaces"))
    assert written(export, "csv").startswith('_line,_label,_text,"a;=2+2",\'=a,-2,a\r\n1,"-1",')
    write_file(job(lines, None, Settings(labels=True)), "npz", "o.npz", [])
    listed = Path("o.rows.csv").read_text("utf-8-sig")
    assert listed == 'line,label\n1,-1\n2,+1.5\n3,"x;=1+1"\n4,"x\ty"\n5,\'-1+1\n'


def test_only_csv_files_start_with_a_byte_order_mark():
    for format_ in ("csv", "jsonl", "npz"):
        write_file(job(["é | café"]), format_, f"o.{format_}", [])
    marked = {p.name for p in Path().glob("o.*") if p.read_bytes().startswith(b"\xef\xbb\xbf")}
    assert marked == {"o.csv", "o.rows.csv"}
    assert written(job(["café"]), "csv").startswith("_line")
    write_file(job(["café"]), "npz", "o.npz", [])  # programs read this one, so only where needed
    assert Path("o.rows.csv").read_bytes().startswith(b"line")


def files():
    return {path.name: path.read_bytes() for path in Path().iterdir()}


def test_a_side_file_that_was_never_named_is_replaced_only_with_consent(write):
    write("mail.vocab.txt", "cat\nmine")
    with pytest.raises(SideFilesDiffer, match=r"mail\.vocab\.txt") as refusal:
        write_file(job(["cat"]), "npz", "mail.npz", [])
    assert refusal.value.paths == ["mail.vocab.txt"]
    assert files() == {"mail.vocab.txt": b"cat\nmine"}
    write_file(job(["cat"]), "npz", "mail.npz", [], replace_sides=True)
    assert files()["mail.vocab.txt"] == b"cat\n"


def test_a_matrix_replaces_its_own_side_files_unless_another_needs_them():
    write_file(job(["cat"]), "npz", "mail.npz", [])
    write_file(job(["dog"]), "npz", "mail.npz", [])
    write_file(job(["dog dog"]), "mtx", "mail.mtx", [])
    before = files()
    assert before["mail.vocab.txt"] == b"dog\n"
    with pytest.raises(SideFilesDiffer, match=r"mail\.npz needs") as refusal:
        write_file(job(["", "hen"]), "mtx", "mail.mtx", [])
    assert refusal.value.paths == ["mail.vocab.txt", "mail.rows.csv"]
    assert files() == before
