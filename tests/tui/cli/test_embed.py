import json
from pathlib import Path

import pytest
from sklearn.metrics.pairwise import cosine_similarity

from tui.model.examples import COMPANY


@pytest.fixture
def example(write):
    return write("example.txt", COMPANY.sentences)


def found(result):
    return {hit["word"]: hit["cosine"] for hit in map(json.loads, result.stdout.splitlines())}


def test_the_file_is_in_word2vecs_format_and_gives_the_same_nearest_words(hotbag, example):
    result = hotbag("embed", example, "-o", "out.vec", "--near", "Kitten", "--json", "--top", 3)
    shape, *rows = (line.split(" ") for line in Path("out.vec").read_text().splitlines())
    vectors = {word: [float(number) for number in numbers] for word, *numbers in rows}
    assert shape == [str(len(rows)), "100"]
    assert set(vectors) == set(COMPANY.sentences.split())
    assert {len(vector) for vector in vectors.values()} == {100}
    assert next(iter(found(result))) == "cat"
    assert len(found(result)) == 3
    for word, cosine in found(result).items():
        expected = cosine_similarity([vectors["kitten"]], [vectors[word]])[0, 0]
        assert cosine == pytest.approx(expected, abs=1e-5)
    assert hotbag("embed", example, "-o", "-").stdout == Path("out.vec").read_text()


def test_window_and_dimensions_are_heeded(hotbag):
    text = "a x p\nb x q\n"
    narrow, wide = (
        found(hotbag("embed", "-", "--near", "a", "--json", "--window", n, stdin=text))
        for n in (1, 2)
    )
    assert narrow["b"] == pytest.approx(1)
    assert wide["b"] < 0.9
    result = hotbag("embed", "-", "-o", "-", "--dimensions", 2, stdin=text)
    assert result.stdout.splitlines()[0] == "5 2"


def test_under_bpe_the_learned_pieces_get_vectors(hotbag):
    options = ["-o", "-", "--tokenizer", "bpe", "--merges", 1]
    result = hotbag("embed", "-", *options, stdin="cat hat\nat")
    assert [line.split()[0] for line in result.stdout.splitlines()[1:]] == ["at", "c", "h"]


def test_a_large_text_says_how_many_rare_words_it_leaves_out(hotbag, write):
    text = write("t.txt", "a b c d\nc e f\n" * 1500 + "a four b\n" * 4 + "a five once\n" * 1)
    result = hotbag("embed", text, "-o", "-")
    assert "left out 3 words seen fewer than 5 times" in result.stderr
    assert sorted(line.split()[0] for line in result.stdout.splitlines()[1:]) == list("abcdef")


@pytest.mark.parametrize(
    ("text", "arguments", "cause"),
    [
        ("a b", [], "add -o OUT.vec"),
        ("a b", ["--near", "zebra"], '"zebra" is not in the text'),
        ("a b", ["--near", "a b"], "is 2 tokens"),
        ("a b\nc", ["--near", "c", "-o", "out.vec"], "has no company"),
        ("a\nb", ["-o", "out.vec"], "nothing to learn from"),
        ("", ["-o", "out.vec"], "to learn from"),
        ("a b", ["-o", "out.bin"], "names another format"),
        ("a b", ["-o", "t.txt"], "is an input"),
        ("a b", ["-o", "out.vec", "--json"], "--json is for --near"),
        ("a b", ["--near", "a", "--window", "0"], "--window must be"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(hotbag, write, text, arguments, cause):
    result = hotbag("embed", write("t.txt", text), *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert Path("t.txt").read_text() == text
    assert not Path("out.vec").exists()
