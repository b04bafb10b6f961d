"""When two labels are the same label."""

import re
import unicodedata

from encoders.errors import InputError

MOST_LABELS = 10_000
_WHOLE_NUMBER = re.compile(r"\+?(-?\d+)(?:\.0*)?")


def label_key(label: str) -> str:
    """Case and outer spaces do not matter, nor the `.0` that pandas may give a whole number.

    >>> label_key(" Spam"), label_key("1.0"), label_key("+1"), label_key("1.10")
    ('spam', '1', '1', '1.10')
    """
    label = unicodedata.normalize("NFKC", label).strip()  # é may be one character, or two
    number = _WHOLE_NUMBER.fullmatch(label)
    return number[1] if number else label.casefold()


class Labels(dict[str, str]):
    """Gives each typed label the spelling in which it was first seen.

    >>> names = Labels()
    >>> names["Spam"], names["ham"], names["SPAM "], names.in_order()
    ('Spam', 'ham', 'Spam', ['ham', 'Spam'])
    """

    def __init__(self) -> None:
        self._spellings: dict[str, str] = {}

    def __missing__(self, typed: str) -> str:
        self[typed] = self._spellings.setdefault(label_key(typed), typed.strip())
        if len(self._spellings) > MOST_LABELS:
            raise InputError(f"over the limit of {MOST_LABELS:,} labels. Are they IDs?")
        return self[typed]

    def in_order(self) -> list[str]:
        """All of them, if they are enough to sort texts by."""
        if (found := len(self._spellings)) < 2:
            raise InputError(f"sorting needs examples of two labels or more; found {found}")
        return [self._spellings[key] for key in sorted(self._spellings)]
