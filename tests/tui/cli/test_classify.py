import json
import subprocess
from pathlib import Path

import pytest

from tests.installed import HOTBAG
from tests.tui.cli.printed import records, refusal

LINES = "Spam | win win\nham | lunch win\n"
TABLE = "label,message\nSpam,win win\nham,lunch win\n"


def test_classify_learns_nothing_from_the_texts_it_sorts(hotbag, write):
    train = write("t.txt", "Spam | win win\nham | lunch win\n")
    verdict = json.loads(hotbag("classify", train, "win new", "--json").stdout)
    assert verdict["probabilities"] == pytest.approx({"ham": 0.4, "Spam": 0.6})
    test = write("u.csv", "label,text\n SPAM,win new\nspam,lunch\n")
    report = json.loads(hotbag("classify", train, "--test", test, "--errors", "--json").stdout)
    assert (report["accuracy"], report["recall"]["Spam"], report["errors"][0]["line"]) == (
        0.5,
        0.5,
        3,
    )
    assert "baseline" in hotbag("classify", train, "--test", test).stdout


def test_the_spam_filter_on_real_messages(hotbag, write, sms):
    header, *rows = Path(sms).read_bytes().splitlines(keepends=True)
    train = write("train.tsv", b"".join([header, *rows[:4000]]))
    start = (
        "classify",
        train,
        "--test",
        write("test.tsv", b"".join([header, *rows[4000:]])),
        "--json",
    )
    assert json.loads(hotbag(*start, "--tokenizer", "sklearn").stdout)["right"] == 1554
    assert json.loads(hotbag(*start).stdout)["accuracy"] >= 0.984
    held = hotbag("classify", sms, "--holdout", "0.2").stdout
    assert "133 of the 1,114 have an exact copy" in held


def test_holdout_never_trains_on_its_test_rows(hotbag, write):
    """Each word is in one row, so a model that has not seen the row can only go by the prior."""
    train = write("t.txt", "".join(f"{'ab'[n < 5]} | w{n} w{n} w{n}\n" for n in range(20)))
    (report,) = records(hotbag("classify", train, "--holdout", "0.2", "--errors", "--json"))
    assert report["confusion"] == {"a": {"a": 3, "b": 0}, "b": {"a": 1, "b": 0}}
    assert (report["errors"][0]["words"], report["copies"]) == ({}, 0)
    (other,) = records(hotbag("classify", train, "--holdout=.2", "--errors", "--json", "--seed=1"))
    assert other["errors"] != report["errors"]


def test_the_baseline_always_says_the_commonest_label_of_training(hotbag, write):
    train = write("t.txt", "a | x\nb | y\nb | y\n")
    start = ("classify", train, "--test", write("u.txt", "a | x\na | x z\na | y y\nb | y\n"))
    (report,) = records(hotbag(*start, "--json"))
    assert (report["baseline"], report["accuracy"], report["copies"]) == (0.25, 0.75, 2)
    assert report["f1"] == pytest.approx({"a": 4 / 5, "b": 2 / 3})
    lines = hotbag(*start).stdout.splitlines()
    assert lines[1] == 'baseline  25.00%  (always "b")'
    assert lines[-2].split() == ["a", "100.0%", "66.7%", "80.0%", "2", "1"]


def test_a_report_on_many_labels_grows_only_with_their_number(hotbag, write):
    train = write("t.txt", "".join(f"l{n} | w{n}\n" for n in range(150)))
    start = ("classify", train, "--test", write("u.txt", Path(train).read_text() + "l0 | w7\n"))
    assert records(hotbag(*start, "--json"))[0]["confusion"]["l0"] == {"l0": 1, "l7": 1}
    assert hotbag(*start).stdout.splitlines()[5].split()[-2:] == ["l7", "(1)"]


def test_labels_that_are_numbers_match_however_they_are_written(hotbag, write):
    start = ("classify", write("t.csv", "label,text\n1,a\n0,b\n"), "--json", "--test")
    assert records(hotbag(*start, write("u.csv", "label,text\n1.0,a\n0.0,b\n")))[0]["right"] == 2
    assert "no label of the test" in refusal(hotbag(*start, write("u.csv", "label,text\nyes,a\n")))


def test_a_dash_stands_for_the_lines_of_standard_input(hotbag, write):
    start = ("classify", write("t.csv", TABLE), "-", "--column", "message")
    assert hotbag(*start, stdin="win\n\nlunch | now\n").stdout.splitlines() == [
        "Spam\t60.0%\twin",
        "ham\t66.7%\tlunch | now",
    ]


@pytest.mark.parametrize(
    ("train", "content"),
    [("t.csv", TABLE), ("t.txt", LINES), ("t.txt", "1 | Spam | win win\n2 | ham | lunch win\n")],
)
def test_predicting_keeps_the_ids_and_every_row(hotbag, write, train, content):
    new = write("new.csv", "key,message\nk7,win\nk8,\nk9,lunch\n")
    start = ("classify", write(train, content), "--predict", new, "--column", "message")
    found = records(hotbag(*start, "--id", "key", "--json"))
    assert [(row["line"], row["id"], row["label"]) for row in found] == [
        (2, "k7", "Spam"),
        (3, "k8", "ham"),
        (4, "k9", "ham"),
    ]


def test_a_column_named_id_is_kept_unasked(hotbag, write):
    result = hotbag(
        "classify", write("t.txt", LINES), "--predict", write("n.csv", "ID,text\n7,win")
    )
    assert result.stdout == "Spam\t60.0%\t7\twin\n"


def test_a_verdict_comes_out_while_the_pipe_is_still_open(write):
    command = ["timeout", "30", HOTBAG, "classify", write("t.txt", LINES), "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"win\n")
        process.stdin.flush()
        assert process.stdout.readline().startswith(b"Spam")


def test_a_text_that_names_a_file_is_refused(hotbag, write):
    assert "--predict" in refusal(hotbag("classify", write("t.txt", LINES), "t.txt"))
    assert hotbag("classify", "t.txt", "t.txt ").returncode == 0


def test_sub_folders_are_labels(hotbag, write):
    for label, text in (("spam", "win win"), ("ham", "lunch win")):
        Path("mail", label).mkdir(parents=True)
        write(f"mail/{label}/1.txt", text)
    assert hotbag("classify", "mail", "win").stdout.startswith("spam 60.0%")


def test_without_smoothing_there_may_be_no_verdict(hotbag, write):
    start = ("classify", write("t.txt", "a | x\nb | y\n"), "--smoothing", "0", "x", "x y")
    sure, none = records(hotbag(*start, "--json"))
    assert (sure["probabilities"], sure["words"], none["label"]) == (
        {"a": 1, "b": 0},
        {"x": None},
        None,
    )
    assert "every label is ruled out" in hotbag(*start).stdout
