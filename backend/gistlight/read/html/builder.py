"""A BeautifulSoup tree built from Lexbor's, less everything that holds no text.

Most of the time that BeautifulSoup takes goes into making Python objects. Lexbor parses in C, and
an element becomes an object here only when its first text turns up.
"""

from typing import Any

from bs4 import BeautifulSoup
from bs4.builder import TreeBuilder
from bs4.element import PageElement
from selectolax.lexbor import LexborNode

from gistlight.limits import HTML_DEPTH
from gistlight.read.html.soup import Node, Text
from gistlight.read.html.tags import BLOCKS, MEDIA, MENUS, STYLING, UNREAD

_KEPT_WHEN_EMPTY = frozenset({"br", "hr", "td", "time"})

_FEWEST_MENU_LINKS = 5
_LONGEST_MENU_LABEL = 30  # on average
_MOST_LISTS_AROUND_MENU = 2  # each one reads the menu's text again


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
        body.previous_element = body.next_element = None
        body.previous_sibling = body.next_sibling = None
        self.soup.contents.append(body)
        self._copy(body.source.first_child)
        body.stop = len(self.nodes)

    def _copy(self, source: LexborNode | None) -> None:
        """The hot loop of reading, hence one function with its state in local names."""
        waiting = self._waiting
        ancestors: list[tuple[LexborNode, str]] = []  # with no name if it is left out
        space = after_media = just_closed = seam = False
        preformatted = lists = 0
        previous = ""
        while source is not None or ancestors:
            if source is None:
                source, kept = ancestors.pop()
                if kept in BLOCKS:
                    preformatted -= kept == "pre"
                    lists -= kept in MENUS
                    space = True
                if kept:
                    self._close()
                just_closed = True
            elif (text := source.text_content) is not None:
                if preformatted or (text and not text.isspace()):
                    if not preformatted and (space or (seam and _parts_words(previous, text))):
                        text = " " + text
                    self._append(text, after_media)
                    previous = text
                    space = after_media = just_closed = seam = False
                else:
                    space = True
            elif (name := source.tag or "") in UNREAD:
                after_media = after_media or name in MEDIA
            elif (child := source.first_child) is None:
                if name in _KEPT_WHEN_EMPTY:
                    self._add_leaf(source, name, None)
                space = space or name in BLOCKS or name == "br"
            elif name in MENUS and lists <= _MOST_LISTS_AROUND_MENU and self._fold(source):
                space, after_media = True, False
            else:
                if name in BLOCKS:
                    preformatted += name == "pre"
                    lists += name in MENUS
                elif preformatted or (name in STYLING and not source.attributes):
                    name = ""
                if name:
                    waiting.append((source, name))
                ancestors.append((source, name))
                if len(ancestors) > HTML_DEPTH.most:
                    raise HTML_DEPTH.error()
                seam = seam or just_closed
                source = child
                continue
            source = source.next

    def _fold(self, source: LexborNode) -> bool:
        """Add a list of short links as one string, if it is one. Most elements are in menus."""
        links = source.css("a")
        if len(links) < _FEWEST_MENU_LINKS:
            return False
        labels = [link.text_lexbor() for link in links]
        text = " ".join(" ".join(labels).split())
        if not 0 < len(text) <= _LONGEST_MENU_LABEL * len(links):
            return False
        if len("".join(source.text_lexbor().split())) > 1.1 * len(text):
            return False
        self._add_leaf(source, source.tag or "", text).menu_links = len(links)
        return True

    def _add_leaf(self, source: LexborNode, name: str, text: str | None) -> Node:
        self._waiting.append((source, name))
        self._append(text, after_media=False)
        leaf = self._open
        self._close()
        return leaf

    def _append(self, text: str | None, after_media: bool) -> None:
        """Make the elements that were waiting for text, and then the text."""
        parent, last, nodes = self._open, self._last, self.nodes
        if self._waiting:
            for source, name in self._waiting:
                node = Node(source, name, parent, len(nodes))
                nodes.append(node)
                parent.elements.append(node)
                _link(node, parent, last)
                parent = last = node
            self._waiting.clear()
            self._open = parent
        if text is not None:
            string = str.__new__(Text, text)
            string.after_media = after_media
            _link(string, parent, last)
            last = string
        self._last = last

    def _close(self) -> None:
        if self._waiting:
            self._waiting.pop()
            return
        node = self._open
        node.stop = len(self.nodes)
        assert node.up is not None
        self._open = node.up


def _link(child: PageElement, parent: Node, last: PageElement) -> None:
    child.parent = parent
    child.previous_element = last
    last.next_element = child
    child.next_element = child.next_sibling = child.previous_sibling = None
    if siblings := parent.contents:
        child.previous_sibling = sibling = siblings[-1]
        sibling.next_sibling = child
    siblings.append(child)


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
