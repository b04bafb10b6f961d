"""Stems, by the Snowball stemmers. Each gets its words as its language spells them."""

import Stemmer as snowball

from encoders.text.folding import Folding, without_accents

LANGUAGES = snowball.algorithms()
AS_IN_0_1 = "-0.1"  # after a language: stem the folded token as it stands, as hotbag 0.1 did
_WITHOUT_ACCENTS = ("english", "porter")


class Stemmer:
    """
    >>> Stemmer("english", Folding(keep_case=True)).stem("CATS")
    'CAT'
    >>> Stemmer("french", Folding(strip_accents=True)).stem("aimée")
    'aim'
    """

    def __init__(self, language: str, wanted: Folding) -> None:
        self._snowball = snowball.Stemmer(language.removesuffix(AS_IN_0_1), 0)
        is_careful = not language.endswith(AS_IN_0_1)
        self._lowers = is_careful and wanted.keep_case
        self.strips = is_careful and wanted.strip_accents and language not in _WITHOUT_ACCENTS
        # What the tokenizer may do beforehand. The stemmer needs the accents that it would strip.
        self.folding = Folding(
            wanted.keep_case, wanted.strip_accents and not self.strips, language == "turkish"
        )

    def stem(self, word: str) -> str:
        given = self.folding.lower(word) if self._lowers else word
        stem: str = self._snowball.stemWord(given) or given
        if given != word:  # give the capitals back
            pairs = zip(word, stem, strict=False)
            typed = "".join(old if self.folding.lower(old) == new else new for old, new in pairs)
            stem = typed + stem[len(typed) :]
        return (without_accents(stem) or stem) if self.strips else stem


def as_in_0_1(language: str, wanted: Folding) -> str:
    """The name of the stemmer that does what `language` did then."""
    today = Stemmer(language, wanted)
    is_same = today.folding == wanted and not wanted.keep_case
    return language if is_same else language.removesuffix(AS_IN_0_1) + AS_IN_0_1
