"""The installed command in a real 120×40 pty, from key written to screen changed."""

import re
import sys
import time
from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks import texts
from tests.installed import HOTBAG
from tests.terminal.terminal import Terminal

SIZE = (120, 40)
TYPED = "the quick brown fox jumped over the lazy dogs and ran away into another country "
UNDO, DOWN, END, BACK_TAB = "\x1a", "\x1b[B", "\x1b[F", "\x1b[Z"


def press(terminal, key, pause=0.04):
    """Milliseconds until the first change that the key makes, and the bytes that it costs."""
    shown, before = terminal.text, len(terminal.output)
    start = came = time.perf_counter()
    terminal.send(key)
    while terminal.text == shown and (data := terminal.receive(20)):
        came = time.perf_counter()
        terminal.show(data)
    terminal.drain(pause)
    return (came - start) * 1000, len(terminal.output) - before


def typing(terminal, text=TYPED):
    """The median and the 95th percentile of the time, and the median bytes inside a word."""
    results = []
    for key in text:
        if key.isspace():  # only keys inside a word are timed
            terminal.send(key)
            terminal.drain(0.1)
        else:
            results.append(press(terminal, key))
    times = [ms for ms, _ in results]
    return median(times), quantiles(times, n=20)[-1], median(size for _, size in results)


def started(command, sentences, rest=1.5):
    """A terminal that is at rest, and the seconds until it first showed a typed key."""
    terminal = Terminal(command, SIZE)
    terminal.wait_for(sentences.read_text()[:7], 120)
    terminal.send("Zq")
    seconds = terminal.wait_for("Zq", 120) - terminal.started
    terminal.send(" ")
    terminal.drain(rest)
    return terminal, seconds


def ours(folder, size, *options, rest=1.5):
    sentences, vocabulary = texts.workspace(folder, size)
    return started([HOTBAG, sentences, "--vocab", vocabulary, "--fresh", *options], sentences, rest)


def peak_megabytes(terminal):
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1000


def paste(terminal):
    text = "\r".join(texts.prose())[:1_000_000] + "\rThe last pasted line"
    start = time.perf_counter()
    terminal.send(f"\x1b[200~{text}\x1b[201~")
    return (terminal.wait_for("last pasted line", 120) - start) * 1000


def measure(terminal, seconds, count):
    row = {"start s": seconds}
    for pane in ("sentences", "vocabulary"):
        text = (TYPED * 2)[:count].replace(" ", " " if pane == "sentences" else "\r")
        figures = typing(terminal, text)
        row |= dict(zip((f"{pane} ms", f"{pane} p95", f"{pane} bytes"), figures, strict=True))
        row[f"{pane} Enter ms"] = median(press(terminal, "\r")[0] for _ in range(5))
        row[f"{pane} undo ms"] = median(press(terminal, UNDO)[0] for _ in range(5))
        terminal.send(BACK_TAB if pane == "sentences" else "\t")
        terminal.drain(1)
    return row | {"memory MB": peak_megabytes(terminal)}


def baseline(folder, size, rest=1.5):
    files = texts.workspace(folder, size)
    return started(
        [sys.executable, Path(__file__).with_name("baseline.py"), *files], files[0], rest
    )


def keys(folder):
    columns = {}
    for size in ("small", "medium", "large"):
        for start in (ours, baseline):
            is_slow = start is baseline and size != "small"
            times = []
            for _ in range(8 if size == "small" else 0):
                terminal, seconds = start(folder, size, rest=0)
                times.append(seconds)
                terminal.close()
            terminal, seconds = start(folder, size)
            row = measure(terminal, median([*times, seconds]), 20 if is_slow else 160)
            columns[f"{start.__name__} {size}"] = row
            if size == "small":
                row["1 MB paste ms"] = paste(terminal)
            terminal.close()
    print(f"{'':22}" + "".join(f"{name:>17}" for name in columns))
    for measured in columns["ours small"]:
        print(
            f"{measured:22}" + "".join(f"{row.get(measured, 0):17.2f}" for row in columns.values())
        )

    small = columns["ours small"]["sentences ms"]
    book = texts.write(folder, "book.txt", texts.prose()[:1500])
    for name, (terminal, _) in (
        ("a book, vocabulary learned", started([HOTBAG, book], book)),
        ("the end of a 100 KB line", ours(folder, "long line")),
    ):
        terminal.send(END + " ")
        terminal.drain(1)
        report(name, typing(terminal), small)
        terminal.close()


def report(name, figures, small):
    ms, p95, size = figures
    print(f"{name:34}{ms:6.2f} ms ({ms / small:.1f}× small)  p95 {p95:6.2f}  {size:5.0f} bytes")


def views(folder):
    from tui.views import VIEW_NAMES

    small = None
    for size in ("small", "large"):
        terminal, _ = ours(folder, size, "--label", "on")
        terminal.send("\x1b[Hspam | win a prize\rham | see you\r")
        for view in VIEW_NAMES:
            terminal.send("\r\x1b[A")
            figures = typing(terminal)
            small = small or figures[0]
            report(f"{view}, {size}", figures, small)
            terminal.send("\x0c")
            terminal.drain(0.5)
        print(f"{'peak memory':34}{peak_megabytes(terminal):6.0f} MB")
        terminal.close()
    sentences, _ = texts.workspace(folder, "large")
    terminal = Terminal([HOTBAG, sentences, "--fresh"], SIZE)
    terminal.wait_for("Genesis")
    report("while learning, large", typing(terminal, TYPED[:30]), small)
    terminal.wait_for("one-hot", 60)
    terminal.send("\x14")
    report("after a change of setting, large", typing(terminal, TYPED[:30]), small)
    terminal.wait_for("one-hot", 60)
    terminal.send(f"\x10Export\r\r{folder}/exported.npz\r")
    terminal.wait_for("exporting")
    report("while exporting, large", typing(terminal, TYPED[:30]), small)
    terminal.close()
