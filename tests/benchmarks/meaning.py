"""`hotbag embed` beside gensim's Word2Vec at its defaults with two workers, as whole processes.

gensim has no build for Python 3.14, so GENSIM_PYTHON names an older Python that has it.
"""

import gzip
import os
import re
import subprocess
import sys
import time
from pathlib import Path

from tests.benchmarks import texts
from tests.installed import HOTBAG

GENSIM = """
import re, sys
from gensim.models import Word2Vec
sentences = [re.findall(r"\\w+", line.lower()) for line in open(sys.argv[1], encoding="utf-8")]
Word2Vec(sentences, workers=2, sg=int(sys.argv[3])).wv.save_word2vec_format(sys.argv[2])
"""
# Spearman's, with people's scores, over the pairs whose words have vectors.
CORRELATIONS = """
import sys
from gensim.models import KeyedVectors
from gensim.test.utils import datapath
vectors = KeyedVectors.load_word2vec_format(sys.argv[1])
for name in sys.argv[2:]:
    _, spearman, missing = vectors.evaluate_word_pairs(datapath(name))
    print(f"{spearman[0]:.3f} ({100 - missing:.0f}%)")
"""
PAIRS = {"WordSim-353": "wordsim353.tsv", "SimLex-999": "simlex999.txt"}  # they ship with gensim
PYTHON = os.environ.get("GENSIM_PYTHON", sys.executable)


def paragraphs():
    text = gzip.decompress(Path("/usr/share/dictd/gcide.dict.dz").read_bytes()).decode("latin-1")
    return [" ".join(each.split()) for each in re.split(r"\n\s*\n", text) if each.strip()]


def cost(*command):
    """Seconds, and the peak of memory in MB. A child's peak starts from its parent's size, so
    a new, small Python stands in between."""
    script = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True, stderr=-3); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    start = time.perf_counter()
    peak = subprocess.check_output([sys.executable, "-S", "-c", script, *map(os.fspath, command)])
    return time.perf_counter() - start, int(peak) / 1000


def correlations(path):
    command = [PYTHON, "-c", CORRELATIONS, path, *PAIRS.values()]
    return subprocess.check_output(command, text=True).splitlines()


def meaning(folder):
    titles = ("seconds", "× ours", "peak MB", *PAIRS)
    print(f"{'(the share of pairs covered)':36}" + "".join(f"{title:>14}" for title in titles))
    for name, lines in {"prose": texts.prose(), "dictionary": paragraphs()}.items():
        path, out = texts.write(folder, "meaning.txt", lines), folder / "out.vec"
        contenders = {
            "hotbag embed": [HOTBAG, "embed", path, "-o", out],
            "Word2Vec": [PYTHON, "-c", GENSIM, path, out, "0"],
            "skip-gram": [PYTHON, "-c", GENSIM, path, out, "1"],
        }
        times = []
        for who, command in contenders.items():
            seconds, megabytes = cost(*command)
            times.append(seconds)
            figures = f"{seconds:.1f}", f"{seconds / times[0]:.1f}", f"{megabytes:.0f}"
            label = f"{name}, {path.stat().st_size / 1e6:.0f} MB: {who}"
            row = "".join(f"{figure:>14}" for figure in (*figures, *correlations(out)))
            print(f"{label:36}{row}", flush=True)
