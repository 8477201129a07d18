"""Running heads and feet, page numbers, and the line numbers of a manuscript."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from gistlight.read.pdf.lines import Line
from gistlight.text.scripts import ends_sentence

_PAGE_NUMBER = re.compile(
    r"[-–—\[( ]*(?:page |p\. ?|seite )?(?:\d{1,4}|[ivx]{1,6})"
    r"(?: ?(?:/|of|von|de) ?\d{1,4})?[-–—\]) ]*",
    re.IGNORECASE,
)
_DIGITS = re.compile(r"\d+")
_MOST_ROWS = 3
_APART = 1.6  # in type sizes: more than the step from one line of a paragraph to the next

Row = list[Line]


def without_margins(pages: list[list[Line]]) -> list[list[Line]]:
    """Drop rows that stand apart at a page's top or foot, and recur or hold the page's number."""
    if not any(pages):
        return pages
    pages = [_without_line_numbers(lines) for lines in pages]
    edges = [row for lines in pages for row in _edge_rows(lines)]
    usual_size = median(line.style.size for lines in pages for line in lines)
    wordings = Counter(map(_wording, edges))
    enough = 2 if len(pages) <= 6 else 3

    def is_margin(row: Row) -> bool:
        text, size = " ".join(line.text for line in row), max(line.style.size for line in row)
        if size > 1.15 * usual_size:  # "Chapter 2" opens a page too, but seldom.
            return wordings[_wording(row)] >= max(enough, 0.3 * len(pages))
        is_quiet = size < 0.9 * usual_size or text.isupper()
        return (
            wordings[_wording(row)] >= enough
            or any(_PAGE_NUMBER.fullmatch(line.text) for line in (row[-1], row[0])[: _ends(row)])
            or (len(row) == 2 and not ends_sentence(row[-1].text.rstrip("…")) and is_quiet)
        )

    margins = [row for row in edges if is_margin(row)]
    # A head that names a short section occurs once, but where the other heads are.
    heights = Counter(map(_height, margins))
    everywhere = Counter(_height([line]) for lines in pages for line in lines)
    in_margins = Counter(_height([line]) for row in margins for line in row)
    margins += [
        row
        for row in edges
        if heights[height := _height(row)] >= enough and 2 * in_margins[height] > everywhere[height]
    ]
    dropped = {id(line) for row in margins for line in row}
    kept = [[line for line in lines if id(line) not in dropped] for lines in pages]
    # With nothing else on the pages, a sentence that recurs is the text, not a scanner's stamp.
    return kept if any(kept) or not any(ends_sentence(row[-1].text) for row in edges) else pages


def _without_line_numbers(lines: list[Line]) -> list[Line]:
    numbers = [line for line in lines if line.text.isdecimal() and len(line.text) < 6]
    counted = [(a, b) for a, b in pairwise(numbers) if int(b.text) == int(a.text) + 1]
    if len(counted) < max(8, len(lines) / 5):
        return lines
    edge = median(line.right for line, _ in counted)
    dropped = {id(line) for line in numbers if abs(line.right - edge) < 2 * line.style.size}
    return [line for line in lines if id(line) not in dropped]


def _ends(row: Row) -> int:
    """A number that starts a bold row is a section's."""
    return 1 if row[-1].style.bold else 2


def _height(row: Row) -> int:
    return round(row[0].baseline / 2)


def _wording(row: Row) -> tuple[str, int]:
    return _DIGITS.sub("", "".join(line.text for line in row)).replace(" ", ""), _height(row)


def _edge_rows(lines: list[Line]) -> Iterator[Row]:
    rows: list[Row] = []
    for line in sorted(lines, key=lambda line: -line.baseline):
        if rows and rows[-1][0].baseline - line.baseline < line.style.size / 2:
            rows[-1].append(line)
        else:
            rows.append([line])
    rows = [sorted(row, key=lambda line: line.left) for row in rows]
    top = _rows_apart(rows)
    yield from rows[:top]
    rest = rows[top:][::-1]
    yield from rest[: _rows_apart(rest) if len(rest) > 1 else len(rest)]


def _rows_apart(rows: list[Row]) -> int:
    """How many of the first rows a gap parts from the others."""
    for count, (outer, inner) in enumerate(pairwise(rows[: _MOST_ROWS + 1]), 1):
        size = min(outer[0].style.size, inner[0].style.size)
        if abs(outer[0].baseline - inner[0].baseline) > _APART * size:
            return count
    return 0
