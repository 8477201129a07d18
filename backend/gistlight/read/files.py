"""A file's bytes into a Document."""

from charset_normalizer import from_bytes

from gistlight.errors import GistlightError
from gistlight.model import Document
from gistlight.read.source import read_markup, read_text


def read_file(data: bytes, url: str | None = None) -> Document:
    if b"%PDF-" in data[:1024]:
        from gistlight.read.pdf import read_pdf

        return read_pdf(data)
    decoded = from_bytes(data).best()
    if decoded is None:
        raise GistlightError("unsupported_file", "This file is neither HTML nor text.", 415)
    text = str(decoded)
    return read_markup(text, url) if text.lstrip().startswith("<") else read_text(text)
