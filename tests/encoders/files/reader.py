"""What a file gives, gathered from its batches."""

from encoders.files.sentences import Reading, read_sentences


def read(path, **reading):
    return [text for batch in read_sentences(path, Reading(**reading)) for text in batch.texts]


def records(path, **reading):
    """Each sentence as its line and its text, then its ID and label if it has them."""
    batches = read_sentences(path, Reading(**reading))
    parts = ([part for part in batch if part is not None] for batch in batches)
    return [record for columns in parts for record in zip(*columns, strict=True)]


def notes(path, **reading):
    said = []
    list(read_sentences(path, Reading(**reading), warn=said.append))
    return said
