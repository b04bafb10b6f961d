"""Size: how long the rows are, how much of them is zeros, and why a vocabulary keeps growing."""

from encoders.analysis.size import INDEX_BYTES, VALUE_BYTES, Size, measure
from encoders.display.visible import plural
from tui.drawing.markdown import Table
from tui.drawing.marks import bar
from tui.drawing.plot import Axis, Curve, plot
from tui.drawing.report import Report, advice, pending
from tui.drawing.rows import Row, Span, Target, beside, paragraph
from tui.model.jobs import Job
from tui.model.scene import Scene

CAPTION = "A real vocabulary makes rows huge, and nearly all zeros."
_MOST_POINTS = 120


def report(scene: Scene, width: int, height: int) -> Report:
    def work(job: Job) -> Size:
        texts = scene.index.each_text(job)
        return measure(texts, scene.entries, len(scene.entries))

    size = scene.index.derive("measuring", scene.workspace.sentences.version, work)
    if size is None:
        return Report(CAPTION, pending(width))
    if not size.rows:
        return advice(CAPTION, "Type some sentences, or open a book with Ctrl+O.", width)
    is_roomy = height > 18
    rows = _facts(size, width) + [()] * is_roomy
    if not size.by_rank:
        return Report(CAPTION, rows)
    half = width // 2 if width >= 50 else width
    tall = max(6, height - len(rows) - 2 * is_roomy)
    growth, ranks = _growth(size, half, tall, scene.ascii), _ranks(size, half, tall, scene.ascii)
    if is_roomy:
        words, different = size.growth[-1]
        growth += paragraph(f"{different:,} different in {plural(words, 'word')}.", half, "dim")
        ranks += paragraph("Log axes. Faint: 1/rank, or Zipf's law.", half, "dim")
    rows += beside(growth, ranks, half) if half < width else growth + ranks
    return Report(CAPTION, rows, tables=lambda: _tables(size))


def _tables(size: Size) -> list[Table]:
    counts = {
        "rows": size.rows,
        "columns": size.columns,
        "non-zeros": size.nonzeros,
        "dense bytes": size.dense_bytes,
        "sparse bytes": size.sparse_bytes,
        "words read": size.growth[-1][0],
        "different words": size.growth[-1][1],
    }
    ranks = [2**power for power in range(len(size.by_rank).bit_length())]
    return [
        [("size", "count"), *((name, f"{count:,}") for name, count in counts.items())],
        [("rank", "uses"), *((f"{rank:,}", f"{size.by_rank[rank - 1]:,}") for rank in ranks)],
    ]


def _facts(size: Size, width: int) -> list[Row]:
    dense = f"Dense keeps every cell: {size.rows:,} × {size.columns:,} × {VALUE_BYTES} bytes."
    sparse = (
        f"Sparse keeps each non-zero with its slot, and where each row starts: {size.nonzeros:,} "
        f"× {VALUE_BYTES + INDEX_BYTES} + {size.rows + 1:,} × {INDEX_BYTES} bytes."
    )
    zeros = f"{size.zero_share:.2%}" if size.zero_share < 0.9999 else f"{size.zero_share:.5%}"
    most, room = max(size.dense_bytes, size.sparse_bytes), max(2, width - 19)

    def cost(name: str, count: int, working: str, style: str) -> Row:
        return *_fact(name, f"{_bytes(count):9}", Target(working)), bar(count / most, room, style)

    return [
        _fact("rows", f"{size.rows:,}, each {plural(size.columns, 'number')} long"),
        _fact("zeros", f"{zeros}; on average {size.nonzeros / size.rows:.1f} a row are not"),
        cost("dense", size.dense_bytes, dense, "colour-0"),
        cost("sparse", size.sparse_bytes, sparse, "heat"),
    ]


def _fact(name: str, text: str, target: Target | None = None) -> Row:
    return Span(f" {name:7}", "heading"), Span(text, "", target)


def _bytes(count: float) -> str:
    for unit in ("bytes", "kB", "MB", "GB"):
        if count < 999.5:
            return f"{count:.3g} {unit}"
        count /= 1000
    return f"{count:,.1f} TB"


def _growth(size: Size, width: int, height: int, ascii_only: bool) -> list[Row]:
    words, different = size.growth[-1]
    points = [(0, 0), *size.growth[:: len(size.growth) // _MOST_POINTS + 1], size.growth[-1]]
    x, y = Axis("words read", words), Axis("different words", different)
    return plot([Curve(points)], x, y, width, height, ascii_only)


def _ranks(size: Size, width: int, height: int, ascii_only: bool) -> list[Row]:
    most, last = size.by_rank[0], len(size.by_rank)
    ranks = sorted({round(last ** (step / _MOST_POINTS)) for step in range(_MOST_POINTS + 1)})
    counted = Curve([(rank, size.by_rank[rank - 1]) for rank in ranks], "colour-0")
    zipf = Curve([(1, most), (min(most, last), most / min(most, last))], "dim")
    x, y = Axis("rank", last, is_log=True), Axis("uses of a word", most, is_log=True)
    return plot([zipf] * (height > 10) + [counted], x, y, width, height, ascii_only)
