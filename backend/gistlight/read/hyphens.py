"""Joining lines. Whether a hyphen at a line's end is real is judged by the document's own words."""

import re
from collections.abc import Sequence
from itertools import pairwise

from gistlight.text.scripts import UNSPACED

_WORD = re.compile(r"\w+")
_COMPOUND = re.compile(r"\b(?=(\w+-\w+))")
_BROKEN = re.compile(r"\b(\w+)-\n(\w+)")
_HEAD = re.compile(r"(-?)(\w+)[-‐]$")


class Spelling:
    def __init__(self, lines: Sequence[str], typeset: bool = True) -> None:
        """Where the words show neither way, only `typeset` text is taken to add hyphens."""
        text = "\n".join(lines).lower()
        whole = _BROKEN.sub(" ", text)
        self._words = set(_WORD.findall(whole))
        self._compounds = set(_COMPOUND.findall(whole))
        breaks = _BROKEN.findall(text)
        # Word processors and browsers break a line only at a hyphen that is already there.
        real = sum(f"{head}-{tail}" in self._compounds for head, tail in breaks)
        added = sum(head + tail in self._words for head, tail in breaks)
        self._adds_hyphens = (typeset and real < 2) or 2 * added > real

    def join(self, lines: Sequence[str]) -> str:
        pieces = []
        for line, following in pairwise(lines):
            if (head := _HEAD.search(line[-40:])) and (tail := _WORD.match(following)):
                pieces.append(line[:-1] + self._hyphen(head[2], tail[0], bool(head[1])))
            elif line.endswith(("—", "/")) and line[-2:-1] != " ":
                pieces.append(line)
            else:
                unspaced = UNSPACED.match(line[-1]) and UNSPACED.match(following)
                pieces.append(line if unspaced else f"{line} ")
        return "".join([*pieces, lines[-1]])

    def _hyphen(self, head: str, tail: str, in_compound: bool) -> str:
        if (head + tail).lower() in self._words:
            return ""
        if tail in ("and", "or", "und", "oder"):  # "short- and long-term"
            return "- "
        if head[-1].isdigit() or tail[0].isdigit() or head[-1].isupper() != tail[0].isupper():
            return "-"
        head, tail = head.lower(), tail.lower()
        two_words = all(part in self._words for part in (head, tail))
        is_real = f"{head}-{tail}" in self._compounds or not self._adds_hyphens
        return (
            "-" if is_real or (two_words and (in_compound or min(len(head), len(tail)) > 3)) else ""
        )
