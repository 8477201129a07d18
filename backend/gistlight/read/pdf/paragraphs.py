"""Lines into paragraphs, by their spacing, indents and type."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from gistlight.model import BlockKind
from gistlight.read.hyphens import Spelling
from gistlight.read.pdf.columns import CELL_SEPARATOR
from gistlight.read.pdf.lines import Line, Style
from gistlight.text.scripts import ends_sentence

BULLET = re.compile(r"[•·‣◦▪■●○∙\uf0a7\uf0b7] ?|(?:[-–*]|\(?\d{1,2}[.)]|\([a-z]\)) ")
_NARROWEST_COLUMN = 9  # in type sizes


@dataclass(frozen=True, slots=True)
class Paragraph:
    """Never more than one column of one page: `flow` joins what those breaks cut."""

    text: str
    lines: list[Line]
    style: Style
    kind: BlockKind = "paragraph"

    @property
    def page(self) -> int:
        return self.lines[0].page


def body_style(pages: list[list[Line]]) -> Style:
    """The type of the running text. Long lines count most, so tables and listings do not win."""
    weights: Counter[Style] = Counter()
    for lines in pages:
        for line in lines:
            weights[line.style] += min(len(line.text), 50) ** 2 // (1 + 3 * line.style.monospaced)
    return weights.most_common(1)[0][0]


def same_size(first: Style, second: Style) -> bool:
    return abs(first.size - second.size) <= 0.06 * first.size


def group_lines(pages: list[list[Line]], body: Style, spelling: Spelling) -> list[Paragraph]:
    leading = _leading(pages, body)
    groups: list[list[Line]] = []
    for lines in pages:
        for index, line in enumerate(lines):
            nearby = lines[max(index - 4, 0) : index + 3]
            if index and _continues(groups[-1], line, nearby, leading):
                groups[-1].append(line)
            else:
                groups.append([line])
    return [
        Paragraph(
            spelling.join([line.text for line in lines]),
            lines,
            Counter(line.style for line in lines).most_common(1)[0][0],
        )
        for lines in groups
    ]


def _leading(pages: list[list[Line]], body: Style) -> float:
    """The step between two lines of one sentence, in type sizes."""
    steps = Counter(
        round((above.baseline - below.baseline) / body.size, 1)
        for lines in pages
        for above, below in pairwise(lines)
        if above.style == below.style == body and not ends_sentence(above.text)
    )
    return next((step for step, _ in steps.most_common() if 0.9 <= step <= 3), 1.2)


def _continues(group: list[Line], line: Line, nearby: list[Line], leading: float) -> bool:
    last = group[-1]
    size = last.style.size
    step = _step(last, line)
    if not 0 < step < 1.5 * max(leading, 1.4) or line.left > last.right or line.right < last.left:
        return False
    column = [other for other in nearby if other.left < last.right and other.right > last.left]
    room = max((x.right for x in column if same_size(x.style, last.style)), default=0) - last.right
    next_word = (len(line.text.partition(" ")[0][:15]) + 3) * size * 0.6
    is_full = room < next_word and last.right - last.left > _NARROWEST_COLUMN * size
    is_open = not ends_sentence(last.text)
    in_step = len(group) > 1 and abs(_step(*group[-2:]) - step) < 0.05
    runs_on = line.text[0].islower() or (
        in_step and not BULLET.match(line.text) and CELL_SEPARATOR not in line.text
    )
    if is_full and is_open and runs_on and not last.style.monospaced:
        is_heading = len(group) == 1 and last.style.bold and size > line.style.size
        return not is_heading and abs(line.style.size - size) < 0.15 * size
    if step > 1.2 * max(leading, 1.25):
        return is_open and last.style == line.style and last.style.bold and _centred(last, line)
    if not same_size(last.style, line.style) or last.style[1:] != line.style[1:]:
        return False
    if last.style.monospaced or last.style.bold:
        return not BULLET.match(line.text) and (is_open or is_full or last.style.monospaced)
    if BULLET.match(line.text) and not (is_full and is_open and line.text[0] in "-–(0123456789"):
        return False
    if CELL_SEPARATOR in last.text and CELL_SEPARATOR in line.text:
        return False
    if is_open:
        return is_full or line.text[0].islower() or _centred(last, line)
    is_indented = line.left - last.left > 0.6 * size and not BULLET.match(last.text)
    is_label = len(line.text) < 20 and line.text.istitle() and not ends_sentence(line.text)
    return is_full and not is_indented and not is_label and step < 1.12 * leading


def _step(above: Line, below: Line) -> float:
    return (above.baseline - below.baseline) / above.style.size


def _centred(above: Line, below: Line) -> bool:
    off_centre = abs(above.left + above.right - below.left - below.right) / 2
    return off_centre < above.style.size < abs(above.left - below.left)
