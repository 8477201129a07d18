"""From posts to comments: the text, byline and parent of each."""

import re
from dataclasses import dataclass, replace

from gistlight.limits import COMMENTS
from gistlight.model import Block, BlockKind, Comment
from gistlight.read.html.comments import byline, votes
from gistlight.read.html.comments.body import Template
from gistlight.read.html.comments.posts import Post
from gistlight.read.html.comments.survey import Survey
from gistlight.read.html.comments.text import Line, as_comment_text, read_lines
from gistlight.read.html.comments.trim import Trimmer
from gistlight.read.html.soup import Node

_LEVEL = re.compile(r"(?:depth|level|deep|indent)[-_]?(\d{1,3})\b")
_REPLY_LIST = re.compile(r"child|repl|nested|indent|sub-?comment|thread", re.I)


@dataclass(slots=True)
class Entry:
    """A post as read."""

    post: Post
    lines: list[Line]
    author: str | None = None
    votes: int | None = None
    accepted: bool = False
    marked_own: bool = False
    level: int = 0  # it answers the last entry of a lower level


@dataclass(frozen=True, slots=True)
class Found:
    replies: list[Entry]
    opening: Entry | None = None
    leads: bool = False  # the discussion is what the page is for
    title: str | None = None


def read_entries(survey: Survey, posts: list[Post], template: Template) -> list[Entry]:
    COMMENTS.check(len(posts) - 1)  # before the work; one of them may be an opening post
    read = [_read_entry(survey, post, template) for post in posts]
    _name_by_leads(survey, [entry for entry, _ in read])
    trimmer = Trimmer([entry.lines for entry, _ in read])
    for (entry, with_byline), level in zip(read, reply_levels(posts), strict=True):
        entry.lines = trimmer.trim(entry.lines, entry.author, with_byline)
        entry.level = level
    entries = [entry for entry, _ in read]
    _unfence_prose(entries)
    _unquote_own_words(entries)
    return entries


def _name_by_leads(survey: Survey, entries: list[Entry]) -> None:
    """Bold first words are a name only where most posts have one: else they are emphasis."""
    unnamed = [entry for entry in entries if entry.author is None]
    names = [byline.leading_name(entry.post.own_blocks(survey.page)) for entry in unnamed]
    if 2 * names.count(None) < len(entries):
        for entry, name in zip(unnamed, names, strict=True):
            entry.author = name


def _unfence_prose(entries: list[Entry]) -> None:
    """Some sites set every comment as preformatted text."""
    lines = [line for entry in entries for line in entry.lines]
    if len(lines) > 1 and all(line.block.kind == "code" for line in lines):
        for entry in entries:
            entry.lines = [
                Line(replace(line.block, kind="paragraph"), " ".join(paragraph.split()))
                for line in entry.lines
                for paragraph in line.text.split("\n\n")
                if paragraph.strip()
            ]


def _unquote_own_words(entries: list[Entry]) -> None:
    """Others set every comment as a quotation."""
    lines = [line for entry in entries for line in entry.lines]
    if len(entries) > 1 and all(line.quoted for line in lines):
        for line in lines:
            line.quoted = False


def _read_entry(survey: Survey, post: Post, template: Template) -> tuple[Entry, bool]:
    """The entry, and whether its lines may still hold its byline."""
    nodes, blocks = post.own_nodes(survey.page), post.own_blocks(survey.page)
    body = template.body_of(nodes)
    inside = range(body.first_block, body.stop_block) if body else range(0)
    marked = (b.index for b in blocks if survey.is_dated[b.index] or survey.is_signed[b.index])
    with_byline = body is None or all(index in inside for index in marked)
    around = nodes if body is None or with_byline else [n for n in nodes if not body.holds(n)]
    # Without the usual element for its text, it is a picture, a deleted comment or an advert.
    is_blank = (
        template.body and not body and (post.own(survey.prose) < 30 or not post.own(survey.dates))
    )
    entry = Entry(
        post,
        [] if is_blank else read_lines(survey.page, post, nodes, body, template),
        byline.find_author(around, blocks),
        votes.find_votes(around),
        votes.is_accepted(around),
        byline.is_marked_own(around),
    )
    return entry, with_byline


def reply_levels(posts: list[Post]) -> list[int]:
    """By nesting where there is any, else by the levels that a flat list declares."""
    top = min((post.node.depth for post in posts), default=0)
    levels = [
        post.node.depth if post.within or _in_reply_list(post.node, top) else 0 for post in posts
    ]
    return levels if any(levels) else [_declared_level(post.node) for post in posts]


def _in_reply_list(node: Node, top: int) -> bool:
    holder = node.up
    for _ in range(min(node.depth - top, 4)):
        if holder is None:
            break
        if holder.name in ("ul", "ol", "dl") or _REPLY_LIST.search(holder.names):
            return True
        holder = holder.up
    return False


def _declared_level(node: Node) -> int:
    for attribute in ("depth", "data-depth", "aria-level"):
        if (value := node.attrs.get(attribute) or "").isdecimal() and len(value) < 5:
            return int(value)
    match = _LEVEL.search(node.names)
    return int(match[1]) if match else int(bool(re.search(r"child|[-_]reply\b", node.names)))


def to_comments(entries: list[Entry], post_author: str | None, offset: int = 0) -> list[Comment]:
    """An entry with no text is left out, and its replies answer what it answered."""
    comments: list[Comment] = []
    above: list[tuple[int, int | None]] = []  # levels, each with the comment that a reply answers
    for entry in entries:
        while above and above[-1][0] >= entry.level:
            above.pop()
        parent = above[-1][1] if above else None
        above.append((entry.level, offset + len(comments) if entry.lines else parent))
        if entry.lines:
            own = entry.marked_own or byline.is_same_person(entry.author, post_author)
            text = as_comment_text(entry.lines)
            comments.append(Comment(text, entry.author, parent, entry.votes, entry.accepted, own))
    COMMENTS.check(offset + len(comments))
    return comments


def to_post_blocks(entry: Entry) -> tuple[Block, ...]:
    return tuple(Block(line.text, "quote" if line.quoted else _kind(line)) for line in entry.lines)


def _kind(line: Line) -> BlockKind:
    kind = line.block.kind
    return kind if kind in ("code", "heading", "list_item") else "paragraph"
