"""A few lines of Python that make the same matrix as the playground."""

from pathlib import Path

from encoders.files.sentences import Reading
from encoders.settings import Settings
from encoders.vocabulary import Vocabulary


def as_python(
    texts: list[str] | tuple[Path, Reading], entries: list[str] | Path | None, settings: Settings
) -> str:
    """Texts and entries are spelled out or read from their files. No entries learns them."""
    reading = texts[1] if isinstance(texts, tuple) else Reading()
    imports = ["from encoders import Settings, Vocabulary"]
    chosen = settings.changed("analysis", "learning", "weights")
    chosen |= {"weighting": settings.weighting} if settings.weighting != "counts" else {}
    lines = [f"settings = Settings({_keywords(chosen)})"]
    if isinstance(texts, tuple):
        imports.append("from encoders.files.sentences import Reading, read_sentences")
        how = {key: value for key, value in vars(reading).items() if value != getattr(Reading, key)}
        lines.append(f"batches = read_sentences({str(texts[0])!r}, Reading({_keywords(how)}))")
        lines.append("texts = [text for batch in batches for text in batch.texts]")
    else:
        lines.append(f"texts = {texts!r}")
    if entries is None:
        lines.append("vocabulary = Vocabulary.learn(texts, settings)")
    elif isinstance(entries, Path):
        imports.append("from encoders.files.vocabularies import read_vocabulary")
        source = f"read_vocabulary({str(entries)!r}, {reading.encoding!r})"
        lines.append(f"vocabulary = Vocabulary({source}, settings)")
    else:
        lines.append(f"vocabulary = Vocabulary({list(Vocabulary(entries))!r}, settings)")
    imports.append("from encoders.matrix import count_matrix, weigh_matrix")
    lines.append("matrix = weigh_matrix(count_matrix(texts, vocabulary), settings)  # SciPy CSR")
    return "\n".join([*imports, "", *lines, ""])


def _keywords(values: dict[str, object]) -> str:
    return ", ".join(f"{name}={value!r}" for name, value in values.items())
