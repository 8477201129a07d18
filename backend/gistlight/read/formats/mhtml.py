"""MHTML: a page and all it loads, as a browser saves them in one file."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from gistlight import limits
from gistlight.errors import GistlightError
from gistlight.model import Document
from gistlight.read.formats.file import File
from gistlight.read.source import read_markup

if TYPE_CHECKING:
    from email.message import Message

_FIRST_HEADER = re.compile(rb"\W{0,20}[\w-]+: ")
_RELATED = re.compile(rb"(?<![^\r\n])content-type:\s*multipart/related", re.IGNORECASE)
_HEADERS = re.compile(rb"(?:[ \t]*+[^\r\n]++(?:\r\n?|\n)){0,200}(?:[ \t]*+(?:\r\n?|\n))?")
_DEEPEST = 4  # An archive holds parts, and some programs put the page a level further down.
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
    # The archive's pictures may be raw bytes, so it is decoded only if an editor made it UTF-16.
    data = file.text.encode() if b"\0" in file.data[:8] else file.data
    found = []
    for count, (headers, body) in enumerate(_parts(data.lstrip(b"\xef\xbb\xbf \t\r\n"))):
        limits.MHTML_PARTS.check(count)
        if headers.get_content_type() in ("text/html", "application/xhtml+xml"):
            url = str(headers.get("Content-Location", "")) or None
            found.append(File(_decoded(headers, body), url))
    if not found:
        raise GistlightError("bad_mhtml", "This MHTML file holds no page. Save the page again.")
    return found


def _parts(data: bytes, depth: int = 0) -> Iterator[tuple["Message", bytes]]:
    """The headers and body of the whole, then of each part.

    `email` gets only the headers. It would go through the pictures line by line, in Python.
    """
    from email import message_from_bytes  # Slow to import, and rarely needed.

    head = next(_HEADERS.finditer(data))[0]
    trimmed = b"\n".join(line.rstrip() for line in head.splitlines())  # or "base64 " is unknown
    headers, body = message_from_bytes(trimmed), data[len(head) :]
    yield headers, body
    if depth < _DEEPEST and (boundary := headers.get_boundary()):
        mark = b"--" + re.escape(boundary.encode(errors="replace"))
        line = rb"%b(?<![^\r\n]%b)(?:--)?[ \t]*+(?:\r\n?|\n|\Z)" % (mark, mark)
        for part in re.split(line, body, maxsplit=limits.MHTML_PARTS.most + 1)[1:]:
            yield from _parts(part, depth + 1) if part else ()


def _decoded(headers: "Message", body: bytes) -> bytes:
    headers.set_payload(_SOFT_BREAK.sub(b"=\n", body))
    content = headers.get_payload(decode=True)
    return content if isinstance(content, bytes) else b""
