"""Drop from both ends of each post the lines that the site put there and gave no telling name."""

import re
from collections import Counter
from collections.abc import Sequence

from gistlight.read.html.comments import cues
from gistlight.read.html.comments.byline import without_name
from gistlight.read.html.comments.text import ATTRIBUTION, Line

_SIGNATURE_RULE = re.compile(r"_{8,}|--$")
_LONGEST_ADDED = 200
_HEAD = 8


class Trimmer:
    def __init__(self, posts: Sequence[list[Line]]) -> None:
        counts = Counter(key for lines in posts for key in set(map(_pattern, _ends(lines))))
        often = max(3, 0.5 * len(posts))
        self._repeated = {key for key, count in counts.items() if count >= often}
        sample = posts[:40]
        dated = sum(any(cues.is_dated(line.text) for line in _ends(lines)) for lines in sample)
        self._dates_remain = dated > 0.6 * len(sample)

    def trim(self, lines: list[Line], author: str | None, with_byline: bool) -> list[Line]:
        """`with_byline` if the lines were not taken from an element of their own."""
        rule = next((i for i, line in enumerate(lines) if _SIGNATURE_RULE.match(line.text)), 0)
        stop = rule if rule and len(lines) - rule < _HEAD else len(lines)
        if with_byline and author and lines:
            lines[0].text = without_name(lines[0].text, author)
        if stop < 2:
            return lines[:stop]
        stamp = self._stamp(lines[:stop])

        def is_added(line: Line) -> bool:
            if line.quoted or line.block.kind == "code" or len(line.text) > _LONGEST_ADDED:
                return False
            if line is stamp or _pattern(line) in self._repeated:
                return True
            return with_byline and _is_byline(line, author, line in lines[:3])

        while stop > 1 and is_added(lines[stop - 1]):
            stop -= 1
        start = 0
        for index, line in enumerate(lines[: min(_HEAD, stop - 1)]):
            if is_added(line):
                start = index + 1
            elif not with_byline or len(line.text) > 40:
                break
        return [] if lines[start] is stamp else lines[start:stop]

    def _stamp(self, lines: list[Line]) -> Line | None:
        """The line that dates the post. Its text may hold other dates."""
        if not self._dates_remain:
            return None
        dated = [line for line in _ends(lines) if not line.quoted and cues.is_dated(line.text)]
        return max(dated, key=_share_of_digits, default=None)


def _is_byline(line: Line, author: str | None, at_head: bool) -> bool:
    text = line.text
    if line.block.link_length > 0.8 * len(text) and "//" not in text and text[0] != "@":
        return True
    if author is not None and author in text and len(text) < len(author) + 12:
        return True
    names_writer = (author is not None or text.count(" ") < 5) and ATTRIBUTION.fullmatch(text)
    return at_head and (bool(names_writer) or not any(map(str.isalpha, text)))


def _share_of_digits(line: Line) -> float:
    return sum(map(str.isdigit, line.text)) / len(line.text)


def _ends(lines: list[Line]) -> list[Line]:
    return lines if len(lines) < 2 * _HEAD else lines[:_HEAD] + lines[-_HEAD:]


def _pattern(line: Line) -> str:
    return cues.without_serials(line.text) if len(line.text) <= _LONGEST_ADDED else ""
