"""A BeautifulSoup tree built from Lexbor's, less everything that holds no text.

Most of the time that BeautifulSoup takes goes into making Python objects. Lexbor parses in C, and
an element becomes an object here only when its first text turns up.
"""

from typing import Any

from bs4 import BeautifulSoup
from bs4.builder import TreeBuilder
from bs4.element import NavigableString, PageElement, Tag
from selectolax.lexbor import LexborNode

from gistlight.limits import HTML_DEPTH
from gistlight.read.html.tags import BLOCKS, MEDIA, STYLING, UNREAD

_KEPT_WHEN_EMPTY = frozenset({"br", "hr", "td", "time"})


class Text(NavigableString):
    """A string of the tree. White space between elements is folded into the next string."""

    hidden = False
    next_element = next_sibling = previous_sibling = None
    after_media = False  # a picture or a player comes right before it


class Node(Tag):
    """A Tag that knows its place and its size. Its attributes are plain strings, class too."""

    # What Tag.__init__ would store on every element.
    namespace = prefix = parser_class = sourceline = sourcepos = None
    next_element = next_sibling = previous_sibling = None
    cdata_list_attributes = preserve_whitespace_tags = can_be_empty_element = None
    hidden = known_xml = False
    interesting_string_types = {Text}  # noqa: RUF012
    _namespaces: dict[str, str] = {}  # noqa: RUF012

    attrs: dict[str, str | None]  # type: ignore[assignment]
    source: LexborNode  # the same element with nothing pruned
    up: "Node | None"  # the parent; None for the body
    elements: "list[Node]"  # the children that are elements
    depth: int  # 0 for the body
    order: int  # in Page.nodes, which is in document order
    stop: int  # Page.nodes[order + 1 : stop] are its descendants
    names: str  # its class and id, as written

    # Set by the walk into blocks.
    first_block = 0  # Page.blocks[first_block:stop_block] hold its text
    stop_block = 0
    length = 0  # characters of text within it
    link_length = 0  # those of them in links and buttons

    def __init__(self, source: LexborNode, name: str, up: "Node | None", order: int) -> None:
        self.name = name
        self.attrs = attrs = source.attributes
        self.names = attrs.get("class") or ""
        if "id" in attrs:
            self.names += f" {attrs['id']}"
        self.contents = []
        self.source = source
        self.up = up
        self.elements = []
        self.depth = 0 if up is None else up.depth + 1
        self.order = order
        self.stop = order + 1

    # A Tag compares and hashes by its whole markup.
    __eq__ = object.__eq__
    __ne__ = object.__ne__
    __hash__ = object.__hash__

    def holds(self, other: "Node") -> bool:
        """Whether the other is this element or lies within it."""
        return self.order <= other.order < self.stop


class PruningBuilder(TreeBuilder):
    """Fills a soup from a parsed body, and lists the elements that it keeps in `nodes`."""

    NAME = "pruned-lexbor"

    def __init__(self, body: LexborNode) -> None:
        super().__init__()
        self.nodes = [Node(body, "body", None, 0)]
        self._open = self.nodes[0]
        self._last: PageElement = self._open
        self._waiting: list[tuple[LexborNode, str]] = []  # opened, but with no text so far

    def feed(self, markup: Any) -> None:
        assert self.soup is not None
        body = self.nodes[0]
        body.parent = self.soup
        body.previous_element = None
        self.soup.contents.append(body)
        self._copy(body.source.first_child)
        body.stop = len(self.nodes)

    def _copy(self, source: LexborNode | None) -> None:
        """The hot loop of reading, hence one function with its state in local names."""
        waiting = self._waiting
        ancestors: list[tuple[LexborNode, str | None]] = []  # with no name if it is left out
        space = after_media = just_closed = seam = False
        preformatted = 0
        previous = ""
        while source is not None or ancestors:
            if source is None:
                source, kept = ancestors.pop()
                if kept:
                    self._close()
                    preformatted -= kept == "pre"
                    space = space or (kept in BLOCKS and not preformatted)
                just_closed = True
            elif (text := source.text_content) is not None:
                if preformatted or text.strip():
                    if space or (seam and not preformatted and _parts_words(previous, text)):
                        text = text if preformatted else " " + text
                    self._add_text(text, after_media)
                    previous = text
                    space = after_media = just_closed = seam = False
                else:
                    space = True
            elif (name := source.tag or "") in UNREAD:
                after_media = after_media or name in MEDIA
            elif (child := source.first_child) is not None:
                bare = name not in BLOCKS and (preformatted or _is_styling(source, name))
                ancestors.append((source, None if bare else name))
                HTML_DEPTH.check(len(ancestors))
                if not bare:
                    waiting.append((source, name))
                    preformatted += name == "pre"
                seam = seam or just_closed
                source = child
                continue
            elif name in _KEPT_WHEN_EMPTY:
                waiting.append((source, name))
                self._open_waiting()
                self._close()
                space = True
            elif name in BLOCKS:
                space = True
            source = source.next

    def _add_text(self, text: str, after_media: bool) -> None:
        if self._waiting:
            self._open_waiting()
        string = str.__new__(Text, text)
        if after_media:
            string.after_media = True
        self._append(string)

    def _open_waiting(self) -> None:
        for source, name in self._waiting:
            node = Node(source, name, self._open, len(self.nodes))
            self.nodes.append(node)
            self._open.elements.append(node)
            self._append(node)
            self._open = node
        self._waiting.clear()

    def _append(self, child: PageElement) -> None:
        child.parent = self._open
        child.previous_element = self._last
        self._last.next_element = child
        self._last = child
        if siblings := self._open.contents:
            child.previous_sibling = siblings[-1]
            siblings[-1].next_sibling = child
        siblings.append(child)

    def _close(self) -> None:
        if self._waiting:
            self._waiting.pop()
        else:
            self._open.stop = len(self.nodes)
            self._open = self._open.up or self._open


def _is_styling(source: LexborNode, name: str) -> bool:
    return name in STYLING and not source.attributes


def _parts_words(before: str, after: str) -> bool:
    """Whether text from two elements that touch is two words: <a>Home</a><a>News</a>."""
    last, first = before[-1:], after[0]
    if last.isdigit():
        return first.isupper()
    return (last.islower() or last in ".:!?") and (first.isupper() or first.isdigit())


def build_soup(body: LexborNode) -> tuple[BeautifulSoup, list[Node]]:
    """The soup, and its elements in document order from the body on."""
    builder = PruningBuilder(body)
    return BeautifulSoup("", builder=builder), builder.nodes
