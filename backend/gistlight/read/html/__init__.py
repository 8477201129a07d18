"""Read a web page: its article, its comments, and what it says about itself."""

from collections.abc import Sequence

from gistlight.model import Document
from gistlight.read.html.article import score_blocks
from gistlight.read.html.comments import find_thread
from gistlight.read.html.layout import to_blocks
from gistlight.read.html.metadata import read_metadata
from gistlight.read.html.page import parse_page

__all__ = ["read_html"]


def read_html(html: str, url: str | None = None, frames: Sequence[str] = ()) -> Document:
    """`frames` holds the HTML of the page's comment frames."""
    page = parse_page(html, url)
    metadata = read_metadata(page)
    scores = score_blocks(page)
    thread = find_thread(page, scores, frames)
    article = (
        block
        for block, score in zip(page.blocks, scores, strict=True)
        if score > 0.5 and block.index not in thread.covered
    )
    return Document(
        blocks=to_blocks(article) if thread.opening_post is None else thread.opening_post,
        comments=thread.comments,
        title=metadata.title,
        author=metadata.author,
        date=metadata.date,
        language=page.language,
        kind="article" if thread.opening_post is None else "thread",
    )
