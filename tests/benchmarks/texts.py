"""Real texts, from the Debian packages bible-kjv, dict-gcide, wamerican-huge and fortunes*."""

import gettext
import gzip
import random
import subprocess
import sysconfig
from contextlib import suppress
from functools import cache
from pathlib import Path

# India's languages have few messages each, so they also stand together, to reach 2 MB.
LANGUAGES = (
    "uk",
    "bg",
    "el",
    "ka",
    "ko",
    "vi",
    "ja",
    "hi",
    "hi+mr+ne",
    "ml",
    "ml+ta+te+kn",
    "bn+as+or",
)
KEPT_ASIDE = ("ru", "sv", "cs", "hu", "id", "zh_TW")  # never tuned to


def _filled(text):
    return [line.strip() for line in text.split("\n") if line.strip()]


@cache
def prose():
    command = ["bible", "-l100000", "gen1:1-rev22:21"]
    return _filled(subprocess.check_output(command, text=True))


@cache
def dictionary():
    text = gzip.decompress(Path("/usr/share/dictd/gcide.dict.dz").read_bytes()).decode("latin-1")
    return [line for line in text.split("\n") if line.strip()]


@cache
def chinese():
    return _filled(Path("/usr/share/games/fortunes/chinese").read_text("utf-8"))


@cache
def fortunes(language=""):
    """Sayings by many hands. With no language, the English ones."""
    files = sorted(Path("/usr/share/games/fortunes", language).glob("*.dat"))
    chosen = [file for file in files if file.stem not in ("chinese", "song100", "tang300")]
    text = "\n".join(file.with_suffix("").read_text("utf-8", "replace") for file in chosen)
    return [line for line in _filled(text) if line != "%"]


def messages(languages):
    """What the installed programs say in some languages. A bare system has none."""
    said = []
    folders = [Path("/usr/share/locale", code, "LC_MESSAGES") for code in languages.split("+")]
    for path in [path for folder in folders for path in sorted(folder.glob("*.mo"))]:
        with suppress(ValueError, IndexError), path.open("rb") as file:
            said += gettext.GNUTranslations(file)._catalog.values()
    return _filled("\n".join(said))


def python_source():
    files = sorted(Path(sysconfig.get_path("stdlib")).glob("*.py"))
    return _filled("\n".join(file.read_text("utf-8") for file in files))


@cache
def word_list():
    return _filled(Path("/usr/share/dict/american-english-huge").read_text("utf-8"))


def no_repeats():
    chance = random.Random(0)
    return [" ".join(f"{chance.getrandbits(40):x}" for _ in range(10)) for _ in range(40_000)]


def write(folder, name, lines):
    (folder / name).write_text("\n".join(lines) + "\n", "utf-8")
    return folder / name


def workspace(folder, size):
    """The files of the sentences and of the vocabulary."""
    words, sentences = word_list(), prose() + dictionary()[:70_000]
    words, sentences = {
        "small": (
            ["the", "cat", "sat", "on", "mat", "dog"],
            ["The cat sat on the mat.", "The dog sat on the rug."],
        ),
        "medium": (words[::6][:50_000], sentences[:10_000]),
        "large": (words, sentences[:100_000]),
        "long line": (words[::6][:50_000], [" ".join(prose())[:100_000]]),
    }[size]
    return write(folder, f"{size}.txt", sentences), write(folder, f"{size}.vocab", words)
