"""The commands as whole processes, each beside the script that one would write instead."""

import csv
import subprocess
import sys
import time
from itertools import accumulate
from pathlib import Path

from tests.benchmarks import texts
from tests.installed import HOTBAG

SCRIPT = [sys.executable, Path(__file__).with_name("scripts.py")]
FORTUNES = Path("/usr/share/games/fortunes")
PATIENCE = 3  # seconds, after which a pair of contenders gets no further round


def fortunes(language=""):
    """Each saying, with its file as its label. The English ones have 43."""
    files = [path for path in sorted((FORTUNES / language).glob("*.u8")) if path.is_file()]
    return [
        (path.stem, " ".join(saying.split()))
        for path in files
        if path.stem not in ("chinese", "song100", "tang300")
        for saying in path.read_text("utf-8", "replace").split("\n%\n")
        if saying.strip()
    ]


def definitions(characters=27_000_000):
    """The dictionary, five lines a text, in 43 runs that stand in for labels."""
    lines = texts.dictionary()
    joined = [" ".join(" ".join(lines[at : at + 5]).split()) for at in range(0, len(lines), 5)]
    count = sum(end <= characters for end in accumulate(map(len, joined)))
    return [(f"part{row * 43 // count}", text) for row, text in enumerate(joined[:count])]


def jobs(folder, rows):
    """Each job's name, our command, and the script's."""
    text = texts.write(folder, "in.txt", [text for _, text in rows])
    train, test, out = folder / "train.csv", folder / "test.csv", folder / "out"
    rest = [row for number, row in enumerate(rows) if number % 5]
    for path, part in ((train, rest), (test, rows[::5])):
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("label", "text"), *part])
    query, fitted = rows[len(rows) // 2][1][:40], f"{out}.hotbag"
    return [
        ("encode -o npz", ["encode", text, "-o", f"{out}.npz"], ["npz", text, f"{out}2.npz"]),
        ("encode jsonl", ["encode", text, "--format", "jsonl"], ["jsonl", text]),
        ("search", ["search", "--", query, text], ["search", query, text]),
        ("classify --test", ["classify", train, "--test", test], ["classify", train, test]),
        ("fit", ["fit", train, "-o", fitted], ["fit", train, out]),
        ("classify --predict", ["classify", fitted, "--predict", text], ["predict", out, text]),
        ("vocab --counts", ["vocab", text, "--counts"], None),
        ("why", ["why", "the", text, "--max-share", "0.01"], None),
    ]


def seconds(*commands):
    """The best time of each, run in turn."""
    rounds = []
    while len(rounds) < 3 and sum(map(sum, rounds)) < PATIENCE:
        rounds.append([])
        for command in commands:
            start = time.perf_counter()
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
            rounds[-1].append(time.perf_counter() - start)
    return [min(times) for times in zip(*rounds, strict=True)]


def commands(folder):
    inputs = {
        "100 texts": fortunes()[::150][:100],
        "English": fortunes(),
        "German": fortunes("de"),
        "Russian": fortunes("ru"),
        "dictionary": definitions(),
    }
    table = {"seconds, speed-up": list(inputs), "MB": [], "labels": []}
    for rows in inputs.values():
        table["MB"].append(f"{sum(len(text.encode()) for _, text in rows) / 1e6:.1f}")
        table["labels"].append(str(len({label for label, _ in rows})))
        for name, ours, theirs in jobs(folder, rows):
            if theirs:
                our_time, their_time = seconds([HOTBAG, *ours], [*SCRIPT, *theirs])
                cell = f"{our_time:.2f} {their_time / our_time:4.1f}×"
            else:
                cell = f"{seconds([HOTBAG, *ours])[0]:.2f}      "
            table.setdefault(name, []).append(cell)
    for name, cells in table.items():
        print(f"{name:20}" + "".join(f"{cell:>14}" for cell in cells))
