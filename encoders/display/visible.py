"""Text for people to read: control characters are shown, not obeyed."""

# A line ends at \n, \r\n or \r, and nowhere else. Inside one line, this stands for a line break.
LINE_BREAK = "\u2028"
FILLER = "\ufdd0"  # Unicode keeps this for a program's own use; see `width.py`

# Each stand-in is one character, so a place in the text is the same place on the screen.
_STAND_INS = {
    **{code: chr(0x2400 + code) for code in range(0x20)},  # ␀ ␛ and their kin
    0x7F: "␡",
    **dict.fromkeys(range(0x80, 0xA0), "\ufffd"),
    **dict.fromkeys([0x61C, 0x200E, 0x200F, *range(0x202A, 0x202F)], "\ufffd"),  # direction
    **dict.fromkeys(range(0x2066, 0x206A), "\ufffd"),
    **dict.fromkeys([*range(0xD800, 0xE000), ord(FILLER)], "\ufffd"),
    ord("\t"): " ",
    ord("\xad"): "-",  # terminals disagree on the width of a soft hyphen
    **dict.fromkeys(map(ord, "\n\u2029" + LINE_BREAK), "↵"),
}


def is_control(character: str) -> bool:
    return ord(character) in _STAND_INS


def visible(text: str) -> str:
    r"""One line that is safe to send to a terminal.

    >>> visible("\x1b[2Jcat\n")
    '␛[2Jcat↵'
    """
    return text if text.isprintable() else text.translate(_STAND_INS)


def figure(value: float) -> str:
    """A count as it is, and a weight to three places."""
    return str(value) if isinstance(value, int) else f"{value:.3f}"


def plural(count: int, noun: str) -> str:
    """
    >>> plural(1, "word"), plural(1200, "entry")
    ('1 word', '1,200 entries')
    """
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {noun[:-1]}ies" if noun.endswith("y") else f"{count:,} {noun}s"
