"""The steps from a parsed page to a Document."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gistlight.arrays import Floats
from gistlight.limits import TEXT_CHARACTERS
from gistlight.model import Document, PageKind
from gistlight.read.html.article import choose_article
from gistlight.read.html.blocks import TextBlock
from gistlight.read.html.classifier import first_pass, second_pass
from gistlight.read.html.classifier.model import Model
from gistlight.read.html.classifier.outline import outline_page
from gistlight.read.html.comments import Thread, find_thread
from gistlight.read.html.layout import to_blocks
from gistlight.read.html.metadata import read_metadata
from gistlight.read.html.page import Page
from gistlight.read.html.page_kind import page_kind
from gistlight.read.html.preformatted import with_preformatted_prose


@dataclass(frozen=True, slots=True)
class Reading:
    """A document, and how it was arrived at."""

    document: Document
    article: Sequence[TextBlock]  # none for a thread, whose opening post stands in
    thread: Thread
    scores: Floats


def read_page(page: Page, frames: Sequence[str], model: Model) -> Reading:
    metadata = read_metadata(page)
    first = first_pass(outline_page(page, metadata.headline), model) if page.blocks else None
    scores = np.zeros(0, np.float32) if first is None else first.scores
    thread = find_thread(page, scores, frames, metadata)
    article: list[TextBlock] = []
    kind: PageKind = "article" if thread.opening_post is None else "thread"
    if first is not None and kind == "article":
        in_thread = np.zeros(len(page.blocks), bool)
        in_thread[list(thread.covered)] = True
        scores = second_pass(first, in_thread, model)
        article = choose_article(page, first.outline, scores)
        if not thread.comments:
            kind = page_kind(page, first.outline, article)
    document = Document(
        blocks=with_preformatted_prose(to_blocks(article))
        if thread.opening_post is None
        else thread.opening_post,
        comments=thread.comments,
        title=thread.title or metadata.title,
        author=thread.author or metadata.author,
        date=metadata.date,
        language=page.language,
        kind=kind,
    )
    TEXT_CHARACTERS.check(len(document.text))
    return Reading(document, article, thread, scores)
