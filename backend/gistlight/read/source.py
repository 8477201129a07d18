"""Strings from outside into a Document, within the limits."""

import re
from collections.abc import Sequence

from gistlight import limits
from gistlight.model import Document
from gistlight.read.plain import read_blocks

# Terminal colours, control characters and lone surrogates. Native libraries choke on the last two.
_NOT_TEXT = re.compile(
    "\x1b\\[[0-9;]{0,30}[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufeff]"
)


def clean(text: str) -> str:
    return _NOT_TEXT.sub("", text)


def check_text(*texts: str) -> None:
    """Refuse texts that together pass a limit."""
    limits.TEXT_CHARACTERS.check(sum(map(len, texts)))
    limits.TEXT_LINES.check(sum(sum(map(bool, text.splitlines())) for text in texts))


def read_text(text: str) -> Document:
    check_text(text)
    return Document(read_blocks(clean(text)))


def read_markup(html: str, url: str | None = None, frames: Sequence[str] = ()) -> Document:
    from gistlight.read.html import read_html  # Text needs no HTML parser.

    if frames:  # They share the page's limit.
        limits.FRAMES.check(len(frames))
        limits.HTML_BYTES.check(sum(len(each.encode(errors="ignore")) for each in (html, *frames)))
    return read_html(html, url, frames)
