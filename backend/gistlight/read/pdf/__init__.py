"""Read a PDF: placed lines become paragraphs, without what belongs to the paper they are on."""

import re

from gistlight.errors import GistlightError
from gistlight.model import Document
from gistlight.read.hyphens import Spelling
from gistlight.read.pdf.columns import in_reading_order
from gistlight.read.pdf.flow import to_blocks
from gistlight.read.pdf.margins import without_margins
from gistlight.read.pdf.pages import read_pages
from gistlight.read.pdf.paragraphs import Paragraph, body_style, group_lines
from gistlight.read.pdf.roles import classify, without_references

__all__ = ["read_pdf"]

# What programs put in the title field when the author left it empty.
_NO_TITLE = re.compile(r"^(untitled|microsoft \w+ - |about:blank)|\.\w{2,4}$", re.IGNORECASE)


def read_pdf(data: bytes) -> Document:
    pages, declared_title = read_pages(data)
    pages = [in_reading_order(lines) for lines in without_margins(pages)]
    if not any(char.isalpha() for lines in pages for line in lines for char in line.text):
        raise GistlightError(
            "pdf_scanned",
            "This PDF holds pictures of pages and no text. Run it through text recognition "
            "(OCR), for example with OCRmyPDF, then try again.",
        )
    body = body_style(pages)
    spelling = Spelling([line.text for lines in pages for line in lines])
    paragraphs = without_references(classify(group_lines(pages, body, spelling), body))
    title = _title(paragraphs, declared_title, body.size)
    return Document(to_blocks(paragraphs, spelling), title=title)


def _title(paragraphs: list[Paragraph], declared: str, body_size: float) -> str | None:
    """The file's title field is often stale, so the first page's largest type comes before it."""
    opening = [each for each in paragraphs if each.page == paragraphs[0].page][:30]
    declared = "" if _NO_TITLE.search(declared) else declared
    if " " in declared and _letters(declared) in _letters("".join(p.text for p in opening)):
        return declared
    headings = [each for each in opening if each.kind == "heading" and len(each.text) > 3]
    largest = max(headings, key=lambda each: round(each.style.size), default=None)
    if largest and (largest is opening[0] or largest.style.size > 1.25 * body_size):
        return largest.text.rstrip("*∗† ")
    return declared or None


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))
