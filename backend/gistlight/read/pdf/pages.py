"""Opening a PDF and taking its pages in turn. Every call to PDFium is made under the lock here."""

from collections.abc import Generator
from contextlib import closing, contextmanager
from threading import Lock

import pypdfium2
import pypdfium2.raw as pdfium

from gistlight import limits
from gistlight.errors import GistlightError
from gistlight.read.pdf.lines import Line, read_lines
from gistlight.read.source import clean

# PDFium allows one call at a time in a process, even on different documents. The lock is taken a
# page at a time, so that a long book does not hold up a short paper.
_PDFIUM = Lock()


def read_pages(data: bytes) -> tuple[list[list[Line]], str]:
    """Each page's lines in the order they are drawn, and the title that the file declares."""
    try:
        with _PDFIUM:
            document = pypdfium2.PdfDocument(data)
        try:
            return _read_document(document)
        finally:
            with _PDFIUM:
                document.close()
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
            message = "This PDF is locked. Open it with its password, and save an unlocked copy."
            raise GistlightError("pdf_locked", message) from None
        message = "This PDF is damaged or cut off. Download or export it again."
        raise GistlightError("pdf_damaged", message) from None


def _read_document(document: pypdfium2.PdfDocument) -> tuple[list[list[Line]], str]:
    with _PDFIUM:
        count = len(document)
        try:
            title = document.get_metadata_value("Title")
        except UnicodeDecodeError:
            title = ""
    limits.PDF_PAGES.check(count)
    return _read_lines(document, count), " ".join(clean(title).split())


def _read_lines(document: pypdfium2.PdfDocument, count: int) -> list[list[Line]]:
    """Counting characters takes a fraction of the time of laying them out, but adds to it. So the
    rest is counted ahead only once a page comes that is full enough for its like to pass the limit.
    """
    pages: list[list[Line]] = []
    characters, is_counted = 0, False
    for index in range(count):
        with _text_page(document, index) as text:
            on_page = text.count_chars()
            limits.TEXT_CHARACTERS.check(characters := characters + on_page)
            pages.append(read_lines(text, index + 1))
        rest = range(index + 1, count)
        if not is_counted and characters + on_page * len(rest) > limits.TEXT_CHARACTERS.most:
            _check_characters(document, rest, characters)
            is_counted = True
    return pages


def _check_characters(document: pypdfium2.PdfDocument, indexes: range, characters: int) -> None:
    for index in indexes:
        with _text_page(document, index) as text:
            limits.TEXT_CHARACTERS.check(characters := characters + text.count_chars())


@contextmanager
def _text_page(document: pypdfium2.PdfDocument, index: int) -> Generator[pypdfium2.PdfTextPage]:
    with _PDFIUM, closing(document[index]) as page, closing(page.get_textpage()) as text:
        yield text
