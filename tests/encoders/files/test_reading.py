import bz2
import gzip
import lzma
import os
import random
import tracemalloc
from pathlib import Path

import pytest

from encoders import InputError, Settings
from encoders.files import workspaces
from encoders.files.lines import as_lines, batch_of
from encoders.files.reading import NeedsEncoding, is_plain_text
from encoders.files.sentences import Reading, form_of, read_sentences
from encoders.files.text import Limit
from encoders.files.vocabularies import read_vocabulary
from tests.encoders.files.reader import notes, read, records


@pytest.mark.parametrize(
    "content",
    ["a b\nc\x0cd\n", "\ufeffa b\r\n\r\nc\x0cd", "a b\r  \rc\x0cd\r"],
)
def test_a_text_is_its_non_blank_lines(write, content):
    assert read(write("t.txt", content)) == ["a b", "c\x0cd"]


def test_another_encoding_can_be_named(write):
    assert read(write("t.txt", "café\n".encode("utf-16")), encoding="utf-16") == ["café"]


def test_input_past_a_limit_is_refused(write):
    with pytest.raises(InputError, match="/dev/zero"):
        read("/dev/zero")
    with pytest.raises(InputError, match="a line is over"):
        read(write("t.txt", "a" * 10_000_001))
    with pytest.raises(InputError, match="limit of 2 lines"):
        list(read_sentences(write("t.txt", "a\n" * 5), Reading(), Limit(100, 2)))


def test_records_survive_as_lines_of_an_editor(write):
    path = write("t.csv", 'id,label,text\n1|2,x,"a | b\nc"\n3,,\n')
    lines = list(as_lines(read_sentences(path, Reading(id="id", label="label"))))
    batch = batch_of(lines, 1, Settings(ids=True, labels=True))
    assert batch[1:] == (["a | b\nc", ""], ["1|2", "3"], ["x", ""])
    assert batch_of(list(as_lines(read_sentences(path, Reading())))).texts == ["a | b\nc", ""]


@pytest.mark.parametrize(("end", "module"), [("gz", gzip), ("BZ2", bz2), ("xz", lzma)])
def test_any_text_form_may_be_packed(write, end, module):
    assert read(write(f"t.{end}", module.compress("é\r\nb".encode()))) == ["é", "b"]
    assert read(write(f"t.csv.{end}", module.compress(b"n,text\n1,a"))) == ["a"]
    for damaged in (b"not packed", module.compress(b"a b c" * 99)[:-9]):
        with pytest.raises(InputError, match="cannot be unpacked"):
            read(write(f"t.txt.{end}", damaged))


def test_too_much_packed_text_is_refused_before_it_is_held(write):
    path = write("t.gz", gzip.compress((b"a" * 999 + b"\n") * 1_000) * 41)
    tracemalloc.start()
    with pytest.raises(InputError, match="limit of 40,000,000 characters"):
        list(read_sentences(path, Reading(), Limit(40_000_000, 10**9)))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 8_000_000


@pytest.mark.parametrize("text", ["red fox", "hi", "рыжая лиса и кот", "café"])
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le"])
def test_utf_16_without_a_mark_is_refused_until_it_is_named(write, text, encoding):
    path = write("t.txt", text.encode(encoding))
    with pytest.raises(NeedsEncoding, match="--encoding"):
        read(path)
    assert read(path, encoding=encoding) == [text]


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1", "cp1252"])
@pytest.mark.parametrize("content", [random.Random(0).randbytes(400), b"\x89PNG\r\n\x1a\n\0\0\0\r"])
def test_binary_data_is_refused_in_every_encoding(write, content, encoding):
    with pytest.raises(InputError, match="is binary data"):
        read(write("t.dat", content), encoding=encoding)


def test_stray_control_codes_are_still_text(write):
    assert read(write("t.txt", "\x1b[1ma\x1b[0m\x07\0b")) == ["\x1b[1ma\x1b[0m\x07\0b"]


