"""Markdown, read as the text that it shows."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from gistlight import limits
from gistlight.model import Block, BlockKind, Document
from gistlight.read.citations import drop_citations
from gistlight.read.formats.file import File
from gistlight.read.source import clean
from gistlight.text.scripts import UNSPACED

if TYPE_CHECKING:
    from markdown_it.token import Token

BLOCK_MARK = re.compile(r"(?:\A|\n[ \t]*\n)(?:#{1,6} +\S|```|~~~\w*\n)")
_INLINE_MARK = re.compile(
    r"\]\((?:https?:|[#./])|\*\*\w[^*\n]{0,200}\*\*|^\[[^\]\n]{1,80}\]: +\S|^\|? ?:?-{3,}:? ?\|"
    r"|(?<![`\w])`[^`'\n]{1,80}`(?![`\w])",
    re.MULTILINE,
)
_FRONT_MATTER = re.compile(
    r"\s*(---|\+\+\+)[ \t]*\n+((?:#.*\n)*[\w-]+ ?[:=](?s:.*?))\n\1[ \t]*$", re.M
)
_TITLE_FIELD = re.compile(r"""^title ?[:=] *(["']?)(?![>|])(.+?)\1[ \t]*$""", re.MULTILINE)
# Footnote marks, and the tags of site generators' templates.
_UNSHOWN = re.compile(r"\[\^[\w-]{1,30}\]:?|\{%[^%]{0,300}%\}|\{\{[<%][^}]{0,300}\}\}")
_WRAP_IN_UNSPACED = re.compile(f"(?<={UNSPACED.pattern})\n(?={UNSPACED.pattern})")
_CONTAINERS: dict[str, BlockKind] = {
    "heading": "heading",
    "list_item": "list_item",
    "blockquote": "quote",
    "tr": "table",
}


def recognizes(file: File) -> bool:
    head = file.text[:100_000].replace("\xa0", " ")
    return bool(
        BLOCK_MARK.search(head.lstrip()) or _INLINE_MARK.search(head) or _FRONT_MATTER.match(head)
    )


def read(file: File) -> Document:
    from markdown_it import MarkdownIt  # Other formats only ask `recognizes`.

    limits.TEXT_CHARACTERS.check(len(file.text))
    text, title = clean(file.text).replace("\xa0", " "), None  # Editors type it after "#".
    if front := _FRONT_MATTER.match(text[:100_000]):
        field = _TITLE_FIELD.search(front[2])
        text, title = text[front.end() :], field[2] if field else None
    tokens = MarkdownIt("js-default", {"html": True, "maxNesting": 32}).parse(text)
    blocks = tuple(block for block in _blocks(tokens) if block.text.strip())
    if not title and blocks and blocks[0].kind == "heading":
        title = blocks[0].text
    return Document(blocks, title=title)


def _blocks(tokens: Sequence["Token"]) -> Iterator[Block]:
    kinds: list[BlockKind] = ["paragraph"]
    cells: list[str] = []
    for token in tokens:
        if kind := _CONTAINERS.get(token.type.rpartition("_")[0]):
            kinds = [*kinds, kind] if token.nesting > 0 else kinds[:-1]
            if token.type == "tr_close":
                yield Block(" | ".join(filter(None, cells)), "table")
                cells = []
        elif token.type in ("fence", "code_block"):
            yield Block("\n".join(map(str.rstrip, token.content.split("\n"))).strip("\n"), "code")
        elif token.type == "html_block":
            yield from _html_blocks(token.content)
        elif token.type == "inline" and kinds[-1] == "table":
            cells.append(_shown(token))
        elif token.type == "inline":
            yield Block(_shown(token), "caption" if token.content[:2] == "[^" else kinds[-1])


def _shown(inline: "Token") -> str:
    pieces = []
    for token in inline.children or ():
        if token.type in ("text", "code_inline"):
            pieces.append(token.content if token.tag else _UNSHOWN.sub("", token.content))
        elif token.type.endswith("break") or token.content.startswith("<br"):
            pieces.append("\n")
    return drop_citations(" ".join(clean(_WRAP_IN_UNSPACED.sub("", "".join(pieces))).split()))


def _html_blocks(html: str) -> tuple[Block, ...]:
    from gistlight.read.html.layout import to_blocks
    from gistlight.read.html.page import parse_page

    with parse_page(html) as page:
        return to_blocks(page.blocks)
