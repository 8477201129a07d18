"""Tell a forum's opening post from the replies to it."""

from gistlight.arrays import Floats
from gistlight.read.html.comments import byline, cues
from gistlight.read.html.comments.body import Template, shape
from gistlight.read.html.comments.entries import Entry, Found
from gistlight.read.html.comments.posts import Post
from gistlight.read.html.comments.text import Line, read_lines
from gistlight.read.html.page import Page
from gistlight.read.html.soup import Node

# With more text than this above them, posts are comments on an article, whatever the address.
_LONGEST_QUESTION = 2500
_LONGEST_NOTICE = 800  # such as the rules of the board
_SHORTEST_QUESTION = 60


def split_opening(
    page: Page,
    scores: Floats,
    headline: Node | None,
    entries: list[Entry],
    template: Template,
    labelled: bool,
) -> Found:
    """The opening post is the first of the posts, or stands above them in markup of its own."""
    first = entries[0]
    start = 0 if headline is None else headline.stop_block
    above = page.blocks[start : first.post.first_block]
    lead = [block for block in above if scores[block.index] > 0.5 and not cues.is_dated(block.text)]
    length = sum(len(block.text) - block.link_length for block in lead)
    is_first = Found(entries[1:], first, True)
    if length > _LONGEST_QUESTION and not _twin(page, headline, first.post, template):
        return Found(entries)
    if _is_described(page, first.lines):
        return is_first
    if twin := _twin(page, headline, first.post, template):
        return Found(entries, twin, True)
    lines = [Line(block, block.text, block.kind == "quote") for block in lead]
    named = labelled or cues.has_stem(first.post.node.names, cues.REPLY_STEMS)
    if lead and (
        _is_described(page, lines) or length > (_SHORTEST_QUESTION if named else _LONGEST_NOTICE)
    ):
        node = lead[0].node
        post = Post(node, node.order, node.order, lead[0].index, lead[-1].index + 1)
        return Found(entries, Entry(post, lines), True)
    if any(entry.post.within for entry in entries):
        return Found(entries, None, True)  # a tree of comments on a bare link
    return is_first


def _is_described(page: Page, lines: list[Line]) -> bool:
    """Forums put the start of the opening post in the page's description."""
    start = _letters(" ".join(line.text for line in lines[:8]))[:40]
    return len(start) > 15 and start in _letters(page.description)


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text[:400]))


def _twin(page: Page, headline: Node | None, first: Post, template: Template) -> Entry | None:
    """A post above the first, with its text in the same kind of element."""
    if template.body is None or template.body[1].startswith(">"):
        return None
    above = page.nodes[0 if headline is None else headline.order : first.order]
    alike = (n for n in above if n.name == template.body[0] and shape(n) == template.body)
    body = next((node for node in alike if node.stop <= first.order), None)
    if body is None:
        return None
    node = body
    while node.up is not None and node.up.stop <= first.order and body.depth - node.depth < 5:
        node = node.up
    post = Post.of(node)
    nodes = post.own_nodes(page)
    author = byline.find_author([n for n in nodes if not body.holds(n)], post.own_blocks(page))
    return Entry(post, read_lines(page, post, nodes, body, template), author)
