"""A BeautifulSoup tree built from Lexbor's, less everything that holds no text.

Most of the time that BeautifulSoup takes goes into making Python objects. Lexbor parses in C, and
an element becomes an object here only when its first text turns up.
"""

from typing import Any

from bs4 import BeautifulSoup
from bs4.builder import TreeBuilder
from selectolax.lexbor import LexborNode

from gistlight.limits import HTML_DEPTH, TEXT_CHARACTERS
from gistlight.read.html.limits import HTML_ELEMENTS
from gistlight.read.html.soup import Node, Text
from gistlight.read.html.tags import BLOCKS, MEDIA, MENUS, STYLING, UNREAD

# The limit on text is the document's. This only stops early on a page that is far past it.
_MOST_CHARACTERS = 2 * TEXT_CHARACTERS.most

_KEPT_WHEN_EMPTY = frozenset({"br", "hr", "td", "time"})
_SET_CLOSE = frozenset({"code", "kbd", "mi", "mn", "sub", "sup"})
_LINE_CLASSES = frozenset({"line", "code-line", "token-line"})
_FEWEST_MENU_LINKS = 5
_DEEPEST_FOOTER = 3  # a deeper one may be a post's or a comment's
_FOOTER_SMALL_PRINT = 600  # letters, which go with it
_LONGEST_MENU_LABEL = 27  # letters, on average
_MOST_LISTS_AROUND_MENU = 2  # each one reads the menu's text again


class PruningBuilder(TreeBuilder):
    """Fills a soup from a parsed body, and lists the elements that it keeps in `nodes`."""

    NAME = "pruned-lexbor"

    def __init__(self, body: LexborNode) -> None:
        super().__init__()
        self.nodes = [Node(body, "body", None, 0)]
        self._open = self.nodes[0]
        self._waiting: list[tuple[LexborNode, str]] = []  # opened, but with no text so far

    def feed(self, markup: Any) -> None:
        assert self.soup is not None
        body = self.nodes[0]
        self.soup.contents.append(body)
        self._copy(body.source.first_child)
        body.stop = len(self.nodes)

    def hand_over(self) -> list[Node]:
        """The elements. The soup keeps its builder, which must not keep them alive."""
        nodes = self.nodes
        del self.nodes, self._open
        return nodes

    def _copy(self, source: LexborNode | None) -> None:
        """The hot loop of reading, hence one function with its state in local names."""
        waiting = self._waiting
        ancestors: list[tuple[LexborNode, str]] = []  # with no name if it is left out
        space = after_media = just_closed = seam = False
        preformatted = lists = characters = 0
        previous = ""
        while source is not None or ancestors:
            if source is None:
                source, kept = ancestors.pop()
                if kept in BLOCKS:
                    preformatted -= kept == "pre"
                    lists -= kept in MENUS
                    space = True
                if kept and waiting:
                    waiting.pop()
                elif kept:
                    self._close()
                just_closed = True
            elif (text := source.text_content) is not None:
                if preformatted or text.strip():
                    space = space or (seam and _parts_words(previous, text, ancestors))
                    if space and not preformatted:
                        text = " " + text
                    self._append(text, after_media)
                    previous = text
                    if (characters := characters + len(text)) > _MOST_CHARACTERS:
                        raise TEXT_CHARACTERS.error()
                    space = after_media = just_closed = seam = False
                else:
                    space = True
            elif (name := source.tag or "") in UNREAD:
                after_media = after_media or name in MEDIA
            elif (child := source.first_child) is None:
                if name in _KEPT_WHEN_EMPTY:
                    self._add_leaf(source, name, None)
                space = space or name in BLOCKS or name == "br"
            elif name in MENUS and self._fold(source, name, lists, len(ancestors)):
                space, after_media = True, False
            else:
                if name in BLOCKS:
                    preformatted += name == "pre"
                    lists += name in MENUS
                elif preformatted:
                    name = "div" if _is_line_of_code(source) else ""
                elif name in STYLING and not source.attributes:
                    name = ""
                ancestors.append(opened := (source, name))
                if name:
                    waiting.append(opened)
                if len(ancestors) > HTML_DEPTH.most:
                    raise HTML_DEPTH.error()
                seam = seam or just_closed
                source = child
                continue
            source = source.next

    def _fold(self, source: LexborNode, name: str, lists: int, depth: int) -> bool:
        """Add a list of short links as one string, if it is one. Many elements are in menus."""
        if lists > _MOST_LISTS_AROUND_MENU:
            return False
        if name == "footer" and (depth > _DEEPEST_FOOTER or self._open.name in ("article", "li")):
            return False
        links = source.css("a")
        if len(links) < _FEWEST_MENU_LINKS:
            return False
        letters = sum(map(len, source.text_lexbor().split()))
        other_text = _FOOTER_SMALL_PRINT if name == "footer" else 0
        if not 0 < letters <= _LONGEST_MENU_LABEL * len(links) + other_text:
            return False
        text = " ".join(" ".join([link.text_lexbor() for link in links]).split())
        if not text or letters > 1.1 * len(text) + other_text:
            return False
        self._add_leaf(source, name, text).menu_links = len(links)
        return True

    def _add_leaf(self, source: LexborNode, name: str, text: str | None) -> Node:
        self._waiting.append((source, name))
        self._append(text, after_media=False)
        leaf = self._open
        self._close()
        return leaf

    def _append(self, text: str | None, after_media: bool) -> None:
        """Make the elements that were waiting for text, and then the text."""
        parent, nodes = self._open, self.nodes
        if self._waiting:
            for source, name in self._waiting:
                parent = Node(source, name, parent, len(nodes))
                nodes.append(parent)
            self._waiting.clear()
            self._open = parent
            if parent.order > HTML_ELEMENTS.most:
                raise HTML_ELEMENTS.error()
        if text is not None:
            string = str.__new__(Text, text)
            siblings = parent.contents
            string.up, string.place, string.after_media = parent, len(siblings), after_media
            siblings.append(string)

    def _close(self) -> None:
        node = self._open
        node.stop = len(self.nodes)
        self._open = node.up  # type: ignore[assignment]  # the body is never closed


def _is_line_of_code(source: LexborNode) -> bool:
    """Highlighters wrap each line in a span, and some leave the line ends to their style sheet."""
    after = source.next
    return (
        after is not None and after.is_element_node and source.attrs.get("class") in _LINE_CLASSES
    )


def _parts_words(before: str, after: str, ancestors: list[tuple[LexborNode, str]]) -> bool:
    """Whether text from two elements that touch is two words: <a>Home</a><a>News</a>."""
    last, first = before[-1:], after[0]
    if any(name in _SET_CLOSE for _, name in ancestors[-3:]):
        return False
    if last.isdigit() or last == ".":
        return first.isupper()
    return (last.islower() or last in ":!?") and (first.isupper() or first.isdigit())


def build_soup(body: LexborNode) -> tuple[BeautifulSoup, list[Node]]:
    """The soup, and its elements in document order from the body on."""
    builder = PruningBuilder(body)
    soup = BeautifulSoup("<body>", builder=builder)  # The builder has the markup already.
    return soup, builder.hand_over()
