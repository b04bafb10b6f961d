import sys

import pytest

from encoders import Settings, Vocabulary
from encoders.counting import array_analyzer, learning
from encoders.matrix import learn_matrix
from encoders.text import boundaries, boundaries_elsewhere
from encoders.text.boundaries_elsewhere import spaced_elsewhere

LINES = "我喜欢猫\n\nc\x1b[31mat,\rdog"
SPACED = "我 喜欢 猫 \n \n c\u2060at , \r dog"


def test_another_process_finds_the_boundaries(monkeypatch):
    monkeypatch.delattr(boundaries, "spaced")
    assert spaced_elsewhere(LINES)() == SPACED


def test_it_reads_no_module_from_the_users_folder(tmp_path, monkeypatch):
    monkeypatch.delattr(boundaries, "spaced")
    (tmp_path / "re.py").write_text("raise SystemExit(1)")
    monkeypatch.chdir(tmp_path)
    assert spaced_elsewhere(LINES)() == SPACED


@pytest.mark.parametrize("script", ["exit 1", "cat >/dev/null; echo half; exit 1", None])
def test_the_work_is_done_here_if_that_process_fails(script, tmp_path, monkeypatch):
    python = tmp_path / "python"
    if script:
        python.write_text(f"#!/bin/sh\n{script}\n")
        python.chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(python))
    assert spaced_elsewhere("猫\n" * 50_000)().split() == ["猫"] * 50_000


@pytest.mark.parametrize("executable", ["/usr/bin/uwsgi", "", None])
def test_a_program_that_embeds_python_is_not_started_again(executable, monkeypatch):
    monkeypatch.setattr(sys, "executable", executable)
    monkeypatch.delattr(boundaries_elsewhere, "Popen")
    assert spaced_elsewhere(LINES)() == SPACED


def test_counts_that_two_processes_share_equal_those_of_one_sentence_at_a_time(monkeypatch):
    texts = [f"我喜欢猫{n}，（Can't）\u202f{n % 7}\x1b[1m你好 きゃー" for n in range(6_000)]
    vocabulary = Vocabulary.learn(iter(texts), Settings())
    shares = []

    def watched(lines):
        shares.append(lines.count("\n"))
        return spaced_elsewhere(lines)

    monkeypatch.setattr(boundaries_elsewhere, "spaced_elsewhere", watched)
    monkeypatch.setattr(array_analyzer, "_WORTH_A_PROCESS", 100_000)
    monkeypatch.setattr(array_analyzer.pa, "cpu_count", lambda: 2)
    assert learning.is_bulk(sum(map(len, texts)))
    learned, counts = learn_matrix(texts)
    assert learned == vocabulary
    assert len(shares) == 1
    assert 2_000 < shares[0] < 3_000
    for text, row in zip(texts, counts.tolil(), strict=True):
        assert dict(zip(*row.rows, *row.data, strict=True)) == vocabulary.bag(text).nonzero
