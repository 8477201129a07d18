"""A look at the tags before parsing, since the parser's work can grow with their square.

For most tags it searches all the open elements. And it copies every formatting element that was
never closed, such as <b>, into each later paragraph. And it compares each attribute of
a tag with all before it.
"""

import re
from collections import Counter
from collections.abc import Collection

import numpy as np

from gistlight.arrays import Ints
from gistlight.errors import GistlightError
from gistlight.limits import HTML_DEPTH
from gistlight.read.html.limits import HTML_BLOCKS
from gistlight.read.html.tags import BLOCKS, VOID

# However so few tags are nested, they parse in under a second. The tree's depth is checked later.
_HARMLESS_TAGS = 12_000
_MOST_SEARCHED = 300_000_000  # open elements, which take about a second and a half
_MOST_COPIED = 300 * 2**20  # bytes
_ELEMENT_BYTES = 200

_FORMATTING = b"b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u"
_FORMATTING_TAGS = re.compile(rb"<(?=[bcefinstuBCEFINSTU])(?i:%b)\s[^<>]*" % _FORMATTING)
_TAGS = re.compile(
    rb"<(?:!--.*?(?:-->|\Z)|(script|style|textarea)\b.*?(?:</\1|\Z)|(/?)([a-z][^\s/<>]*+)([^<>]*+)"
    rb"(>[^<]*+</\3>)?)",
    re.S,
)
_FORMATTING_NAMES = set(_FORMATTING.split(b"|"))
_NEVER_NESTED = {name.encode() for name in VOID | {"html", "head", "body"}}
_BLOCKS = {name.encode() for name in BLOCKS}
_TABLE_PARTS = {b"tr", b"td", b"th"}
# A start tag ends the open element of its own name, unless one of these lies between them.
_ENDS_ITS_LIKE: dict[bytes, Collection[bytes]] = {
    **dict.fromkeys((b"a", b"p", b"option"), _BLOCKS),
    **dict.fromkeys((b"li", b"dd", b"dt"), _BLOCKS - {b"div", b"p", b"dd", b"dt"}),
    **dict.fromkeys(_TABLE_PARTS, frozenset({b"table"})),
}
_LOOK_BACK = 12
_LONG_TAG = 2_000  # bytes
_START_TAG = re.compile(rb"<[A-Za-z][\w-]*\s[^>]*")
_QUOTED = re.compile(rb""" "[^"]*"? | '[^']*'? """, re.X)


def check_nesting(markup: bytes) -> None:
    """Refuse markup that would take the parser too long. Usual pages need only a count."""
    characters = np.frombuffer(markup, np.uint8)
    _check_attributes(markup, np.flatnonzero(characters == ord(">")))
    tags = int(np.count_nonzero(characters == ord("<")))
    formatting = sum(len(tag) + _ELEMENT_BYTES for tag in set(_FORMATTING_TAGS.findall(markup)))
    if tags <= _HARMLESS_TAGS and formatting * tags <= _MOST_COPIED:
        return
    elements = _OpenElements()
    blocks = 0  # the plain ones, so that a page far past their limit is refused early
    for match in _TAGS.finditer(markup.lower()):
        _, slash, name, attributes, closed_at_once = match.groups()
        if slash:
            elements.close(name)
        elif closed_at_once:
            elements.count_work()
            if name in _BLOCKS and not closed_at_once[1:].lstrip().startswith(b"<"):
                HTML_BLOCKS.check(blocks := blocks + 1)
        elif name and name not in _NEVER_NESTED:
            elements.open(name, attributes)


def _check_attributes(markup: bytes, tag_ends: Ints) -> None:
    comparisons, start = 0, 0
    gaps = tag_ends.copy()
    gaps[1:] -= tag_ends[:-1]
    for end in tag_ends[gaps > _LONG_TAG].tolist():
        opening, start = markup.rfind(b"<", start, end), end
        if opening >= 0 and (tag := _START_TAG.fullmatch(markup, opening, end)):
            comparisons += len(set(_QUOTED.sub(b" ", tag[0]).split())) ** 2
    if comparisons > _MOST_SEARCHED:
        raise _too_much("attributes on one element")


def _too_much(what: str) -> GistlightError:
    return GistlightError("too_large", f"The HTML has too many {what}. Send a part of it.", 413)


class _OpenElements:
    """A rough copy of the parser's own bookkeeping."""

    def __init__(self) -> None:
        self._stack: list[bytes] = []
        self._count: Counter[bytes] = Counter()
        self._unclosed: dict[bytes, dict[bytes, None]] = {name: {} for name in _FORMATTING_NAMES}
        self._unclosed_bytes = self._copied = self._searched = 0

    def open(self, name: bytes, attributes: bytes) -> None:
        count = self._count
        if attributes.endswith(b"/") and (name == b"svg" or count[b"svg"] or count[b"math"]):
            return
        if name in _TABLE_PARTS and not count[b"table"]:
            return
        if name in _ENDS_ITS_LIKE and count[name]:
            self._end(name, _ENDS_ITS_LIKE[name])
        self._stack.append(name)
        count[name] += 1
        if name in _BLOCKS:
            self.count_work()
        elif name in _FORMATTING_NAMES and attributes not in self._unclosed[name]:
            self._unclosed[name][attributes] = None
            self._unclosed_bytes += len(attributes) + _ELEMENT_BYTES
        if len(self._stack) > _HARMLESS_TAGS:
            raise HTML_DEPTH.error()

    def count_work(self) -> None:
        self._searched += len(self._stack)
        self._copied += self._unclosed_bytes
        if self._searched > _MOST_SEARCHED or self._copied > _MOST_COPIED:
            raise _too_much("nested or unclosed elements")

    def close(self, name: bytes) -> None:
        if unclosed := self._unclosed.get(name):
            self._unclosed_bytes -= len(unclosed.popitem()[0]) + _ELEMENT_BYTES
        if not self._count[name]:
            self.count_work()
        elif name in _BLOCKS or self._stack[-1] == name:
            self._pop_through(name)
        else:
            self._end(name, _BLOCKS)

    def _end(self, name: bytes, barriers: Collection[bytes]) -> None:
        for inner in self._stack[: -_LOOK_BACK - 1 : -1]:
            if inner == name:
                self._pop_through(name)
            if inner == name or inner in barriers:
                return

    def _pop_through(self, name: bytes) -> None:
        while True:
            inner = self._stack.pop()
            self._count[inner] -= 1
            if inner == name:
                return
