"""MHTML: a page and all it loads, as a browser saves them in one file."""

import re

from gistlight.errors import GistlightError
from gistlight.model import Document
from gistlight.read.formats.file import File
from gistlight.read.source import read_markup

_FIRST_HEADER = re.compile(rb"\W{0,20}[\w-]+: ")
_RELATED = re.compile(rb"^content-type:\s*multipart/related", re.IGNORECASE | re.MULTILINE)
# Quoted-printable allows padding after the "=" that breaks a line, but Python's decoder does not.
_SOFT_BREAK = re.compile(rb"=(?:[ \t]+\r?\n|[ \t]*\r(?!\n))")
# Other frames hold adverts and players.
_COMMENT_FRAME = re.compile(r"https://(?:disqus\.com|giscus\.app|utteranc\.es)/")


def recognizes(file: File) -> bool:
    head = file.data[:8000].replace(b"\0", b"")
    return bool(_FIRST_HEADER.match(head) and _RELATED.search(head))


def read(file: File) -> Document:
    page, *others = pages(file)
    frames = [frame.text for frame in others if _COMMENT_FRAME.match(frame.url or "")]
    return read_markup(page.text, file.url or page.url, frames)


def pages(file: File) -> list[File]:
    """The page, then its frames."""
    from email import message_from_bytes  # Slow to import, and rarely needed.

    # The archive's pictures may be raw bytes, so it is decoded only if an editor made it UTF-16.
    data = file.text.encode() if b"\0" in file.data[:8] else file.data
    data = _SOFT_BREAK.sub(b"=\n", data)
    try:
        parts = list(message_from_bytes(data.lstrip(b"\xef\xbb\xbf \t\r\n")).walk())
    except RecursionError:
        parts = []
    found = [
        File(content, str(part.get("Content-Location", "")) or None)
        for part in parts
        if part.get_content_type() in ("text/html", "application/xhtml+xml")
        if isinstance(content := part.get_payload(decode=True), bytes)
    ]
    if not found:
        raise GistlightError("bad_mhtml", "This MHTML file holds no page. Save the page again.")
    return found
