"""Running heads and feet, page numbers, and the line numbers of a manuscript."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from gistlight.read.pdf.lines import Line
from gistlight.text.scripts import ends_sentence

_PAGE_NUMBER = re.compile(
    r"[-–—\[( ]*(?:page |p\. ?|seite )?(?:\d{1,4}|[ivx]{1,6})"
    r"(?: ?(?:/|of|von|de) ?\d{1,4})?[-–—\]) ]*",
    re.IGNORECASE,
)
_DIGITS_AND_SPACES = re.compile(r"[\d ]+")
_MOST_ROWS = 3
_APART = 1.6  # in type sizes: more than the step from one line of a paragraph to the next


@dataclass(frozen=True, slots=True)
class _Row:
    lines: list[Line]  # from left to right
    text: str
    size: float
    height: int  # rounded, to compare pages

    @property
    def wording(self) -> tuple[str, int]:
        return _DIGITS_AND_SPACES.sub("", self.text), self.height


def without_margins(pages: list[list[Line]]) -> list[list[Line]]:
    """Drop the rows at a page's top or foot that recur, or that hold the page's number."""
    pages = [_without_line_numbers(lines) for lines in pages]
    if not any(pages):
        return pages
    dropped = {id(line) for row in _margins(list(map(_rows, pages))) for line in row.lines}
    return [[line for line in lines if id(line) not in dropped] for lines in pages]


def _margins(pages: list[list[_Row]]) -> list[_Row]:
    rows = [row for page in pages for row in page]
    usual_size = median(row.size for row in rows)
    wordings = Counter(row.wording for row in rows)
    enough = 2 if len(pages) <= 6 else 3
    # Where the pages' whole text recurs, as in a batch of letters, a sentence is no running head.
    is_batch = 2 * sum(count for count in wordings.values() if count >= enough) > len(rows)

    def recurs(row: _Row) -> bool:
        if is_batch and (ends_sentence(row.text) or len(row.text) > 60):
            return False
        is_large = row.size > 1.15 * usual_size  # "Chapter 2" opens a page too, but seldom.
        return wordings[row.wording] >= max(enough, 0.3 * len(pages) * is_large)

    edges = [row for page in pages for row in _edge_rows(page)]
    found = [row for row in edges if recurs(row) or _looks_like_margin(row, usual_size)]
    if not is_batch:  # A head may stand close to the text.
        outermost = (row for page in pages if page for row in (page[0], page[-1]))
        found += [
            row for row in outermost if recurs(row) and 2 * wordings[row.wording] > len(pages)
        ]
    # A head that names a short section occurs once, but where the other heads are.
    heights = Counter(row.height for row in {id(row): row for row in found}.values())
    everywhere = Counter(row.height for row in rows)
    usual = {at for at, count in heights.items() if count >= enough and 2 * count > everywhere[at]}
    return found + [row for row in edges if row.height in usual]


def _looks_like_margin(row: _Row, usual_size: float) -> bool:
    """A page number at either end, or a pair of quiet labels, as a browser prints them."""
    if row.size > 1.15 * usual_size:
        return False
    first, last = row.lines[0], row.lines[-1]
    if _PAGE_NUMBER.fullmatch(last.text):
        return True
    if _PAGE_NUMBER.fullmatch(first.text):
        return not last.style.bold  # In bold, it is a section's number.
    is_quiet = row.size < 0.9 * usual_size or row.text.isupper()
    return is_quiet and len(row.lines) == 2 and not ends_sentence(last.text.rstrip("…"))


def _rows(lines: list[Line]) -> list[_Row]:
    """From the top down."""
    groups: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: -line.baseline):
        if groups and groups[-1][0].baseline - line.baseline < line.style.size / 2:
            groups[-1].append(line)
        else:
            groups.append([line])
    rows = []
    for group in groups:
        group.sort(key=lambda line: line.left)
        text, size = " ".join(x.text for x in group), max(x.style.size for x in group)
        rows.append(_Row(group, text, size, round(group[0].baseline / 2)))
    return rows


def _edge_rows(rows: list[_Row]) -> Iterator[_Row]:
    top = _rows_apart(rows)
    yield from rows[:top]
    rest = rows[top:][::-1]
    yield from rest[: _rows_apart(rest) if len(rest) > 1 else len(rest)]


def _rows_apart(rows: list[_Row]) -> int:
    """How many of the first rows a gap parts from the others."""
    for count, (outer, inner) in enumerate(pairwise(rows[: _MOST_ROWS + 1]), 1):
        gap = abs(outer.lines[0].baseline - inner.lines[0].baseline)
        if gap > _APART * min(outer.size, inner.size):
            return count
    return 0


def _without_line_numbers(lines: list[Line]) -> list[Line]:
    numbers = [line for line in lines if line.text.isdecimal() and len(line.text) < 6]
    counted = [a for a, b in pairwise(numbers) if int(b.text) == int(a.text) + 1]
    if len(counted) < max(8, len(lines) / 5):
        return lines
    edge = median(line.right for line in counted)
    dropped = {id(line) for line in numbers if abs(line.right - edge) < 2 * line.style.size}
    return [line for line in lines if id(line) not in dropped]
