"""PDF."""

import re

from gistlight.model import Document
from gistlight.read.formats.file import File

# Readers allow junk before the header, which is a line of its own. Prose may mention it.
_HEADER = re.compile(rb"\A\s*%PDF-|%PDF-\d\.\d[\r\n]+(?:%|\d+ \d+ obj)")


def recognizes(file: File) -> bool:
    return bool(_HEADER.search(file.data[:1024]))


def read(file: File) -> Document:
    from gistlight.read.pdf import read_pdf  # Other formats need no PDFium.

    return read_pdf(file.data)
