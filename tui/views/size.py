"""Size: how long the rows are, how much of them is zeros, and how the vocabulary grows."""

from bisect import bisect_right

from encoders.analysis.size import INDEX_BYTES, VALUE_BYTES, Size, measure
from encoders.display.visible import plural
from tui.drawing.report import Report, advice, pending
from tui.drawing.rows import Row, Span, Target, bar, heading
from tui.model.jobs import Job
from tui.model.scene import Scene

CAPTION = "A real vocabulary makes rows huge, and nearly all zeros."
_EIGHTHS = " ▁▂▃▄▅▆▇█"


def report(scene: Scene, width: int, height: int) -> Report:
    def work(job: Job) -> Size:
        texts = scene.index.each_text(job)
        return measure(texts, scene.entries, len(scene.entries))

    size = scene.index.derive("measuring", scene.workspace.sentences.version, work)
    if size is None:
        return Report(CAPTION, pending(width))
    if not size.rows:
        return advice(CAPTION, "Type some sentences, or open a book with Ctrl+O.", width)
    most, room = max(size.dense_bytes, size.sparse_bytes), max(1, min(40, width - 22))
    dense = f"Dense keeps every cell: {size.rows:,} × {size.columns:,} × {VALUE_BYTES} bytes."
    sparse = (
        f"Sparse keeps each non-zero with its slot, and where each row starts: {size.nonzeros:,} "
        f"× {VALUE_BYTES + INDEX_BYTES} + {size.rows + 1:,} × {INDEX_BYTES} bytes."
    )
    zeros = f"{size.zero_share:.2%}" if size.zero_share < 0.9999 else f"{size.zero_share:.5%}"
    rows: list[Row] = [
        _fact("rows", f"{size.rows:,}, each {plural(size.columns, 'number')} long"),
        _fact("zeros", f"{zeros}; on average {size.nonzeros / size.rows:.1f} a row are not"),
    ]
    for name, count, working in (
        ("dense", size.dense_bytes, dense),
        ("sparse", size.sparse_bytes, sparse),
    ):
        rows.append(
            (
                *_fact(name, f"{_bytes(count):10}", Target(working)),
                Span(bar(count / most, room), "heat"),
            )
        )
    rows.append(heading("different words, as the text is read", width))
    return Report(
        CAPTION, rows + _plot(size.growth, width, max(3, min(14, height - len(rows) - 1)))
    )


def _fact(name: str, text: str, target: Target | None = None) -> Row:
    return Span(f" {name:7}", "heading"), Span(text, "", target)


def _bytes(count: float) -> str:
    for unit in ("bytes", "kB", "MB", "GB"):
        if count < 999.5:
            return f"{count:.3g} {unit}"
        count /= 1000
    return f"{count:,.1f} TB"


def _plot(growth: list[tuple[int, int]], width: int, height: int) -> list[Row]:
    words, different = growth[-1]
    margin = len(f" {different:,}")
    length = max(1, width - margin - 3)
    levels = []  # in eighths of a row
    for x in range(1, length + 1):
        at = bisect_right(growth, words * x / length, key=lambda point: point[0])
        levels.append(round(growth[at - 1][1] / different * height * 8) if at and different else 0)
    rows: list[Row] = []
    for y in reversed(range(height)):
        scale = f"{different:,}" if y == height - 1 else "0" if y == 0 else ""
        area = "".join(_EIGHTHS[max(0, min(8, level - y * 8))] for level in levels)
        rows.append((Span(f"{scale:>{margin}} │", "dim"), Span(area, "heat")))
    axis = "0" + f"{plural(words, 'word')} read".rjust(length - 1)
    return [*rows, (Span(" " * (margin + 2) + axis, "dim"),)]
