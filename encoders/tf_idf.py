"""TF-IDF: a word weighs more the more this sentence uses it, and the fewer others do.

Libraries disagree on the details, so here are three formulas by name. N is the number of
sentences, and df the number that hold the word.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from math import hypot, log, log2, log10
from typing import Any

from encoders.settings import Settings
from encoders.vector import Vector


@dataclass(frozen=True)
class Formula:
    tf: Callable[[float], float]
    idf: Callable[[int, int], float]
    scaled: bool  # each row is then scaled to length 1
    written: str
    smoothed: bool = False  # its idf holds for a df of 0 too

    def rarity(self, df: int, sentences: int) -> float:
        """The idf; 0 where it would divide by a df of 0."""
        return self.idf(df, sentences) if df or self.smoothed else 0.0


FORMULAS = {
    "sklearn": Formula(
        tf=lambda count: count,
        idf=lambda df, n: log((1 + n) / (1 + df)) + 1,
        scaled=True,
        written="{count} × (ln((1+{n})/(1+{df})) + 1)",
        smoothed=True,
    ),
    "gensim": Formula(
        tf=lambda count: count,
        idf=lambda df, n: log2(n / df),
        scaled=True,
        written="{count} × log2({n}/{df})",
    ),
    "textbook": Formula(
        tf=lambda count: 1 + log10(count),
        idf=lambda df, n: log10(n / df),
        scaled=False,
        written="(1 + log10 {count}) × log10({n}/{df})",
    ),
}


@dataclass(frozen=True)
class Frequencies:
    """What TF-IDF needs to know of the whole text."""

    df: Mapping[Any, int]
    sentences: int


def frequencies(bags: Iterable[Vector]) -> Frequencies:
    df: Counter[object] = Counter()
    sentences = 0
    for bag in bags:
        sentences += 1
        df.update(bag.nonzero.keys())
    return Frequencies(df, sentences)


def tf_idf(bags: Iterable[Vector], formula: str = "sklearn") -> list[Vector]:
    """Weigh each bag against all of them.

    >>> from encoders import bag_of_words
    >>> bags = [bag_of_words(text, ["cat", "red"]) for text in ("red cat cat", "red dog")]
    >>> [round(weight, 5) for weight in tf_idf(bags)[0]]
    [0.94216, 0.33518]
    """
    bags = list(bags)
    corpus, settings = frequencies(bags), Settings(weighting="tfidf", tfidf=formula)
    return [Vector(bag.size, weigh(bag.nonzero, corpus, settings), bag.unknown) for bag in bags]


def weigh[Key](
    counts: Mapping[Key, float], corpus: Frequencies, settings: Settings
) -> Mapping[Key, float]:
    """One bag as counts, as binary or as TF-IDF, whichever `settings.weighting` says."""
    if settings.weighting == "counts":
        return counts
    if settings.weighting == "binary":
        return dict.fromkeys(counts, 1)
    formula = FORMULAS[settings.tfidf]
    weights = _unscaled(counts, corpus, formula)
    length = hypot(*weights.values()) if formula.scaled else 1
    return {key: weight / length for key, weight in weights.items() if weight}


def arithmetic[Key](key: Key, counts: Mapping[Key, float], corpus: Frequencies, name: str) -> str:
    """The working for one weight, to check by hand.

    >>> arithmetic("cat", {"red": 1, "cat": 2}, Frequencies({"red": 2, "cat": 1}, 2), "gensim")
    '2 × log2(2/1) = 2, / row length 2 = 1'
    """
    formula = FORMULAS[name]
    weights = _unscaled(counts, corpus, formula)
    df = corpus.df.get(key, 0)
    if not df and not formula.smoothed:
        return "no sentence holds it, so its weight is 0"
    figures = formula.written.format(count=counts[key], n=corpus.sentences, df=df)
    working = f"{figures} = {weights[key]:.5g}"
    if formula.scaled and (length := hypot(*weights.values())):
        working += f", / row length {length:.5g} = {weights[key] / length:.5g}"
    return working


def _unscaled[Key](
    counts: Mapping[Key, float], corpus: Frequencies, formula: Formula
) -> dict[Key, float]:
    return {
        key: formula.tf(count) * formula.rarity(corpus.df.get(key, 0), corpus.sentences)
        for key, count in counts.items()
    }
