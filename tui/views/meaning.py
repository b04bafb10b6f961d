"""Pairs: a bag puts `big` as far from `large` as from `banana`. An embedding does not."""

from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from encoders.analysis.pretrained import LONGEST, Embedder
from encoders.counting.tally import candidates
from encoders.similarity import cosine
from encoders.tf_idf import weigh
from tui.drawing import scores
from tui.drawing.marks import heat
from tui.drawing.nearest import nearest_words
from tui.drawing.report import Report
from tui.drawing.rows import Row, Span, Target, centred, heading, left, paragraph, quoted
from tui.model.jobs import Job
from tui.model.lasting import lasting
from tui.model.learned import latest_vectors, marked_text, marked_word
from tui.model.related import UNREADABLE, Related, among_entries, among_learned
from tui.model.scene import Scene

if TYPE_CHECKING:
    from encoders.matrix.word_vectors import WordVectors

CAPTION = "A bag puts big as far from large as from banana."
_PAIRS = [
    ("big", "large"),
    ("big", "banana"),
    ("cat", "kitten"),
    ("cat", "helicopter"),
    ("apple", "banana"),
]
_COLUMN, _NARROW_COLUMN = 11, 8


class Pair(NamedTuple):
    texts: tuple[str, str]
    bags: list[Mapping[str, float]] | None  # None while pending
    is_sentences: bool = False


class Score(NamedTuple):
    cosine: float | None
    remark: str  # where it comes from, or why there is none
    is_doubtful: bool = False


_PENDING = Score(None, "pending…")


def report(scene: Scene, width: int, height: int) -> Report:
    model, pairs = scene.embedding.at_hand(), _pairs(scene)
    vectors, is_pending = latest_vectors(scene)
    columns = {"bag": [*map(_by_bag, pairs)]}
    columns["learned"] = [_by_learned(vectors, pair) if vectors else _PENDING for pair in pairs]
    if model:
        columns["pretrained"] = _by_model(scene, model, pairs)

    cell = _COLUMN if width > 50 else _NARROW_COLUMN
    half = max(4, min(36, (width - 4 - cell * len(columns)) // 2))
    titles = (Span(centred(title, cell), "heading") for title in columns)
    head = [(Span(f" {left('cosine of', half)}  {left('with', half)}", "dim"), *titles)]
    rows = [
        _row(pair, each, half, cell) for pair, *each in zip(pairs, *columns.values(), strict=True)
    ]
    gap: list[Row] = [()] * (height > 14)
    if vectors and any(score.cosine is None or score.is_doubtful for score in columns["learned"]):
        rows += paragraph("– or ?: the text says too little of these words.", width, "dim")
        rows += [scores.offer_example()] * vectors.is_thin
    offer = [] if model else [*gap, *scores.offer_model(scene.embedding, width)]
    if word := marked_text(scene):
        asked = ((1, word),)
        found = {"learned": among_learned(vectors, asked) if vectors else Related(searched=0)}
        found |= {"pretrained": among_entries(scene, model, asked)} if model else {}
        rows += [*gap, heading(f"nearest to {quoted(word)}", width)]
        rows += nearest_words(scene, found, width, height - 1 - len(rows) - len(offer))
    rows += offer
    return Report(scores.marked_pending(CAPTION, is_pending), rows, head)


def _pairs(scene: Scene) -> list[Pair]:
    """Two sentences, as Compare has them; then words, each with a switch whatever the entries."""
    settings, terms = scene.workspace.settings, scene.entries.analyzer.terms
    sentence, other, word = scene.sentence, scene.other_sentence, marked_word(scene)
    pairs, words = [], list(_PAIRS)
    if sentence and other:
        corpus = scene.corpus
        bags = [weigh(s.counts, corpus, settings) for s in (other, sentence)] if corpus else None
        pairs.append(Pair((other.text[: LONGEST * 20], sentence.text[: LONGEST * 20]), bags, True))
    if sentence and word:
        words.insert(0, (sentence.typed(word - 1)[:200], sentence.typed(word)[:200]))
    for texts in dict.fromkeys(words):
        pairs.append(
            Pair(texts, [Counter(candidates(terms(t), settings) or terms(t)) for t in texts])
        )
    return pairs


def _by_bag(pair: Pair) -> Score:
    if pair.bags is None:
        return _PENDING
    if (score := cosine(*pair.bags)) is None:
        return Score(None, "a row of zeros has no direction")
    return Score(score, "by their bags" if pair.is_sentences else "with a switch for each")


def _by_learned(vectors: WordVectors, pair: Pair) -> Score:
    if not pair.is_sentences:
        doubts = [f"{quoted(word)} {why}" for word in pair.texts if (why := vectors.doubt(word))]
        remark = "; ".join(doubts) or "by the company that they keep in this text"
        return Score(vectors.cosine(*pair.texts), remark, bool(doubts))
    if pair.bags is None:
        return _PENDING
    score = cosine(*(dict(enumerate(vectors.times(bag).tolist())) for bag in pair.bags))
    if score is None:
        return Score(None, "no word of one of them has a vector")
    if vectors.is_thin:
        return Score(score, "there is too little text to tell", True)
    return Score(score, "by each bag times the learned table")


def _by_model(scene: Scene, model: Embedder, pairs: list[Pair]) -> list[Score]:
    wanted = [(model, *pair.texts) for pair in pairs]

    def score(a: str, b: str) -> Score:
        if unread := next((text for text in (a, b) if model.row(text) is None), None):
            return Score(None, f"{quoted(unread)} {UNREADABLE}")
        is_cut = max(len(model.pieces(text)) for text in (a, b)) == LONGEST
        cut = f", on the first {LONGEST} pieces" * is_cut
        return Score(model.cosine(a, b), f"by the pretrained model{cut}")

    def work(job: Job, before: object) -> dict[tuple[Embedder, str, str], Score]:
        return {key: score(*key[1:]) for key in job.track(wanted, every=1)}

    found, _ = lasting(scene, "embedding", wanted, work, pause=0.1)
    return [(found or {}).get(key, _PENDING) for key in wanted]


def _row(pair: Pair, found: list[Score], half: int, cell: int) -> Row:
    a, b = pair.texts
    spans = [Span(f" {left(a, half)}  {left(b, half)}")]
    for score in found:
        if score.cosine is None:
            text, share = "…" if score is _PENDING else "–", 0.0
            said = f"No cosine: {score.remark}."
        else:
            text = scores.two_places(score.cosine) + "?" * score.is_doubtful
            share = 0 if score.is_doubtful or abs(score.cosine) < 0.1 else score.cosine
            said = f"Cosine {score.cosine:z.4f}: {score.remark}."
        spans += [Span(" "), heat(text, share, cell - 2, Target(said)), Span(" ")]
    return tuple(spans)
