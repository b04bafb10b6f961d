"""Integer IDs: number the words of the vocabulary. It is the first idea, and a trap.

Numbers have sizes and distances, and a model will believe them, although they come only from
the order of the list.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations

from encoders.counting.analyzer import Analyzer, ModelAnalyzer
from encoders.vocabulary import as_vocabulary

UNKNOWN_ID = 0


def word_id(slot: int | None) -> int:
    return UNKNOWN_ID if slot is None else slot + 1


def id_of(term: str, slot: int | None, analyzer: Analyzer) -> int:
    """The ID that people see. A pretrained tokenizer's are its model's, whatever the slot."""
    own = analyzer.tokenizer.id_of(term) if isinstance(analyzer, ModelAnalyzer) else None
    return word_id(slot) if own is None else own


def integer_ids(sentence: str, vocabulary: Iterable[str]) -> list[int]:
    """One ID for each word, counted from 1. A word with no entry of its own gets 0.

    >>> integer_ids("the dog sat on the rug", ["the", "cat", "sat", "on", "mat", "dog"])
    [1, 6, 3, 4, 1, 0]
    """
    vocabulary = as_vocabulary(vocabulary)
    analyzer = vocabulary.analyzer
    return [id_of(term, vocabulary.slot_of(term), analyzer) for term in analyzer.terms(sentence)]


def false_claims(ids: Mapping[str, int]) -> list[str]:
    """What the IDs say about these words: one claim of each kind that they happen to make.

    >>> for claim in false_claims({"cat": 1, "dog": 2, "apple": 3}):
    ...     print(claim)
    apple is 3 times cat (3 = 3 × 1)
    dog lies halfway between cat and apple (1, 2, 3)
    cat plus dog makes apple (1 + 2 = 3)
    """
    words = {number: word for word, number in ids.items()}
    pairs = list(combinations(sorted(filter(None, words)), 2))  # nothing is a multiple of 0
    kinds = (_multiples(words, pairs), _halfway(words, pairs), _sums(words, pairs))
    return [claim for kind in kinds if (claim := next(kind, None))]


def _multiples(words: dict[int, str], pairs: list[tuple[int, int]]) -> Iterator[str]:
    for a, b in sorted(pairs, key=lambda pair: (pair[1] % pair[0] > 0, -pair[1] / pair[0])):
        if b % a:
            yield f"{words[b]} is about {b / a:.2f} times {words[a]} ({b} / {a})"
        else:
            yield f"{words[b]} is {b // a} times {words[a]} ({b} = {b // a} × {a})"


def _halfway(words: dict[int, str], pairs: list[tuple[int, int]]) -> Iterator[str]:
    for a, b in pairs:
        if (a + b) % 2 == 0 and (middle := (a + b) // 2) in words:
            yield (
                f"{words[middle]} lies halfway between {words[a]} and {words[b]} "
                f"({a}, {middle}, {b})"
            )
    if len(words) > 2:
        a, middle, b = sorted(words)[:3]
        near, far = (a, b) if middle - a < b - middle else (b, a)
        yield (
            f"{words[middle]} is more like {words[near]} than like {words[far]} "
            f"({abs(middle - near)} apart, not {abs(middle - far)})"
        )


def _sums(words: dict[int, str], pairs: list[tuple[int, int]]) -> Iterator[str]:
    for a, b in pairs:
        if a + b in words:
            yield f"{words[a]} plus {words[b]} makes {words[a + b]} ({a} + {b} = {a + b})"
