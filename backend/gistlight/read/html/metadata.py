"""The title, author and date of a page."""

from dataclasses import dataclass

from gistlight.read.html.page import Page


@dataclass(frozen=True, slots=True)
class Metadata:
    title: str | None = None
    author: str | None = None
    date: str | None = None  # YYYY-MM-DD


def read_metadata(page: Page) -> Metadata:
    heading = next((block.text for block in page.blocks if block.node.name == "h1"), None)
    element = page.tree.css_first("title")
    return Metadata(heading or (element and " ".join(element.text().split())) or None)
