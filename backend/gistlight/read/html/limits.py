"""The limits as they apply to a page, checked before the slow steps."""

from collections import Counter

from selectolax.lexbor import LexborNode

from gistlight.limits import COMMENTS, TEXT_CHARACTERS, Limit
from gistlight.read.html.soup import Node

# Together these keep a page within 2 GB of memory.
HTML_ELEMENTS = Limit(600_000, "HTML elements that hold text")
HTML_BLOCKS = Limit(250_000, "paragraphs and table cells")


def check_marked_comments(body: LexborNode) -> None:
    """Comments in other markup than the usual are counted once their thread is found."""
    marked = Counter(each.tag for each in body.css(":is(li, article, div).comment"))
    COMMENTS.check(max(marked.values(), default=0))  # One comment may have two of the three.


def check_characters(nodes: list[Node], count: int) -> None:
    """Comments may have as many characters again, so a page with some is checked once read."""
    if count > TEXT_CHARACTERS.most and not any("comment" in n.names.lower() for n in nodes):
        raise TEXT_CHARACTERS.error()
