"""Pieces: sentences as the tokenizer cuts them up, each piece over its ID."""

from typing import NamedTuple

from encoders.display.visible import plural
from encoders.display.width import width_of
from encoders.ids import UNKNOWN_ID, id_of
from encoders.text.tokenizers import TOKENIZERS
from tui.drawing.excerpt import number_width, options
from tui.drawing.pieces import is_continued, piece_colour
from tui.drawing.report import Report
from tui.drawing.rows import Row, Span, Target, centred, clip, paragraph, quoted
from tui.model.buffer import Place
from tui.model.scene import Scene

_AT_ONCE = 240  # pieces: a longer sentence is laid out from a multiple of this on


class _Chip(NamedTuple):
    word: int
    between: str  # what parts it from the one before
    text: str
    id: int
    width: int


def report(scene: Scene, width: int, height: int) -> Report:
    settings = scene.workspace.settings
    choices = [
        (name, Target(f"{name}: {kind.about}. Enter switches to it.", command=f"Tokenizer: {name}"))
        for name, kind in TOKENIZERS.items()
    ]
    head = [(Span(" "), *options(choices, settings.tokenizer))]
    caption = _caption(scene)
    if scene.line is None:
        return Report(caption, [(), *paragraph("Type a sentence to see it cut up.", width)], head)

    gap: list[Row] = [()] * (height > 8)
    notes = [*gap, _figures(scene), *paragraph(_next_step(scene), width)]
    room = max(2, height - len(head) - len(gap) - len(notes))
    rows = _sentence(scene, scene.line, scene.last_word or 0, width, room, gap)
    buffer = scene.workspace.sentences
    for step in (-1, 1):  # and as many of its neighbours as fit
        for line in buffer.filled_from(scene.line + step, step) if scene.line + step >= 0 else ():
            if len(rows) + len(gap) + 2 > room:
                break
            more = _sentence(scene, line, 0, width, room, gap)
            if len(rows) + len(gap) + len(more) > room:
                break
            rows = [*more, *gap, *rows] if step < 0 else [*rows, *gap, *more]
    return Report(caption, [*gap, *rows, *notes], head)


def _caption(scene: Scene) -> str:
    kind = scene.entries.analyzer.kind
    if kind.model:
        return f"{kind.about[0].upper()}{kind.about[1:]}."
    if kind.follows_entries:
        return "The vocabulary is the tokenizer: entries join letters."
    return "Text is cut into tokens, and each token gets an ID."


def _figures(scene: Scene) -> Row:
    sentence = scene.sentence
    assert sentence is not None
    tokens, characters = len(sentence.terms), len(sentence.as_read)
    each = f": {characters / tokens:.1f} characters a token" if tokens else ""
    return Span(f" {plural(tokens, 'token')}", "on"), Span(
        f" in {plural(characters, 'character')}{each}"
    )


def _next_step(scene: Scene) -> str:
    sentence, kind = scene.sentence, scene.entries.analyzer.kind
    assert sentence is not None
    unknown = sentence.unknown_count
    if kind.model:
        return f"No slot here for {unknown:,} of them. F5 loads the model's list." * bool(unknown)
    if kind.follows_entries:
        return "Ctrl+R adds the missing letters." if unknown else "F5 opens Merges, to join pieces."
    if kind.runs_inside_words:
        return "␣ is a word's edge. " + ("Ctrl+R adds all." if unknown else "F4 counts pairs too.")
    if unknown:
        return "ID 0 is unknown. F5 cures that with byte-pair encoding."
    return "A new word would get 0. F5 tries byte-pair encoding."


def _sentence(
    scene: Scene, line: int, word: int, width: int, room: int, gap: list[Row]
) -> list[Row]:
    """Bands of chips over their IDs: as many as there is room for, with that word among them."""
    margin = number_width(scene) + 2
    bands = _bands(scene, line, word - word % _AT_ONCE, width - margin - 1)
    at = next((n for n, band in enumerate(bands) if band and band[-1].word >= word), 0)
    first = at - at % max(1, room // 2)
    shown = bands[first : first + max(1, room // 2)]
    rows: list[Row] = []
    for band in shown:
        is_first = not band or band[0].word == 0
        label = f"{line + 1}" if is_first else "…" * (band is shown[0])
        style = "lit" if line == scene.line else "dim"
        drawn = [_drawn(scene, line, chip) for chip in band]
        chips, numbers = ([span for each in drawn for span in each[row]] for row in (0, 1))
        rows.append((Span(f"{label:>{margin - 1}} ", style), *chips[1:]))
        rows.append((Span(" " * margin), *numbers[1:]))
    if shown[-1] and shown[-1][-1].word + 1 < len(scene.read(line).terms):
        rows[-2] += (Span("…", "dim"),)
    return rows


def _bands(scene: Scene, line: int, first: int, width: int) -> list[list[_Chip]]:
    """The pieces of a word stay together, unless they are wider than a whole band."""
    bands: list[list[_Chip]] = [[]]
    room = width
    for chips in _words(scene, line, first, width):
        for chip in chips:
            needed = sum(each.width + 1 for each in chips) if chip is chips[0] else 0
            needed = max(chip.width + len(chip.between), needed * (needed <= width))
            if bands[-1] and needed > room:
                bands.append([])
                room = width
            room -= chip.width + len(chip.between) * bool(bands[-1])
            bands[-1].append(chip)
    return bands


def _words(scene: Scene, line: int, first: int, width: int) -> list[list[_Chip]]:
    sentence, analyzer = scene.read(line), scene.entries.analyzer
    is_cut_up = analyzer.kind.is_literal
    words: list[list[_Chip]] = []
    for word in range(first, min(len(sentence.terms), first + _AT_ONCE)):
        term, text = sentence.terms[word], clip(sentence.token(word).text, min(24, width - 2))
        number = id_of(term, scene.entries.slot_of(term), analyzer)
        between = "·"
        if not (words and is_cut_up and is_continued(sentence, word)):
            between = "  " if is_cut_up else " "
            words.append([])
        cells = max(width_of(text) + 2, len(str(number)))
        words[-1].append(_Chip(word, between, text, number, cells))
    return words


def _drawn(scene: Scene, line: int, chip: _Chip) -> tuple[Row, Row]:
    sentence, kind = scene.read(line), scene.entries.analyzer.kind
    slot, name = scene.entries.slot_of(sentence.terms[chip.word]), quoted(chip.text)
    style = f"{piece_colour(chip.id)} filled"
    if kind.model:
        text = f"{name} has ID {chip.id} in {kind.name}'s list, which counts from 0."
    elif chip.id == UNKNOWN_ID:
        text, style = f"{name} has no entry, so it gets ID 0. Ctrl+N adds it.", "flagged"
    else:
        text = f"{name} has ID {chip.id}, its place in the vocabulary."
    target = Target(text, ("sentences", Place(line, sentence.token(chip.word).start)), slot)
    shown = f"‹{chip.text}›" if style == "flagged" else centred(chip.text, chip.width)
    is_marked = (line, chip.word) == (scene.line, scene.word)
    under = "lit" if is_marked else "flagged" if style == "flagged" else ""
    return (
        (Span(chip.between, "dim"), Span(shown, style, target)),
        (Span(" " * len(chip.between)), Span(centred(str(chip.id), chip.width), under)),
    )
