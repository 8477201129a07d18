"""The order in which a page's lines are read."""

from dataclasses import replace
from itertools import groupby, pairwise

from gistlight.read.pdf.lines import Line

CELL_SEPARATOR = " | "
_COLUMN_LINE = 25  # characters: the cells of a table are mostly shorter


def in_reading_order(lines: list[Line]) -> list[Line]:
    """Nearly all programs draw a column whole before the next. Some draw across, row by row."""
    if (gutter := _gutter(lines)) is not None:
        bands = groupby(lines, key=lambda line: line.left < gutter < line.right)
        lines = [line for _, band in bands for line in sorted(band, key=lambda x: x.left >= gutter)]
    rows: list[Line] = []
    for line in lines:
        if rows and _follows_in_row(rows[-1], line):
            line = _joined(rows.pop(), line)
        rows.append(line)
    return rows


def _gutter(lines: list[Line]) -> float | None:
    """Where the second column starts, on a page that is drawn across its columns."""
    starts = sorted(
        second.left
        for first, second in pairwise(lines)
        if second.left > first.right
        and abs(first.baseline - second.baseline) < first.style.size
        and min(len(first.text), len(second.text)) >= _COLUMN_LINE
    )
    return starts[len(starts) // 4] - 2 if len(starts) >= max(3, len(lines) / 5) else None


def _follows_in_row(first: Line, second: Line) -> bool:
    size = max(first.style.size, second.style.size)
    level = abs(first.baseline - second.baseline) < 0.6 * size
    return level and second.left > first.right - 1.5 * size


def _joined(first: Line, second: Line) -> Line:
    """Table cells, a label and its text, or the pieces that a subscript cut a line into."""
    main = max(first, second, key=lambda line: len(line.text))
    gap = (second.left - first.right) / main.style.size
    is_cell = gap > 1.5 and len(first.text) > 5 and not main.style.monospaced
    separator = CELL_SEPARATOR if is_cell else " " if gap > 0.1 or first.text[-1] != "-" else ""
    text = first.text + separator + second.text
    return replace(main, text=text, left=first.left, right=second.right)
