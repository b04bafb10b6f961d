import pytest
from hypothesis import HealthCheck, given, settings

from encoders import InputError, Settings, Vocabulary, bag_of_words
from encoders.files.sentences import Reading, as_lines, batch_of, read_sentences
from encoders.files.text import Limit
from encoders.files.vocabularies import read_vocabulary, vocabulary_text
from tests.strategies import all_settings, corpora


def read(path, **reading):
    return [text for batch in read_sentences(path, Reading(**reading)) for text in batch.texts]


@pytest.mark.parametrize(
    "content",
    ["a b\nc\x0cd\n", "\ufeffa b\r\n\r\nc\x0cd", "a b\r  \rc\x0cd\r"],
)
def test_a_text_is_its_non_blank_lines(write, content):
    assert read(write("t.txt", content)) == ["a b", "c\x0cd"]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.csv", 'label,text\nx,"a, b"\ny,\nz,"c\nd"\n'),
        ("t.CSV", '\ufeff Label , TEXT \r\nx, "a, b"\r\n\r\n,\r\ny\r\nz,"c\r\nd"'),
        ("t.csv", 'label;text\rx;a, b\ry;\rz;"c\rd"\r'),
        ("t.csv", 'sep=;\nlabel;text\nx;a, b\ny;\nz;"c\nd"\n'),
        ("t.csv", 'Messages, 2024\n\nlabel,text,,\nx,"a, b",,\ny,,,\nz,"c\nd",,\n'),
        ("t.csv", 'label\ttext\nx\ta, b\ny\t\nz\t"c\nd"\n'),
        ("t.tsv", 'My messages\t\nlabel\ttext\nx\ta, b\ny\t\nz\t"c\nd"\n'),
        ("t.csv", '```csv\nlabel,text\nx,"a, b"\ny,\nz,"c\nd"\n```\n'),
        ("t.jsonl", '{"text": "a, b"}\n\n{"Text": null}\n{"text": "c\\nd", "n": 1}\n'),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(write, name, content):
    assert read(write(name, content)) == ["a, b", "", "c\nd"]


def test_columns_go_by_name_or_number(write):
    path = write("t.txt", "Reviews\nstars;Body\n5;good\n1;bad\n")
    assert read(path, column=" body") == read(path, column="2") == ["good", "bad"]
    assert read(write("t.csv", "5,good\n1,bad\n"), column="2", no_header=True) == ["good", "bad"]


def test_ids_and_labels_lose_their_outer_spaces(write):
    (batch,) = read_sentences(write("t.tsv", "n\ty\ttext\n 7 \t ham \ta"), Reading(None, "y", "n"))
    assert (batch.ids, batch.labels) == (["7"], ["ham"])


def test_one_column_needs_no_name_and_keeps_its_commas(write):
    assert read(write("t.csv", "review\ngood\nbad, sad\nfine\n")) == ["good", "bad, sad", "fine"]
    assert read(write("t.csv", "text\na, b\nc, d\n")) == ["a, b", "c, d"]


def test_unpaired_quotes_between_tabs_merge_no_rows(write):
    path = write("t.tsv", 'label\ttext\nx\t"one\ny\ttwo"\nz\t"three"\n')
    assert read(path) == ['"one', 'two"', '"three"']


def test_a_doubtful_merge_between_commas_is_mentioned(write):
    notes = []
    list(read_sentences(write("t.csv", 'n,text\n1,"one\n2,two"\n'), Reading(), warn=notes.append))
    assert "lines 2-3 are read as one row" in notes[0]


def test_the_sms_collection_has_all_its_rows(sms):
    assert len(read(sms)) == 5574


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", "a,b\n1,2\n", '--column: 1 "a", 2 "b"'),
        ("t.csv", "text,TEXT\n1,2\n", "several columns"),
        ("t.csv", 'n,text\n1,"open\n2,b\n', "line 2: the quotes"),
        ("t.csv", "n,text\n1,a\n2,b,c\n", "line 3 has 3 cells"),
        ("t.jsonl", '{"text": "a"}\nnope\n', "line 2 is not JSON"),
        ("t.txt", "café".encode("cp1252"), "t.txt is not utf-8 text.*--encoding"),
    ],
)
def test_an_unclear_file_gets_a_message_with_the_cause(write, name, content, message):
    with pytest.raises(InputError, match=message):
        read(write(name, content))


def test_another_encoding_can_be_named(write):
    assert read(write("t.txt", "café\n".encode("utf-16")), encoding="utf-16") == ["café"]


def test_input_past_a_limit_is_refused(write):
    with pytest.raises(InputError, match="a line is over"):
        read("/dev/zero")
    with pytest.raises(InputError, match="limit of 2 lines"):
        list(read_sentences(write("t.txt", "a\n" * 5), Reading(), Limit(100, 2)))


def test_records_survive_as_lines_of_an_editor(write):
    path = write("t.csv", 'id,label,text\n1|2,x,"a | b\nc"\n3,,\n')
    lines = list(as_lines(read_sentences(path, Reading(id="id", label="label"))))
    batch = batch_of(lines, 1, Settings(ids=True, labels=True))
    assert batch[1:] == (["a | b\u2028c", ""], ["1|2", "3"], ["x", ""])
    assert len(batch_of(list(as_lines(read_sentences(path, Reading())))).texts) == 2


@pytest.mark.parametrize(
    "content",
    [
        "cat\nice cream\n",
        "\ufeff cat \r\n\r\nice cream",
        "cat, ice cream\n",
        'cat;"ice cream";',
        "cat,\nice cream\n",
        '[\n  "cat",\n  "ice cream"\n]\n',
        "words = ['cat', 'ice cream',]",
        '{"ice cream": 1, "cat": 0}',
        "{'ice cream': np.int64(1), 'cat': np.int64(0)}",
    ],
)
def test_a_vocabulary_reads_the_same_in_every_form(write, content):
    assert list(Vocabulary(read_vocabulary(write("v.txt", content)))) == ["cat", "ice cream"]


def test_brackets_and_commas_can_be_entries(write):
    assert read_vocabulary(write("v.txt", "[PAD]\n,\n[\nthe")) == ["[PAD]", ",", "[", "the"]


@pytest.mark.parametrize("content", ['["cat", "dog"', '{"cat": 0, "dog": 2}', '["cat", 3]'])
def test_a_broken_list_is_refused(write, content):
    with pytest.raises(InputError, match=r"v\.txt"):
        read_vocabulary(write("v.txt", content))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(corpora, all_settings)
def test_a_learned_vocabulary_reads_back_to_the_same_matrix(write, texts, chosen):
    learned = Vocabulary.learn(texts, chosen)
    back = Vocabulary(read_vocabulary(write("v.txt", vocabulary_text(learned))), chosen)
    assert back == learned
    assert [bag_of_words(t, back) for t in texts] == [bag_of_words(t, learned) for t in texts]
