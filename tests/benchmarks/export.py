"""`hotbag encode --format jsonl` on 27 MB, against a scikit-learn script that does the same."""

import csv
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks import texts
from tests.installed import HOTBAG

SCRIPT = """
import csv, json, sys
from sklearn.feature_extraction.text import CountVectorizer
file = open(sys.argv[1], encoding="utf-8", newline="")
lines = [row["text"] for row in csv.DictReader(file)] if ".csv" in sys.argv[1] else list(file)
vectorizer = CountVectorizer()
matrix = vectorizer.fit_transform(lines)
words = vectorizer.get_feature_names_out()[matrix.indices].tolist()
counts, ends = matrix.data.tolist(), matrix.indptr.tolist()
for line, (a, b) in enumerate(zip(ends, ends[1:]), 1):
    vector = dict(zip(words[a:b], counts[a:b]))
    sys.stdout.write(json.dumps({"line": line, "vector": vector}) + "\\n")
"""


def seconds(*command):
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main(rounds=3):
    lines = texts.prose() + texts.dictionary()[:545_000]
    print(
        "| input | MB | scikit-learn, s | hotbag, s | ratio |\n| --- | ---: | ---: | ---: | ---: |"
    )
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder, "table.csv")
        with table.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("id", "text"), *enumerate(lines)])
        for path in (texts.write(Path(folder), "text.txt", lines), table):
            theirs = sys.executable, "-c", SCRIPT, path
            ours = HOTBAG, "encode", path, "--format", "jsonl"
            times = [(seconds(*theirs), seconds(*ours)) for _ in range(rounds)]
            a, b = map(min, zip(*times, strict=True))
            size = path.stat().st_size / 1e6
            print(f"| {path.name} | {size:.0f} | {a:.2f} | {b:.2f} | {a / b:.1f}× |")


if __name__ == "__main__":
    main()
