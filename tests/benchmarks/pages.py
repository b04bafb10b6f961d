"""Keys on the pages that work over the whole text, in a real pty, during their jobs and after."""

import time
from pathlib import Path
from statistics import median

from tests.benchmarks import texts
from tests.benchmarks.app import DOWN, SIZE, command, press
from tests.installed import HOTBAG
from tests.tui.terminal.terminal import Terminal

F5 = "\x1b[15~"
BUSY = ("pending…", "Learning", "Reading the", "joining")


def is_busy(terminal):
    return any(word in terminal.text for word in BUSY)


def settle(terminal):
    """Seconds until nothing is pending."""
    start = came = time.perf_counter()
    while is_busy(terminal):
        terminal.show(terminal.receive(0.1))
        came = time.perf_counter()
    return came - start


def moving_while_busy(terminal):
    """Cursor keys, which restart no job. Also the seconds that the jobs took."""
    start, times = time.perf_counter(), []
    while is_busy(terminal) or len(times) < 4:
        times.append(press(terminal, "\t" if len(times) % 2 else "\x1b[Z", pause=0.02)[0])
    if len(times) % 2:
        press(terminal, "\t")
    return times, time.perf_counter() - start


def report(name, times, note=""):
    print(f"  {name:28}{median(times):7.1f} ms  worst {max(times):6.1f}  {note}", flush=True)


def measure(file, *options):
    print(Path(file).name, *options)
    terminal = Terminal([HOTBAG, file, "--fresh", "--no-save", *options], SIZE)
    terminal.wait_for("sum = bag", 120)
    labelled = ("Working", "Test") if "--label" in options else ()
    for page in ("Pieces", "Words", *labelled, "Search", "Merges"):
        command(terminal, "Start byte-pair" if page == "Merges" else f"View: {page}")
        if page == "Merges":
            terminal.wait_for("joins the commonest", 120)
        if page == "Search":
            terminal.send("\tq\x7fa")
            terminal.drain(0.1)
        times, seconds = moving_while_busy(terminal)
        report(f"{page}, opening", times, f"ready in {seconds:.1f} s")
        keys = {"Search": "nd the little way of life", "Merges": [F5] * 12}.get(page)
        if keys:
            timed = [(press(terminal, key, pause=0)[0], settle(terminal)) for key in keys]
            waits = [ms + 1000 * seconds for ms, seconds in timed]
            note = f"result in {median(waits):.0f} ms, worst {max(waits):.0f}"
            report(f"{page}, its own keys", [ms for ms, _ in timed], note)
        if page == "Search":
            terminal.send("\x1b[Z")
        elif page != "Pieces":
            terminal.send("\t")
            terminal.drain(0.1)
            times = [press(terminal, key)[0] for key in [DOWN, "\x1b[A"] * 4]
            report(f"{page}, selecting", times)
            terminal.send("\x1b[Z")
        terminal.send("\x1b[F")
        terminal.drain(0.1)
        report(f"{page}, typing", [press(terminal, key)[0] for key in "s,the,quick,fox"])
    terminal.close()


def pages(folder):
    measure(texts.write(folder, "bible.txt", texts.prose()))
    lines = (texts.prose() + texts.dictionary())[:100_000]
    labelled = [f"{'ab'[number > 31_000]} | {line}" for number, line in enumerate(lines)]
    measure(texts.write(folder, "100,000.txt", labelled), "--label", "on")
