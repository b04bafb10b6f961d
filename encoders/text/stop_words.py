"""Stop words: words so common that they say little about a text."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from runpy import run_path

from encoders.errors import InputError
from encoders.text.tokens import Tokenizer, whole_characters

StopWords = str | tuple[str, ...] | None

# Function words only. Negations are left in the text, since they turn its meaning round.
_FUNCTION_WORDS = """
    a an the this that these those
    i me my mine myself we us our ours ourselves you your yours yourself yourselves
    he him his himself she her hers herself it its itself they them their theirs themselves
    who whom whose which what
    am is are was were be been being have has had having do does did
    would shall should could
    and or but if because as than so while although
    of to in on at by for with from into onto about upon
    there then
"""
_CONTRACTIONS = """
    i'm i've i'd i'll we're we've we'd we'll you're you've you'd you'll
    he's he'd he'll she's she'd she'll it's it'd it'll they're they've they'd they'll
    that's that'd that'll there's there'd there'll there're there've
    who's who'd who'll who're who've what's what'd what'll what're what've
    would've should've could've
"""


def stop_list(setting: StopWords) -> tuple[str, ...]:
    """The words that a `stop_words` setting names.

    >>> "the" in stop_list("basic"), "free" in stop_list("basic")
    (True, False)
    """
    if setting == "basic":
        curly = _CONTRACTIONS.replace("'", "’")  # not every tokenizer takes the two for one
        return tuple((_FUNCTION_WORDS + _CONTRACTIONS + curly).split())
    return _scikit_learns() if setting == "sklearn" else tuple(setting or ())


def stop_list_of_0_1(setting: StopWords, tokenizer: Tokenizer) -> StopWords:
    """What removes the same words as this setting did in hotbag 0.1.

    Its `basic` had no contractions, and it removed every token of every entry.
    """
    if setting is None or setting == "sklearn":
        return setting
    listed = _FUNCTION_WORDS if setting == "basic" else " ".join(setting)
    return tuple(dict.fromkeys(token.text for token in tokenizer.tokens(listed)))


@cache
def _scikit_learns() -> tuple[str, ...]:
    """Run the one file that holds the list: importing all of scikit-learn takes a second."""
    package = find_spec("sklearn")
    if package is None or package.origin is None:
        raise InputError("scikit-learn's stop words need scikit-learn: pip install scikit-learn")
    file = Path(package.origin).parent / "feature_extraction" / "_stop_words.py"
    return tuple(sorted(run_path(str(file))["ENGLISH_STOP_WORDS"]))


def sort_out(entries: tuple[str, ...], tokenizer: Tokenizer) -> tuple[list[str], tuple[str, ...]]:
    """The tokens that a stop list removes, and its entries that are no one token.

    Those remove nothing: "new york" must not take the "new" out of "a new car".
    """
    listed, idle = [], []
    for entry in map(whole_characters, map(str.strip, entries)):
        tokens, folded = tokenizer.tokens(entry), tokenizer.folding.simply(entry)
        if len(tokens) == 1 and (tokens[0].start, tokens[0].end) == (0, len(entry)):
            listed.append(tokens[0].text)
        elif len(folded.split()) == 1 and tokenizer.could_find(folded):
            listed.append(folded)
        elif tokens:
            idle.append(entry)
    return listed, tuple(idle)
