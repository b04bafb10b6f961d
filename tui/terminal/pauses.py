"""Python's own pauses, kept away from keys: handing over between threads, and garbage."""

import asyncio
import gc
import sys

_QUIET = 10  # seconds in which nothing is drawn
_NEVER = 1 << 30
_sweep: asyncio.TimerHandle | None = None


def keep_short() -> None:
    sys.setswitchinterval(0.0005)  # background threads hand over to a key this soon
    gc.freeze()  # what is loaded by now stays, so no collection need walk through it
    gc.set_threshold(4_000, 2, _NEVER)  # a collection stops every thread: only young objects
    gc.enable()


def sweep_when_quiet() -> None:
    """Put off the collection of old objects, which over a book takes a tenth of a second."""
    global _sweep
    if _sweep:
        _sweep.cancel()
    _sweep = asyncio.get_running_loop().call_later(_QUIET, gc.collect)
