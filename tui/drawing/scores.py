"""What the Meaning pages share: marks on what is doubtful, and two offers."""

from encoders.text.hub import GET_THE_EXTRA
from tui.drawing.rows import Row, Span, Target, button, paragraph, quoted
from tui.model.embedding import Embedding
from tui.model.examples import COMPANY

DOWNLOAD = "Download the embedding model"


def two_places(value: float) -> str:
    """
    >>> two_places(-0.001), two_places(0.786)
    ('0.00', '0.79')
    """
    return f"{value:z.2f}"


def marked_pending(caption: str, is_pending: bool) -> str:
    return f"{caption} pending…" if is_pending else caption


def doubt_of(word: str, doubt: str) -> str:
    return f"{quoted(word)} {doubt}."


def offer_example() -> Row:
    explanation = "Enter loads it. What is here stays under Earlier workspaces."
    target = Target(explanation, command=f"Example: {COMPANY.name}")
    return Span(" "), button("Load 200 sentences to learn from", target)


def offer_model(embedding: Embedding, width: int) -> list[Row]:
    """How to get the pretrained model."""
    if embedding.loading:
        return paragraph(f"Now {embedding.loading}…", width, "dim")
    if not embedding.may_download:
        return paragraph("This server has no pretrained model.", width, "dim")
    if not embedding.is_installed:
        return paragraph(f"For a pretrained model, {GET_THE_EXTRA}.", width, "dim")
    target = Target("Enter fetches it from huggingface.co, once.", command=DOWNLOAD)
    return [(Span(" "), button("Download a pretrained model (23 MB)", target))]
