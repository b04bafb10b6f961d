"""The installed command in a real 120×40 pty, from key written to screen changed."""

import re
import sys
import time
from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks import texts
from tests.installed import HOTBAG
from tests.tui.terminal.terminal import Terminal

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


def typing_in_turn(terminals, text=TYPED, between=" "):
    """For each terminal: the median time of a key inside a word, its 95th percentile, its bytes.

    They take turns word by word, so that a slow minute of the machine slows them all.
    """
    results = [[] for _ in terminals]
    for word in text.split():
        for terminal, presses in zip(terminals, results, strict=True):
            presses += [press(terminal, key) for key in word]
            terminal.send(between)
            terminal.drain(0.1)
    columns = (zip(*presses, strict=True) for presses in results)
    return [(median(ms), quantiles(ms, n=20)[-1], median(sizes)) for ms, sizes in columns]


def typing(terminal, text=TYPED):
    return typing_in_turn([terminal], text)[0]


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


def measure(starts, text):
    """Takes terminals and their start times by name, and gives a column of figures for each."""
    terminals = [terminal for terminal, _ in starts.values()]
    columns = {name: {"start s": seconds} for name, (_, seconds) in starts.items()}
    for pane, between in (("sentences", " "), ("vocabulary", "\r")):
        typed = typing_in_turn(terminals, text, between)
        for terminal, column, figures in zip(terminals, columns.values(), typed, strict=True):
            column |= zip((f"{pane} ms", f"{pane} p95", f"{pane} bytes"), figures, strict=True)
            column[f"{pane} Enter ms"] = median(press(terminal, "\r")[0] for _ in range(5))
            column[f"{pane} undo ms"] = median(press(terminal, UNDO)[0] for _ in range(5))
            terminal.send(BACK_TAB if pane == "sentences" else "\t")
            terminal.drain(1)
    for (name, column), terminal in zip(columns.items(), terminals, strict=True):
        column["memory MB"] = peak_megabytes(terminal)
        if "small" in name:
            column["1 MB paste ms"] = paste(terminal)
        terminal.close()
    return columns


def baseline(folder, size, rest=1.5):
    files = texts.workspace(folder, size)
    return started(
        [sys.executable, Path(__file__).with_name("baseline.py"), *files], files[0], rest
    )


def keys(folder):
    starts = {f"ours {size}": ours(folder, size) for size in ("small", "medium", "large")}
    columns = measure(starts | {"baseline small": baseline(folder, "small")}, TYPED * 2)
    for size in ("medium", "large"):
        columns |= measure({f"baseline {size}": baseline(folder, size)}, TYPED[:20])
    times = {ours: [], baseline: []}
    for start in [*times] * 15:
        terminal, seconds = start(folder, "small", rest=0)
        times[start].append(seconds)
        terminal.close()
    for start, seconds in times.items():
        columns[f"{start.__name__} small"]["start s"] = median(seconds)
    print(f"{'':22}" + "".join(f"{name:>17}" for name in columns))
    for measured in columns["ours small"]:
        print(f"{measured:22}" + "".join(f"{c.get(measured, 0):17.2f}" for c in columns.values()))

    book = texts.write(folder, "book.txt", texts.prose()[:1500])
    others = {
        "small": ours(folder, "small")[0],
        "a book, vocabulary learned": started([HOTBAG, book], book)[0],
        "the end of a 100 KB line": ours(folder, "long line")[0],
    }
    for terminal in others.values():
        terminal.send(END + " ")
        terminal.drain(1)
    typed = typing_in_turn(others.values())
    for (name, terminal), figures in zip(others.items(), typed, strict=True):
        report(name, figures, typed[0][0])
        terminal.close()


def report(name, figures, small):
    ms, p95, size = figures
    print(f"{name:34}{ms:6.2f} ms ({ms / small:.1f}× small)  p95 {p95:6.2f}  {size:5.0f} bytes")


def command(terminal, title):
    terminal.send(f"\x10{title}\r")
    terminal.drain(0.15)


def views(folder):
    from tui.views import PAGES

    both = {size: ours(folder, size, "--label", "on")[0] for size in ("small", "large")}
    for terminal in both.values():
        terminal.send("\x1b[Hspam | win a prize\rham | see you\r")
    for page in PAGES:
        for terminal in both.values():
            command(terminal, f"View: {page.name}")
            terminal.send("\r\x1b[A")
            terminal.drain(0.5)
        (small, _, _), _ = typed = typing_in_turn(both.values())
        for size, figures in zip(both, typed, strict=True):
            report(f"{page.name}, {size}", figures, small)
    print(f"{'peak memory, large':34}{peak_megabytes(both['large']):6.0f} MB")
    for terminal in both.values():
        terminal.close()


def busy(folder):
    """Keys while a job runs behind them, where the worst one is what counts."""

    def type_while(name):
        times = [press(terminal, key, pause=0.02)[0] for key in TYPED.replace(" ", ",")]
        print(f"{name:34}{median(times):6.1f} ms  worst {max(times):6.1f}", flush=True)
        terminal.drain(3)
        terminal.wait_for("sum = bag", 120)

    terminal = Terminal([HOTBAG, texts.workspace(folder, "large")[0], "--fresh"], SIZE)
    terminal.wait_for("Genesis")
    type_while("learning a vocabulary")
    terminal.send("\x14")
    type_while("after a change of tokenizer")
    for name in ("exported.npz", "exported.jsonl"):
        terminal.send(f"\x10Export\r\r{folder}/{name}\r")
        terminal.wait_for("exporting")
        type_while(f"writing {name}")
        while "exporting" in terminal.text:
            terminal.drain(0.2)
    terminal.close()
