"""A post's own words, without the byline, the buttons and the signature around them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from gistlight.read.html.blocks import TextBlock, read_blocks
from gistlight.read.html.comments import cues
from gistlight.read.html.comments.body import Template, shape
from gistlight.read.html.comments.posts import Post
from gistlight.read.html.page import Page
from gistlight.read.html.soup import Node
from gistlight.read.html.tags import BLOCKS

_CHROME_TAGS = frozenset({"header", "footer", "button", "nav", "time", "cite", "menu", "label"})
_CONTROL = re.compile(
    r"\W*(?:reply|reply to this(?: comment)?|log ?in to reply|quote|permalink|report|share|like"
    r"|edit|delete|link|antworten|zitieren|répondre|responder|rispondi|ответить|回复|返信"
    r"|(?:click to )?expand(?: full comment)?|read more|show more|code(?:: select all)?|zitat"
    r"|deleted|removed|flagged|dead|(?:this )?comment (?:has been |was )?(?:removed|deleted).{0,30}"
    r"|(?:last )?edited (?:by|on|\d|\w+ \d).{0,90}|your comment is awaiting moderation)\W*",
    re.I,
)
# vBulletin 4 and XenForo 1 set each whole post in a blockquote.
_WRAPPER_NAME = re.compile(r"(?:post|message|comment)[-_]?(?:content|text|body)", re.I)
ATTRIBUTION = re.compile(
    r".{0,70}\b(?:said|says|wrote|writes|posted|schrieb|a écrit|escribió|sagt)(?: in .{0,80})?"
    r"(?:(?: ?:|\.\.\.|…)\W*(?:\w{0,9}\W+\d.{0,30})?)"
    r"|(?:originally posted by|posted by:?|zitat von|quote from:?) .{1,80}",
    re.I,
)


@dataclass(slots=True)
class Line:
    block: TextBlock
    text: str
    quoted: bool = False


def read_lines(
    page: Page, post: Post, nodes: list[Node], body: Node | None, template: Template
) -> list[Line]:
    """`nodes` are the post's own elements."""
    blocks = post.own_blocks(page)
    if body is not None:
        if body.name not in BLOCKS and body.stop_block - body.first_block == 1:
            blocks = read_blocks(body)  # it may share its line with the byline
            return [line for b in blocks if not _is_label(line := Line(b, b.text))]
        nodes = [node for node in nodes if body.order < node.order < body.stop]
        blocks = [block for block in blocks if body.first_block <= block.index < body.stop_block]
    lines = {block.index: Line(block, block.text) for block in blocks}
    skip_to = quote_stop = 0
    for node in nodes:
        if node.order < skip_to or not node.length:
            continue
        words = cues.name_words(node.names)
        chrome = _is_chrome(node, words, body is not None, node.order < quote_stop)
        if chrome and _is_minor(post, node, template):
            skip_to = node.stop
            _cut(lines, node)
        elif node.name == "pre":
            skip_to = node.stop  # the names within are a highlighter's
        elif node.order >= quote_stop and _is_quote(node, words):
            quote_stop = node.stop
            for index in range(node.first_block, node.stop_block):
                if index in lines:
                    lines[index].quoted = True
    return [line for line in lines.values() if not _is_label(line)]


def _is_quote(node: Node, words: frozenset[str]) -> bool:
    if node.name in BLOCKS and not words.isdisjoint(cues.QUOTE):
        return True
    return node.name == "blockquote" and not _WRAPPER_NAME.search(node.names)


def _is_chrome(node: Node, words: frozenset[str], in_body: bool, in_quote: bool) -> bool:
    if in_quote and node.length < 150 and (node.name == "cite" or words & cues.QUOTE_SOURCE):
        return True
    if in_body or in_quote:
        return node.name == "button" or not words.isdisjoint(cues.CHROME_IN_TEXT)
    return node.name in _CHROME_TAGS or not words.isdisjoint(cues.CHROME)


def _is_minor(post: Post, node: Node, template: Template) -> bool:
    """A wrapper of the whole text may have any name, such as "comment-author-admin"."""
    if node.order == post.order and node.stop == post.stop:
        return False
    if post.inner and node.holds(post.inner[0].node):
        return False
    return shape(node) not in template.carriers


def _cut(lines: dict[int, Line], node: Node) -> None:
    """Take an element's text out. From the midst of a sentence nothing is taken."""
    inline = node.name not in BLOCKS
    if inline and node.length > 2000:  # a tag that was left open
        return
    text = " ".join(node.get_text().split()) if inline else ""
    for index in range(node.first_block, node.stop_block):
        if (line := lines.get(index)) is None:
            continue
        if not inline or line.text in text:
            del lines[index]
        elif line.text.startswith(text) or line.text.endswith(text):
            rest = line.text.removeprefix(f"{text}: ").removeprefix(text)
            line.text = rest.removesuffix(text).strip()
            if not any(map(str.isalnum, line.text)):
                del lines[index]


def _is_label(line: Line) -> bool:
    if len(line.text) > 130 or line.block.kind == "code":
        return False
    return bool(_CONTROL.fullmatch(line.text) or (line.quoted and ATTRIBUTION.fullmatch(line.text)))


def as_comment_text(lines: Iterable[Line]) -> str:
    return "\n\n".join(map(_paragraph, lines))


def _paragraph(line: Line) -> str:
    if line.quoted:
        return "> " + " ".join(line.text.split())
    if line.block.kind == "code":
        return f"```\n{line.text}\n```"
    # Plain-text sites leave their readers to type the mark.
    quoted = line.text.lstrip("> ")
    return f"> {quoted}" if quoted and line.text.startswith(">") else line.text
