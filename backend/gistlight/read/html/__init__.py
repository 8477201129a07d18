"""Read a web page: its article, its comments, and what it says about itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from gistlight.model import Document
from gistlight.read.html.classifier.model import load_model
from gistlight.read.html.page import parse_page
from gistlight.read.html.reading import read_page

__all__ = ["ExplainedBlock", "explain", "read_html"]

Label = Literal["article", "comment", "boilerplate"]


@dataclass(frozen=True, slots=True)
class ExplainedBlock:
    text: str
    label: Label
    score: float  # how likely the classifier finds it that this is the article, from 0 to 1


def read_html(html: str, url: str | None = None, frames: Sequence[str] = ()) -> Document:
    """`frames` holds the HTML of the page's comment frames."""
    with parse_page(html, url) as page:
        return read_page(page, frames, load_model()).document


def explain(html: str, url: str | None = None) -> list[ExplainedBlock]:
    """Every block of the page, with what it was taken for."""
    page = parse_page(html, url)
    reading = read_page(page, (), load_model())
    labels: dict[int, Label] = dict.fromkeys(reading.thread.covered, "comment")
    labels.update((block.index, "article") for block in reading.article)
    if opening_post := {block.text for block in reading.thread.opening_post or ()}:
        labels.update((b.index, "article") for b in page.blocks if b.text in opening_post)
    return [
        ExplainedBlock(block.text, labels.get(block.index, "boilerplate"), round(score, 3))
        for block, score in zip(page.blocks, reading.scores.tolist(), strict=True)
    ]
