"""A few lines of Python that make the same matrix as the playground."""

from dataclasses import asdict
from pathlib import Path

from encoders.counting.analyzer import analyzer_for
from encoders.files.reading import Reading
from encoders.files.vocabularies import read_vocabulary
from encoders.settings import Settings
from encoders.vocabulary import Vocabulary

_TOKEN_PATTERNS = {"sklearn": None, "spaces": r"\S+"}  # our tokenizers that scikit-learn can be
_LARGEST_CHECKED = 70_000  # bytes of a vocabulary file; checking more would keep a key waiting


def as_python(
    texts: list[str] | tuple[Path, Reading], entries: list[str] | Path | None, settings: Settings
) -> str:
    """Texts and entries are spelled out or read from their files. No entries learns them.

    >>> print(as_python(["a cat"], None, Settings(stem="english")))
    from encoders.estimator import Vectorizer  # needs scikit-learn
    <BLANKLINE>
    texts = ['a cat']
    vectorizer = Vectorizer(stem='english')  # a step for a Pipeline
    matrix = vectorizer.fit_transform(texts)  # SciPy CSR
    <BLANKLINE>
    """
    imports, lines = _texts(texts)
    imports.insert(0, "from encoders.estimator import Vectorizer  # needs scikit-learn")
    chosen = settings.changed("analysis", "weights", *["learning"] * (entries is None))
    if analyzer_for(settings).kind.runs_inside_words:
        chosen["ngrams"] = settings.ngrams
    if settings.weighting != "counts":
        chosen["weighting"] = settings.weighting
    if isinstance(entries, Path):
        imports.append("from encoders.files.vocabularies import read_vocabulary")
        lines.append(f"entries = [e for e in read_vocabulary({str(entries)!r}) if e.strip()]")
    elif entries is not None:
        lines.append(f"entries = {list(Vocabulary(entries))!r}")
    given = [] if entries is None else ["vocabulary=entries"]
    lines.append(f"vectorizer = {_call('Vectorizer', chosen, given)}  # a step for a Pipeline")
    lines.append("matrix = vectorizer.fit_transform(texts)  # SciPy CSR")

    if (same := _in_scikit_learn(entries, settings)) is not None:
        name = "TfidfVectorizer" if settings.weighting == "tfidf" else "CountVectorizer"
        imports.append(f"from sklearn.feature_extraction.text import {name}")
        lines += ["", "# Plain scikit-learn gives the same matrix:"]
        lines.append(f"plain = {_call(name, same, given)}")
    return "\n".join([*imports, "", *lines, ""])


def fitted_as_python(texts: list[str] | tuple[Path, Reading], path: Path) -> str:
    """For a fitted workspace, whose document frequencies are not those of the texts."""
    imports, lines = _texts(texts)
    imports.append("from encoders.files.fitted import load")
    imports.append("from encoders.matrix import count_matrix, idf_of, weigh_matrix")
    lines += [
        f"fitted = load({str(path)!r})",
        "counts = count_matrix(texts, fitted.vocabulary)",
        "idf = idf_of(fitted.frequencies, fitted.vocabulary)",
        "matrix = weigh_matrix(counts, fitted.settings, idf)  # SciPy CSR",
    ]
    return "\n".join([*imports, "", *lines, ""])


def _texts(texts: list[str] | tuple[Path, Reading]) -> tuple[list[str], list[str]]:
    """The imports and the lines that define `texts`."""
    if isinstance(texts, list):
        return [], [f"texts = {texts!r}"]
    path, reading = texts
    how = {key: value for key, value in asdict(reading).items() if value != getattr(Reading, key)}
    return ["from encoders.files.sentences import Reading, read_sentences"], [
        f"batches = read_sentences({str(path)!r}, {_call('Reading', how, [])})",
        "texts = [text for batch in batches for text in batch.texts]",
    ]


def _in_scikit_learn(
    entries: list[str] | Path | None, settings: Settings
) -> dict[str, object] | None:
    """The parameters with which it gives the same matrix for any text, if there are such."""
    has_own_rules = settings.pattern or settings.stem or settings.strip_accents
    has_own_formula = settings.weighting == "tfidf" and settings.tfidf != "sklearn"
    if settings.tokenizer not in _TOKEN_PATTERNS or has_own_rules or has_own_formula:
        return None
    columns = _as_learned(settings) if entries is None else _as_given(entries, settings)
    if columns is None:
        return None
    listed = sorted(analyzer_for(settings).stop_words) or None
    parameters = {  # each with its default
        "token_pattern": (_TOKEN_PATTERNS[settings.tokenizer], None),
        "lowercase": (not settings.keep_case, True),
        "stop_words": ("english" if settings.stop_words == "sklearn" else listed, None),
        "binary": (settings.weighting == "binary", False),
        **columns,
    }
    return {name: value for name, (value, default) in parameters.items() if value != default}


def _as_learned(settings: Settings) -> dict[str, tuple[object, object]] | None:
    if settings.max_words or settings.order != "alphabetical":  # it breaks ties in no set order
        return None
    return {
        "ngram_range": (settings.ngrams, (1, 1)),
        "min_df": (settings.min_docs, 1),
        "max_df": (float(settings.max_share), 1),
    }


def _as_given(
    entries: list[str] | Path, settings: Settings
) -> dict[str, tuple[object, object]] | None:
    """It takes entries literally, so each must be spelled as it is compared, and only once."""
    if isinstance(entries, Path):
        if not entries.is_file() or entries.stat().st_size > _LARGEST_CHECKED:
            return None
        entries = [entry for entry in read_vocabulary(str(entries)) if entry.strip()]
    else:
        entries = list(Vocabulary(entries))
    vocabulary = Vocabulary(entries, settings)
    if not entries or list(vocabulary.known) != entries:
        return None
    return {"ngram_range": ((1, max(vocabulary.phrase_lengths, default=1)), (1, 1))}


def _call(name: str, values: dict[str, object], more: list[str]) -> str:
    keywords = [f"{key}={value!r}" for key, value in values.items()]
    return f"{name}({', '.join([*keywords, *more])})"
