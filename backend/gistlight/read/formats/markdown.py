"""Markdown, with or without front matter."""

import re

from gistlight.model import Document
from gistlight.read.formats.file import File
from gistlight.read.front_matter import split_front_matter, title_in
from gistlight.read.source import check_text, clean

BLOCK_MARK = re.compile(r"(?:\A|\n[ \t]*\n)(?:#{1,6} +\S|```|~~~\w*\n)")
_INLINE_MARK = re.compile(
    r"\]\((?:https?:|[#./])|\*\*\w[^*\n]{0,200}\*\*|^\[[^\]\n]{1,80}\]: +\S|^\|? ?:?-{3,}:? ?\|"
    r"|(?<![`\w])`[^`'\n]{1,80}`(?![`\w])",
    re.MULTILINE,
)


def recognizes(file: File) -> bool:
    head = file.text[:100_000].replace("\xa0", " ")
    return bool(
        BLOCK_MARK.search(head.lstrip()) or _INLINE_MARK.search(head) or split_front_matter(head)[0]
    )


def read(file: File) -> Document:
    from gistlight.read.commonmark import shown_blocks  # Other formats only ask `recognizes`.

    check_text(file.text)
    text = clean(file.text).replace("\xa0", " ")  # Editors type it after "#".
    front_matter, text = split_front_matter(text)
    title = title_in(front_matter or "")
    blocks = shown_blocks(text)
    if not title and blocks and blocks[0].kind == "heading":
        title = blocks[0].text
    return Document(blocks, title=title)
