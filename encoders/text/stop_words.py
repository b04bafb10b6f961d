"""Stop words: words so common that they say little about a text."""

from encoders.errors import InputError

# Function words only. Negations are left in the text, since they turn its meaning round.
_BASIC = """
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


def stop_list(setting: str | tuple[str, ...] | None) -> tuple[str, ...]:
    """The words that a `stop_words` setting names.

    >>> "the" in stop_list("basic"), "free" in stop_list("basic")
    (True, False)
    """
    if setting == "basic":
        return tuple(_BASIC.split())
    if setting == "sklearn":
        try:
            from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS
        except ImportError:
            raise InputError(
                "scikit-learn's stop words need scikit-learn: pip install scikit-learn"
            ) from None
        return tuple(ENGLISH_STOP_WORDS)
    return tuple(setting or ())
