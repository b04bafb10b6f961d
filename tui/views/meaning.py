"""Meaning: a bag puts `big` as far from `large` as from `banana`. An embedding does not."""

import os
from collections import Counter

from encoders import Vocabulary
from encoders.counting.learning import candidates
from encoders.similarity import cosine
from tui.drawing.report import Report, pending
from tui.drawing.rows import Row, Span, Target, bar, clip, heading, left, paragraph, quoted
from tui.model.jobs import Job
from tui.model.scene import Scene
from tui.views.compare import other_sentence

CAPTION = "To a bag, big is as far from large as it is from banana."
_PAIRS = [("big", "large"), ("big", "banana"), ("cat", "kitten"), ("cat", "helicopter")]
_MOST_ENTRIES = 30_000  # searched for the nearest words; each takes about a millisecond, once


def report(scene: Scene, width: int, height: int) -> Report:
    embedding = scene.embedding
    embedding.look_on_disk(os.environ.get("HOTBAG_MODEL"))
    pairs = list(dict.fromkeys(_own_pairs(scene) + _PAIRS))
    scores = _scores(scene, pairs)
    half = max(5, min(30, (width - 28) // 2))
    titles = f"{'':{2 * half + 3}}{'bag':>6}" + "  embedding" * bool(embedding.model)
    rows: list[Row] = [(Span(titles, "heading"),)]
    for a, b in pairs:
        bag = _bag_cosine(scene, a, b)
        said = "undefined" if bag is None else f"{bag:.2f}"
        target = Target(f"{quoted(a)} and {quoted(b)}: the cosine of their bags is {said}.")
        spans = [Span(f" {left(a, half)}  {left(b, half)}"), Span(f"{said[:5]:>6}", "", target)]
        if (score := scores.get((a, b))) is not None:
            spans += [Span(f"  {score:5.2f} ", "on"), Span(bar(max(0, score), 10), "heat")]
        elif embedding.model:
            spans.append(Span("  pending…", "dim"))
        rows.append(tuple(spans))
    if embedding.model:
        return Report(CAPTION, [*rows, *_nearest(scene, width)])
    return Report(CAPTION, [*rows, (), *paragraph(_how_to_get_it(scene), width)])


def _own_pairs(scene: Scene) -> list[tuple[str, str]]:
    sentence, other, word = scene.sentence, other_sentence(scene), scene.last_word
    pairs = [(other.text[:2000], sentence.text[:2000])] if sentence and other else []
    if sentence and word:
        pairs.append((sentence.typed(word - 1), sentence.typed(word)))
    return pairs


def _bag_cosine(scene: Scene, a: str, b: str) -> float | None:
    """With a slot for every word of the two, as the vocabulary is not what is on trial here."""
    terms, settings = scene.entries.analyzer.terms, scene.workspace.settings
    return cosine(*(Counter(candidates(terms(text), settings)) for text in (a, b)))


def _scores(scene: Scene, pairs: list[tuple[str, str]]) -> dict[tuple[str, str], float]:
    model, scores = scene.embedding.model, scene.embedding.scores
    if model is None:
        return {}

    def work(job: Job) -> dict[tuple[str, str], float]:
        return {
            p: scores[p] if p in scores else model.cosine(*p) for p in job.track(pairs, every=1)
        }

    if (fresh := scene.index.derive("embedding", (model, pairs), work, quick=False)) is not None:
        scene.embedding.scores = fresh
    return scene.embedding.scores


def _nearest(scene: Scene, width: int) -> list[Row]:
    model, sentence, at = scene.embedding.model, scene.sentence, scene.last_word
    if scene.workspace.focus == "vocabulary" and scene.slot is not None:
        word = scene.spelling(scene.slot)
    elif sentence and at is not None:
        word = sentence.token(at).text
    else:
        return []
    assert model is not None
    count = min(len(scene.entries), _MOST_ENTRIES)
    stop = scene.entries.line_of(count) if count < len(scene.entries) else None

    def work(job: Job) -> list[tuple[str, float]]:
        entries = job.track(Vocabulary(scene.workspace.vocabulary.lines[:stop]))
        return model.nearest(word, (e for e in entries if e.casefold() != word.casefold()), 6)

    among = "entries" if count == len(scene.entries) else f"of the first {count:,} entries"
    rows = [heading(f"nearest {among} to {quoted(word)}", width)]
    found = scene.index.derive("finding related words", (model, word), work, quick=False)
    if found is None:
        return rows + pending(width)
    return rows + paragraph(
        ", ".join(f"{clip(e, 20)} {score:.2f}" for e, score in found), width, "", 3
    )


def _how_to_get_it(scene: Scene) -> str:
    point = "A word embedding is a short row in which related words lie close together. "
    if job := scene.embedding.loading:
        return f"{point}Now {job}…"
    if scene.embedding.is_installed:
        return point + "F5 downloads a real one (23 MB, from huggingface.co) to show beside these."
    return point + 'To see a real one here, run pip install ".[meaning]" in hotbag\'s folder.'
