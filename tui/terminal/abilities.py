"""What this terminal can do, judging by its environment. No Textual here."""

import os
import sys
from dataclasses import dataclass

from encoders import InputError

_IS_WINDOWS = sys.platform == "win32"  # its console sets neither TERM nor a locale


@dataclass(frozen=True)
class Abilities:
    colour: bool = True
    ascii_frames: bool = False  # our own lines and signs in ASCII
    ascii_text: bool = False  # and the user's text too, with ? for the rest


def require_terminal() -> None:
    if not (os.isatty(0) and os.isatty(1)):
        raise InputError(
            "the playground needs a terminal. Over SSH use ssh -t; in a pipe use hotbag encode"
        )
    if os.environ.get("TERM", "windows" if _IS_WINDOWS else "") in ("dumb", "unknown", ""):
        raise InputError("this terminal cannot draw. Use ssh -t, or set TERM=xterm-256color")


def abilities(ascii_only: bool) -> Abilities:
    term = os.environ.get("TERM", "")
    is_old = term.startswith("vt") and term[2:3].isdigit()
    return Abilities(
        colour=not (os.environ.get("NO_COLOR") or is_old),
        ascii_frames=ascii_only or is_old or term == "linux" or not _locale_is_utf8(),
        ascii_text=ascii_only,
    )


def _locale_is_utf8() -> bool:
    # Under LANG=C, Python itself sets LC_CTYPE to C.UTF-8, which says nothing of the terminal.
    ctype = os.environ.get("LC_CTYPE")
    ctype = None if sys.flags.utf8_mode and ctype == "C.UTF-8" else ctype
    name = os.environ.get("LC_ALL") or ctype or os.environ.get("LANG", "")
    return _IS_WINDOWS or "utf8" in name.lower().replace("-", "")
