"""Bulk counting beside scikit-learn and polars. Each run is a new process: caches are cold."""

import json
import subprocess
import sys
import time
from pathlib import Path

from tests.benchmarks import texts
from tests.installed import HOTBAG

SCRIPT = """
import sys
from scipy.sparse import save_npz
from sklearn.feature_extraction.text import CountVectorizer
vectorizer = CountVectorizer()
matrix = vectorizer.fit_transform(open(sys.argv[1], encoding="utf-8"))
save_npz(sys.argv[2], matrix, compressed=False)
open(sys.argv[2] + ".txt", "w").write("\\n".join(vectorizer.get_feature_names_out()))
"""


def one_call(who, path, longest):
    command = [sys.executable, Path(__file__).with_name("one_call.py"), who, path, str(longest)]
    return json.loads(subprocess.check_output(command))


def bulk(folder):
    prose = texts.prose()
    inputs = [
        ("prose, 4 MB", prose, 1),
        ("prose ten times, 42 MB", prose * 10, 1),
        ("rare words, 40 MB", texts.dictionary(), 1),
        ("prose, with pairs", prose, 2),
        ("100 sentences", prose[:100], 1),
        ("Chinese, 2 MB", texts.chinese(), 1),
        ("no repeats, 4 MB", texts.no_repeats(), 1),
    ]
    contenders = ("scikit-learn", "sklearn", "words", "polars")
    print(f"{'ms, speed-up, added MB':24}" + "".join(f"{who:>25}" for who in contenders))
    for name, lines, longest in inputs:
        path = texts.write(folder, "bulk.txt", lines)
        able = [who for who in contenders if longest == 1 or who != "polars"]
        rounds = [[one_call(who, path, longest) for who in able] for _ in range(9)]
        runs = [min(calls) for calls in zip(*rounds, strict=True)]
        print(
            f"{name:24}"
            + "".join(f"{ms:12.1f} {runs[0][0] / ms:5.1f}× {mb:5.0f}" for ms, mb in runs)
        )


def seconds(*command):
    times = []
    while len(times) < 5 and sum(times) < 5:
        start = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        times.append(time.perf_counter() - start)
    return min(times)


def commands(folder):
    """Whole processes."""
    vocabulary = texts.write(folder, "words.txt", texts.word_list()[::700])
    inputs = {"100 lines": texts.prose()[:100], "4 MB": texts.prose(), "40 MB": texts.dictionary()}
    table = {}
    for lines in inputs.values():
        path, out = texts.write(folder, "in.txt", lines), folder / "out"
        rows = (f"{'ab'[n * 2 // len(lines)]}\t{' '.join(t.split())}" for n, t in enumerate(lines))
        labelled = texts.write(folder, "in.tsv", ["label\ttext", *rows])
        for name, command in {
            "scikit-learn script": [sys.executable, "-c", SCRIPT, path, f"{out}.npz"],
            "encode -o npz": [HOTBAG, "encode", path, "-o", f"{out}.npz"],
            "the same, of a table": [HOTBAG, "encode", labelled, "-o", f"{out}.npz"],
            "encode -o mtx": [HOTBAG, "encode", path, "-o", f"{out}.mtx"],
            "encode jsonl": [HOTBAG, "encode", path, "--format", "jsonl"],
            "encode --vocab csv": [
                HOTBAG,
                "encode",
                path,
                "--vocab",
                vocabulary,
                "--format",
                "csv",
            ],
            "encode --vocab npz": [
                HOTBAG,
                "encode",
                path,
                "--vocab",
                vocabulary,
                "-o",
                f"{out}.npz",
            ],
            "vocab": [HOTBAG, "vocab", path],
            "why": [HOTBAG, "why", "void", path, "--min-docs", "500"],
            "classify --holdout": [HOTBAG, "classify", labelled, "--holdout", "0.2"],
        }.items():
            table.setdefault(name, []).append(seconds(*command))
    print(f"{'seconds':22}" + "".join(f"{size:>11}" for size in inputs))
    for name, row in table.items():
        print(f"{name:22}" + "".join(f"{each:11.2f}" for each in row))
    print(f"{'compare':22}{seconds(HOTBAG, 'compare', 'a b', 'b c'):11.2f}")
