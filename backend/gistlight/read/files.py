"""A file's bytes into a Document. Its content tells its format: over HTTP it has no name."""

from typing import Protocol

from gistlight import limits
from gistlight.model import Document
from gistlight.read.formats import html, markdown, mhtml, pdf, text
from gistlight.read.formats.file import File


class Format(Protocol):
    def recognizes(self, file: File) -> bool: ...
    def read(self, file: File) -> Document: ...


# From the surest sign to the weakest: any text at all is plain text.
FORMATS: tuple[Format, ...] = (pdf, mhtml, html, markdown, text)


def format_of(file: File) -> Format:
    limits.REQUEST_BYTES.check(len(file.data))
    return next(each for each in FORMATS if each.recognizes(file))


def read_file(file: File) -> Document:
    return format_of(file).read(file)


def page_of(file: File) -> File | None:
    """The web page that the file is or holds."""
    found: object = format_of(file)
    return mhtml.pages(file)[0] if found is mhtml else file if found is html else None