def test_a_text_may_be_a_paragraph_or_the_whole_file(write):
    path = write("t.txt", "\na b\n  c\n \n\nd\n")
    assert records(path, unit="paragraph") == [(2, "a b c"), (6, "d")]
    assert records(path, unit="file") == [(1, "a b\n  c\n \n\nd")]
    long = write("t.txt", "one\ntwo\n\n" * 100_000)  # some lie across two blocks
    assert set(read(long, unit="paragraph")) == {"one two"}
    assert read(long, unit="file") == [("one\ntwo\n\n" * 100_000).strip()]
    with pytest.raises(InputError, match="leave out --unit"):
        read(write("t.csv", "text\na"), unit="paragraph")


def test_a_wrapped_book_has_its_paragraphs(alice):
    assert 860 < len(read(alice, unit="paragraph")) < 900


@pytest.fixture
def folder(write):
    for name in ("mail/spam/old", "mail/ham", "mail/.git"):
        Path(name).mkdir(parents=True)
    write("mail/spam/old/b.txt", "win\n\nnow\n")
    write("mail/ham/a.txt.gz", gzip.compress(b"lunch | tea"))
    write("mail/ham/empty.txt", "")
    write("mail/ham/photo.png", b"\x89PNG\0\0\0")
    write("mail/ham/.hidden", "no")
    write("mail/.git/HEAD", "no")
    write("mail/top.txt", "hello")
    os.mkfifo("mail/pipe")
    return "mail"


def test_each_file_of_a_folder_is_a_text_and_its_sub_folder_a_label(folder):
    assert records(folder, label="label") == [
        (1, "lunch | tea", "ham/a.txt.gz", "ham"),
        (2, "", "ham/empty.txt", "ham"),
        (3, "win\n\nnow", "spam/old/b.txt", "spam"),
        (4, "hello", "top.txt", ""),
    ]
    assert records(folder, unit="line")[2] == (3, "now", "spam/old/b.txt")
    assert form_of(folder, Reading()) == Settings(ids=True)


def test_what_a_folder_leaves_out_is_named_once(folder):
    (note,) = notes(folder)
    assert note.endswith("ham/photo.png, pipe")


def test_the_limit_holds_for_a_folder_as_a_whole(folder):
    with pytest.raises(InputError, match="mail: over the limit"):
        list(read_sentences(folder, Reading(), Limit(15, 100)))


def test_only_a_plain_text_can_be_written_back(folder):
    assert is_plain_text("a.txt", Reading(encoding="cp1252", unit="line", label="x"))
    assert not is_plain_text("a.txt", Reading(unit="paragraph"))
    assert not is_plain_text("a.txt", Reading(column="1"))
    for path in (folder, "a.txt.gz", "a.CSV", "a.json", "a.xlsx", "a.parquet", "a.hotbag"):
        assert not is_plain_text(path, Reading())


def test_a_workspace_gives_its_sentences_and_its_vocabulary(write):
    panes = workspaces.SavedText(["a, b"]), workspaces.SavedText(["x | b a", "", "c"])
    saved = workspaces.Saved(*panes, Settings(labels=True))
    path = write("w.hotbag", b"".join(workspaces.encode(saved)))
    assert records(path) == [(1, "b a", "x"), (3, "c", "")]
    assert read_vocabulary(path) == ["a, b"]


def test_a_pipe_gives_each_line_as_it_comes():
    reader, writer = os.pipe()
    os.write(writer, "a\né".encode()[:-1])
    batches = read_sentences(f"/dev/fd/{reader}", Reading())
    assert next(batches).texts == ["a"]
    os.write(writer, "é\n".encode()[1:])
    assert next(batches).texts == ["é"]
    os.close(writer)
    os.close(reader)


@pytest.mark.parametrize("encoding", ["nope", "zlib", "rot13"])
def test_an_encoding_must_be_one_of_text(write, encoding):
    with pytest.raises(NeedsEncoding, match="no such text encoding"):
        read(write("t.txt", "a"), encoding=encoding)
