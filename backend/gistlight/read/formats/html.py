"""A web page, or a piece of one."""

import re

from gistlight.model import Document
from gistlight.read.formats import markdown
from gistlight.read.formats.file import File
from gistlight.read.source import read_markup

_PAGE_START = re.compile(
    r"(?>\s+|<!--.*?-->|<\?.*?>)*<(?:!doctype|html|head|body|meta|title)\b", re.I | re.DOTALL
)
_CLOSED_TAG = re.compile(r"</[a-z][\w-]*>|<(?:p|br|div|li|img)\b[^<>]*>", re.IGNORECASE)
_PARAGRAPH_END = re.compile(r"</p>|<br ?/?>", re.IGNORECASE)
_VERBATIM = re.compile(r"<(pre|script|style)\b.*?(?:</\1>|\Z)", re.IGNORECASE | re.DOTALL)


def recognizes(file: File) -> bool:
    head = file.text.lstrip()[:100_000]
    if _PAGE_START.match(head) or file.text.rstrip()[-7:].lower() == "</html>":
        return True
    # Markdown may hold HTML, and a README often starts with some.
    if head.startswith("<") and _CLOSED_TAG.search(head):
        return not markdown.BLOCK_MARK.search(_VERBATIM.sub("", head))
    has_more_tags_than_gaps = len(_PARAGRAPH_END.findall(head)) > 2 + head.count("\n\n")
    return has_more_tags_than_gaps and not markdown.recognizes(file)


def read(file: File) -> Document:
    return read_markup(file.text, file.url)
