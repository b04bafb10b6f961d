"""Results go to standard output, all else to standard error, and no control code to a terminal."""

import io
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TextIO

from encoders.display.visible import visible
from encoders.files.reading import Batch, Reading
from encoders.files.sentences import read_sentences
from encoders.files.text import COUNTABLE

_ERASE_LINE = "\r\x1b[K"


def tell(message: str) -> None:
    print(f"{_ERASE_LINE * sys.stderr.isatty()}hotbag: {visible(message)}", file=sys.stderr)


class _Terminal(io.StringIO):
    def write(self, text: str) -> int:
        progress.end()
        lines = text.replace("\r\n", "\n").split("\n")
        return sys.stdout.write("\n".join(map(visible, lines)))


def stdout() -> TextIO:
    """Data goes to a file or a pipe exactly as it is, and to a terminal harmlessly."""
    return _Terminal() if sys.stdout.isatty() else sys.stdout


class Progress:
    """A line on the terminal that appears only once the work has proved long."""

    def __init__(self) -> None:
        self._doing = ""
        self._ended = threading.Event()
        self._thread = threading.Thread()

    @contextmanager
    def shown(self) -> Iterator[None]:
        self._doing = "working"
        if sys.stderr.isatty():
            self._ended.clear()
            self._thread = threading.Thread(target=self._show, daemon=True)
            self._thread.start()
        try:
            yield
        finally:
            self.end()

    def end(self) -> None:
        self._ended.set()
        if self._thread.is_alive():
            self._thread.join()

    def count(self, batches: Iterable[Batch]) -> Iterator[Batch]:
        sentences = 0
        for batch in batches:
            sentences += len(batch.texts)
            self._doing = f"reading {sentences:,} sentences"
            yield batch
        self._doing = f"counting {sentences:,} sentences"

    def downloaded(self, share: float) -> None:
        self._doing = f"downloaded {share:.0%}"

    def _show(self) -> None:
        ticks = 0
        while not self._ended.wait(0.5):
            ticks += 1
            line = f"{self._doing}, {ticks / 2:.0f} s"
            print(_ERASE_LINE + line, end="", file=sys.stderr, flush=True)
        print(_ERASE_LINE * bool(ticks), end="", file=sys.stderr, flush=True)


progress = Progress()


def sentences_of(path: str, reading: Reading, streams: bool = False) -> Iterator[Batch]:
    """A file's sentences. What only streams through needs no limit on its size."""
    return progress.count(read_sentences(path, reading, None if streams else COUNTABLE, tell))
