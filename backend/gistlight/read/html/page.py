"""A parsed page: what every later step reads."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from bs4 import BeautifulSoup
from selectolax.lexbor import LexborDocumentOptions, LexborHTMLParser

from gistlight.limits import HTML_BYTES
from gistlight.read.html.blocks import TextBlock, read_blocks
from gistlight.read.html.builder import build_soup
from gistlight.read.html.limits import HTML_BLOCKS, check_characters, check_marked_comments
from gistlight.read.html.nesting import check_nesting
from gistlight.read.html.soup import Node

# Saved as XML, these close themselves. Read as HTML, they would swallow the rest of the page.
_SELF_CLOSED = re.compile(rb"<(iframe|script|textarea)(?:\s[^<>]*+|/)(?<=/)>")
_LONGEST_DECLARED = 1000
_LARGE_PAGE = 2**20  # bytes


@dataclass(frozen=True)
class Page:
    url: str | None
    tree: LexborHTMLParser  # with nothing pruned: the head, scripts, pictures, empty elements
    soup: BeautifulSoup
    nodes: list[Node]  # the soup's elements in document order; the first is the body
    blocks: list[TextBlock]

    @property
    def language(self) -> str | None:
        """As the page declares it."""
        root = self.tree.root
        attributes = {} if root is None else root.attributes
        return (attributes.get("lang") or attributes.get("xml:lang") or "").strip() or None

    @cached_property
    def title(self) -> str:
        """The text of <title>."""
        titles = (e for e in self.tree.tags("title") if e.parent and e.parent.tag != "svg")
        return next((element.text()[:_LONGEST_DECLARED] for element in titles), "")

    @cached_property
    def meta(self) -> dict[str, str]:
        """The content of each <meta>, by its name in lower case."""
        contents: dict[str, str] = {}
        for element in self.tree.tags("meta"):
            get = element.attributes.get
            name = get("property") or get("name") or get("itemprop")
            if name and (content := get("content")):
                contents.setdefault(name.lower(), content[:_LONGEST_DECLARED])
        return contents

    @property
    def description(self) -> str:
        return self.meta.get("description") or self.meta.get("og:description") or ""

    def select(self, selector: str, within: Node | None = None) -> list[Node]:
        """The soup's elements that match a CSS selector. Lexbor matches, which is far quicker."""
        matches = (within or self.nodes[0]).source.css(selector)
        found = (self._by_source.get(match.mem_id) for match in matches)
        return [node for node in dict.fromkeys(found) if node is not None]

    def blocks_of(self, node: Node) -> list[TextBlock]:
        return self.blocks[node.first_block : node.stop_block]

    def descendants(self, node: Node) -> list[Node]:
        return self.nodes[node.order + 1 : node.stop]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Cut the soup's cycles, so that the page is freed at once and no garbage piles up."""
        for node in self.nodes:
            node.contents.clear()
            node.elements.clear()
            del node.source  # Other cycles, such as a thread's posts, may still hold the node.
        self.soup.contents.clear()

    @cached_property
    def _by_source(self) -> dict[int, Node]:
        return {node.source.mem_id: node for node in self.nodes}


def parse_page(html: str, url: str | None = None) -> Page:
    markup = html.encode(errors="ignore")  # which drops lone surrogates
    HTML_BYTES.check(len(markup))
    markup = _SELF_CLOSED.sub(rb"\g<0></\1>", markup)
    check_nesting(markup)
    tree = LexborHTMLParser(markup, options=LexborDocumentOptions.WO_EVENTS)
    body = tree.body or tree.root  # a page of frames has no body
    assert body is not None
    if len(markup) > _LARGE_PAGE:
        check_marked_comments(body)
    soup, nodes = build_soup(body)
    blocks = read_blocks(nodes[0])
    HTML_BLOCKS.check(len(blocks))
    check_characters(nodes, sum(len(block.text) - block.link_length for block in blocks))
    return Page(url, tree, soup, nodes, blocks)
