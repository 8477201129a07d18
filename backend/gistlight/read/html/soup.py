"""The soup's elements and strings: BeautifulSoup's own, made quicker to create."""

from collections.abc import Iterator
from operator import attrgetter, methodcaller
from typing import Any

from bs4.element import NavigableString, PageElement, Tag
from selectolax.lexbor import LexborNode


class _Placed:
    """Works out an element's links to its neighbours on demand.

    BeautifulSoup stores four on everything, which takes time and is seldom used. The price is that
    this soup can be searched but not changed.
    """

    __slots__ = ()
    up: "Node | None"  # the parent; None for the body
    place: int  # in the parent's contents

    def _sibling(self, step: int) -> Any:
        siblings = [] if self.up is None else self.up.contents
        return siblings[self.place + step] if 0 <= self.place + step < len(siblings) else None

    def _following(self) -> Any:
        if isinstance(self, Node) and self.contents:
            return self.contents[0]
        element: _Placed | None = self
        while element is not None and element._sibling(1) is None:
            element = element.up
        return None if element is None else element._sibling(1)

    def _preceding(self) -> Any:
        sibling = self._sibling(-1)
        while isinstance(sibling, Node) and sibling.contents:
            sibling = sibling.contents[-1]
        return self.up if sibling is None else sibling

    parent: Any = property(attrgetter("up"))
    next_sibling: Any = property(methodcaller("_sibling", 1))
    previous_sibling: Any = property(methodcaller("_sibling", -1))
    next_element: Any = property(_following)
    previous_element: Any = property(_preceding)


class Text(_Placed, NavigableString):
    """A string of the tree. White space between elements is folded into the next string."""

    __slots__ = ("after_media", "place", "up")
    hidden = False
    after_media: bool  # a picture or a player comes right before it


class Node(_Placed, Tag):
    """A Tag that knows its place and its size. Its attributes are plain strings, class too."""

    __slots__ = (
        *("name", "attrs", "contents", "source", "up", "place", "elements", "depth", "order"),
        *("stop", "names", "first_block", "stop_block", "length", "link_length"),
    )

    # What Tag.__init__ would store on every element.
    namespace = prefix = parser_class = sourceline = sourcepos = None
    cdata_list_attributes = preserve_whitespace_tags = can_be_empty_element = None
    hidden = known_xml = False
    interesting_string_types = {Text}  # noqa: RUF012
    _namespaces: dict[str, str] = {}  # noqa: RUF012

    attrs: dict[str, str | None]  # type: ignore[assignment]
    source: LexborNode  # the same element with nothing pruned
    elements: "list[Node]"  # the children that are elements
    depth: int  # 0 for the body
    order: int  # in Page.nodes, which is in document order
    stop: int  # Page.nodes[order + 1 : stop] are its descendants
    menu_links = 0  # if it is a menu, folded into one string: how many links that stands for
    names: str  # its class and id, as written

    # Set by the walk into blocks.
    first_block: int  # Page.blocks[first_block:stop_block] hold its text
    stop_block: int
    length: int  # characters of text within it
    link_length: int  # those of them in links and buttons

    def __init__(self, source: LexborNode, name: str, up: "Node | None", order: int) -> None:
        self.name = name
        self.attrs = attrs = source.attributes
        classes = attrs.get("class") or ""
        self.names = f"{classes} {attrs['id'] or ''}" if "id" in attrs else classes
        self.contents = []
        self.source = source
        self.up = up
        self.elements = []
        self.order = order
        self.stop = order + 1
        self.first_block = self.stop_block = self.length = self.link_length = 0
        if up is None:
            self.depth = self.place = 0
        else:
            self.depth = up.depth + 1
            siblings = up.contents
            self.place = len(siblings)
            siblings.append(self)
            up.elements.append(self)

    # A Tag compares and hashes by its whole markup.
    __eq__ = object.__eq__
    __ne__ = object.__ne__
    __hash__ = object.__hash__

    @property
    def descendants(self) -> Iterator[PageElement]:
        pending = self.contents[::-1]
        while pending:
            yield (element := pending.pop())
            if isinstance(element, Node):
                pending += element.contents[::-1]

    def holds(self, other: "Node") -> bool:
        """Whether the other is this element or lies within it."""
        return self.order <= other.order < self.stop


def is_hidden(attrs: dict[str, str | None]) -> bool:
    """By the element's own attributes, since a saved page comes without its style sheets."""
    if "style" in attrs and "display:none" in (attrs["style"] or "").replace(" ", ""):
        return True
    return "hidden" in attrs
