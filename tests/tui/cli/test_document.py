import json

import pytest

from tests.tui.cli.printed import records, refusal


@pytest.fixture
def workspace(write):
    def workspace(entries, sentences, learned="no", name="w.hotbag", **settings):
        panes = {"vocabulary": {"lines": entries}, "sentences": {"lines": sentences}}
        head = {"format": "hotbag", "version": 2, "learned": learned, "settings": settings}
        return write(name, json.dumps(head | panes))

    return workspace


def vectors(hotbag, *arguments, stdin=""):
    found = records(hotbag("encode", *arguments, "--format", "jsonl", stdin=stdin))
    return [row["vector"] for row in found]


def test_a_workspace_gives_its_sentences_vocabulary_and_settings(hotbag, workspace):
    settings = {"keep_case": True, "labels": True, "ids": True, "weighting": "binary"}
    path = workspace(["Cat", "spam"], ["7 | spam | Cat Cat cat"], **settings)
    assert records(hotbag("encode", path, "--format", "jsonl")) == [
        {"line": 1, "id": "7", "label": "spam", "vector": {"Cat": 1}, "unknown": {"cat": 1}}
    ]
    assert vectors(hotbag, path, "--as", "counts", "--no-keep-case") == [{"Cat": 3}]


def test_as_vocab_it_lends_its_settings_but_not_how_lines_are_read(hotbag, workspace):
    path = workspace(["cat"], ["a | dog"], stem="english", labels=True)
    assert vectors(hotbag, "-", "--vocab", path, stdin="cats | cats") == [{"cat": 2}]
    assert records(hotbag("tokens", "cats", "--vocab", path, "--json"))[0]["ids"] == [1]


def test_vocab_wins_over_the_workspaces_own(hotbag, workspace, write):
    path = workspace(["cat"], ["cats dogs"], "yes", stem="english")
    assert vectors(hotbag, path, "--vocab", write("v.txt", "dog")) == [{"dog": 1}]


@pytest.mark.parametrize(
    ("learned", "options", "entries"),
    [
        ("no", ["--ngrams", "1-2"], "old\n"),
        ("yes", [], "old\n"),
        ("yes", ["--ngrams", "1", "--tfidf", "gensim"], "old\n"),
        ("yes", ["--ngrams", "1-2"], "a\na b\nb\n"),
        ("pending", [], "a\nb\n"),
    ],
)
def test_a_learned_vocabulary_follows_its_recipe(hotbag, workspace, learned, options, entries):
    path = workspace(["old"], ["x | a b"], learned, labels=True)
    assert hotbag("vocab", path, *options).stdout == entries
    assert hotbag("vocab", "-", "--vocab", path, *options, stdin="other").stdout == entries


def test_every_command_takes_one(hotbag, workspace, write):
    path = workspace(
        ["win", "lunch"], ["s | wins wins", "h | lunch win"], stem="english", labels=True
    )
    assert hotbag("classify", path, "winning").stdout.startswith("s 60.0%")
    assert records(hotbag("why", "wins", path, "--json"))[0]["count"] == 3
    assert records(hotbag("search", "lunches", path, "--json"))[0]["line"] == 2
    other = write("o.txt", "winning")
    assert records(hotbag("compare", "--files", other, path, "--json"))[0]["shared"] == ["win"]
    hotbag("fit", path, "-o", "fitted")
    assert hotbag("classify", "fitted.hotbag", "winning").stdout.startswith("s 60.0%")


def test_a_damaged_one_names_the_key(hotbag, workspace):
    assert "settings.min_docs" in refusal(hotbag("vocab", workspace([], [], min_docs=0)))


def test_the_encoding_is_for_the_text_alone(hotbag, write):
    text, words = write("t.txt", "Tee für dich".encode("cp1252")), write("v.txt", "für")
    assert vectors(hotbag, text, "--encoding", "cp1252", "--vocab", words) == [{"für": 1}]
    assert hotbag("vocab", text, "--encoding=cp1252", "--stop-words", words).stdout == "dich\ntee\n"


def test_a_unit_says_what_one_text_is(hotbag):
    assert vectors(hotbag, "-", "--unit", "paragraph", stdin="a\na\n\nb") == [{"a": 2}, {"b": 1}]
