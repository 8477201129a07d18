"""Find a page's thread of comments."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gistlight.model import Block, Comment
from gistlight.read.html.page import Page


@dataclass(frozen=True, slots=True)
class Thread:
    comments: tuple[Comment, ...] = ()
    covered: frozenset[int] = frozenset()  # blocks of the page that belong to it, bylines too
    # On a forum, question or link page, which has no article; empty for a post that is only a link.
    opening_post: tuple[Block, ...] | None = None


def find_thread(page: Page, scores: NDArray[np.float32], frames: Sequence[str] = ()) -> Thread:
    """`scores` says, from 0 to 1, how much each block of the page looks like the article."""
    items = page.select("li.comment")
    bodies = [page.select(".comment-content, .comment-body", item)[:1] for item in items]
    texts = ["\n\n".join(block.text for block in page.blocks_of(b[0])) for b in bodies if b]
    covered = frozenset(block.index for item in items for block in page.blocks_of(item))
    return Thread(tuple(map(Comment, texts)), covered)
