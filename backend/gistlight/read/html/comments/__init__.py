"""Find a page's thread of comments. docs/comments.md tells how."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gistlight.arrays import Floats
from gistlight.model import Block, Comment
from gistlight.read.html.comments.adapted import read_known_site
from gistlight.read.html.comments.entries import Found, to_comments, to_post_blocks
from gistlight.read.html.comments.general import read_any_site
from gistlight.read.html.comments.names import Names
from gistlight.read.html.metadata import Metadata, read_metadata
from gistlight.read.html.page import Page, parse_page
from gistlight.read.html.soup import Node


@dataclass(frozen=True, slots=True)
class Thread:
    comments: tuple[Comment, ...] = ()
    covered: frozenset[int] = frozenset()  # blocks of the page that belong to it, bylines too
    # On a forum, question or link page, which has no article; empty for a post that is only a link.
    opening_post: tuple[Block, ...] | None = None
    # Of the opening post, where they are surer than what the page declares.
    title: str | None = None
    author: str | None = None


def find_thread(
    page: Page,
    scores: Floats,
    frames: Sequence[str] = (),
    metadata: Metadata | None = None,
) -> Thread:
    """`scores` says, from 0 to 1, how much each block of the page looks like the article."""
    metadata = metadata or read_metadata(page)
    found = _find(page, scores, metadata.headline) or Found([])
    author = found.opening.author if found.opening else None
    comments = to_comments(found.replies, author or metadata.author)
    for frame in frames:
        with parse_page(frame) as framed:
            comments = _with_frame(comments, framed, author or metadata.author)
    opening = to_post_blocks(found.opening) if found.opening else ()
    return Thread(
        tuple(comments),
        _covered(page, found),
        opening if found.leads else None,
        found.title,
        author,
    )


def _find(page: Page, scores: Floats, headline: Node | None) -> Found | None:
    names = Names(page)
    return read_known_site(page, names) or read_any_site(page, names, scores, headline)


def _with_frame(comments: list[Comment], frame: Page, post_author: str | None) -> list[Comment]:
    found = _find(frame, np.zeros(len(frame.blocks), np.float32), None)
    if found is None:
        return comments
    entries = [found.opening, *found.replies] if found.opening else found.replies
    framed = to_comments(entries, post_author)
    # A page may hold a copy of its frame's comments for search engines.
    known = {comment.text for comment in comments}
    if 2 * sum(comment.text in known for comment in framed) > min(len(framed), len(comments)):
        return max(framed, comments, key=len)
    return comments + to_comments(entries, post_author, offset=len(comments))


def _covered(page: Page, found: Found) -> frozenset[int]:
    posts = (entry.post for entry in found.replies if entry.post.within is None)
    return frozenset(
        b.index for post in posts for b in page.blocks[post.first_block : post.stop_block]
    )
