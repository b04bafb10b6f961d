"""What a goal can measure. Each is a small function of the work, in one table."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from encoders import InputError, tokenize
from encoders.analysis.search import Ranking
from encoders.counting.labels import label_key
from encoders.counting.matching import bag_by_key
from encoders.ids import id_of
from encoders.naive_bayes import NaiveBayes
from encoders.similarity import cosine
from encoders.tf_idf import weigh
from tui.lessons.work import Undefined, Work

Compute = Callable[..., float]
Of = tuple[int, ...]  # numbers of sentences


class Measure(NamedTuple):
    compute: Compute
    sentences: int | None  # how many numbers `of` takes; None for any, and then none means all
    takes: tuple[str, ...]  # the other keys that it needs, each a string
    is_share: bool  # it shows as a percentage


MEASURES: dict[str, Measure] = {}


def _measure(
    sentences: int | None = 0, takes: str = "", is_share: bool = False
) -> Callable[[Compute], None]:
    def declare(compute: Compute) -> None:
        name = compute.__name__.strip("_").replace("_", " ")
        MEASURES[name] = Measure(compute, sentences, tuple(takes.split()), is_share)

    return declare


@_measure()
def _sentences(work: Work, of: Of) -> float:
    return len(work.batch.texts)


@_measure()
def _different_sentences(work: Work, of: Of) -> float:
    """By their known tokens, so that neither `!` nor an unknown word makes a new one."""
    sequences = set()
    for match in work.matches:
        unknown = set(match.unknown)
        sequences.add(tuple(term for at, term in enumerate(match.terms) if at not in unknown))
    return len(sequences - {()})


@_measure()
def _deleted_sentences(work: Work, of: Of) -> float:
    """Those of the step's start that are gone or changed."""
    before, now = (
        Counter(filter(None, map(str.strip, saved.sentences.lines or [])))
        for saved in (work.start, work.saved)
    )
    return (before - now).total()


@_measure(takes="word")
def _added_uses(work: Work, of: Of, word: str) -> float:
    """How many more there are than at the step's start, in the vocabulary or not."""
    wanted = [token.text for token in tokenize(word)]
    before, now = (
        sum(
            token.text in wanted for line in saved.sentences.lines or [] for token in tokenize(line)
        )
        for saved in (work.start, work.saved)
    )
    return now - before


@_measure(takes="label")
def _examples(work: Work, of: Of, label: str) -> float:
    return sum(label_key(each) == label_key(label) for each in work.batch.labels or [])


@_measure(sentences=1)
def _words(work: Work, of: Of) -> float:
    """Whole words, whichever tokenizer is chosen."""
    return len(tokenize(work.batch.texts[work.index(of[0])]))


@_measure(sentences=1)
def _characters(work: Work, of: Of) -> float:
    return len(work.batch.texts[work.index(of[0])].strip())


@_measure()
def _entries(work: Work, of: Of) -> float:
    return len(work.vocabulary)


@_measure(sentences=None)
def _tokens(work: Work, of: Of) -> float:
    return sum(len(match.terms) for match in work.sentences(of))


@_measure(sentences=None)
def _unknown_words(work: Work, of: Of) -> float:
    return sum(len(match.unknown) for match in work.sentences(of))


@_measure(sentences=None)
def _different_words(work: Work, of: Of) -> float:
    return len({key for match in work.sentences(of) for key in match.counts})


@_measure(sentences=2)
def _shared_words(work: Work, of: Of) -> float:
    first, second = work.sentences(of)
    return len(first.counts.keys() & second.counts.keys())


@_measure(sentences=None, takes="word")
def _count(work: Work, of: Of, word: str) -> float:
    key = work.key(word)
    return sum(match.counts.get(key, 0) for match in work.sentences(of))


@_measure(sentences=None)
def _highest_count(work: Work, of: Of) -> float:
    return max((n for match in work.sentences(of) for n in match.counts.values()), default=0)


@_measure(takes="word")
def _documents(work: Work, of: Of, word: str) -> float:
    return work.frequencies.df.get(work.key(word), 0)


@_measure(takes="word")
def _id(work: Work, of: Of, word: str) -> float:
    key, vocabulary = work.key(word), work.vocabulary
    return id_of(key, vocabulary.known[key], vocabulary.analyzer)


@_measure(takes="word")
def _pieces(work: Work, of: Of, word: str) -> float:
    return len(work.vocabulary.analyzer.terms(word))


@_measure(is_share=True)
def _zeros(work: Work, of: Of) -> float:
    if not (cells := len(work.matches) * len(work.vocabulary)):
        raise Undefined("the table is empty")
    return 1 - sum(len(match.counts) for match in work.matches) / cells


@_measure(sentences=2)
def _cosine(work: Work, of: Of) -> float:
    settings = work.saved.settings
    score = cosine(*(weigh(each.counts, work.frequencies, settings) for each in work.sentences(of)))
    if score is None:
        raise Undefined("one of the two rows is all zeros")
    return score


@_measure(sentences=1, takes="word")
def _weight(work: Work, of: Of, word: str) -> float:
    """TF-IDF, whichever weighting is on screen."""
    (sentence,), key = work.sentences(of), work.key(word)
    if key not in sentence.counts:
        raise Undefined(f'"{word}" is not in sentence {work.index(of[0]) + 1}')
    settings = replace(work.saved.settings, weighting="tfidf")
    return weigh(sentence.counts, work.frequencies, settings).get(key, 0)


@_measure(sentences=1, takes="query")
def _rank(work: Work, of: Of, query: str) -> float:
    """The sentence's place among the hits, by BM25."""
    bags = [match.counts for match in work.matches]
    ranking = Ranking("bm25", work.frequencies, sum(sum(bag.values()) for bag in bags))
    hits = ranking.best(bag_by_key(query, work.vocabulary), enumerate(bags), len(bags))
    index = work.index(of[0])
    for place, hit in enumerate(hits, 1):
        if hit.number == index:
            return place
    raise Undefined(f"sentence {index + 1} holds no known word of the query")


@_measure(sentences=1, takes="label", is_share=True)
def _probability(work: Work, of: Of, label: str) -> float:
    labels, index = work.batch.labels or [], work.index(of[0])
    if labels and labels[index]:
        raise Undefined("there is no message to sort: a line with no label")
    examples = ((name, m.counts) for name, m in zip(labels, work.matches, strict=False) if name)
    try:
        model = NaiveBayes.train(examples, work.saved.settings.smoothing)
    except InputError:
        raise Undefined("the filter needs examples of two labels") from None
    for name, share in model.classify(work.matches[index].counts).probabilities.items():
        if label_key(name) == label_key(label):
            return share
    raise Undefined(f'no example is labelled "{label}"')


@_measure(takes="word to")
def _closeness(work: Work, of: Of, word: str, to: str) -> float:
    """The cosine of two word vectors, learned from the sentences."""
    for each in (word, to):
        if work.vectors.cosine(each, each) is None:
            raise Undefined(f'the text says too little of "{each}"')
    return work.vectors.cosine(word, to) or 0
