"""From a page's chosen blocks to a document's: what each one is, and table cells as rows."""

import re
from collections.abc import Iterable
from itertools import groupby

from gistlight.model import Block, BlockKind
from gistlight.read.html.blocks import TextBlock
from gistlight.read.html.soup import Node
from gistlight.read.html.tags import CELLS
from gistlight.text.scripts import ends_sentence

_CAPTION_NAMES = re.compile(r"caption|credit|byline|dateline|bildunterschrift|legende", re.I)
_CREDIT = re.compile(
    r"(?:^|[.!?”\"] |[(|] ?)"
    r"(?:(?:Photo|Foto|Image|Picture|Credit|Bild)\w{0,6}(?: credit)?(?: ?:| by) |© )"
    r"[^.!?]*[.)]*$"
)
# A table with a longer cell than this lays the page out, and its text is prose.
_LONGEST_CELL = 400
_LONGEST_HEADING = 130


def to_blocks(chosen: Iterable[TextBlock]) -> tuple[Block, ...]:
    blocks: list[Block] = []
    for row, group in groupby(chosen, _table_row):
        if row is None:
            blocks.extend(Block(block.text, _kind(block)) for block in group)
        else:
            blocks.append(Block(" | ".join(block.text for block in group), "table"))
    if _is_gallery(blocks):
        return tuple(Block(block.text) if block.kind == "caption" else block for block in blocks)
    return tuple(blocks)


def _is_gallery(blocks: list[Block]) -> bool:
    """Whether captions are all the text, and say more than a credit or a byline does."""
    if any(block.kind not in ("caption", "heading") for block in blocks):
        return False
    return any(block.kind == "caption" and len(block.text) > 100 for block in blocks)


def _table_row(block: TextBlock) -> Node | None:
    """The row of data that the block is a cell of."""
    cell = block.node if block.node.name in CELLS else block.node.up
    if cell is None or cell.name not in CELLS or cell.length > _LONGEST_CELL:
        return None
    row = cell.up
    return row if row and len(row.elements) > 1 and block.kind != "code" else None


def _kind(block: TextBlock) -> BlockKind:
    length = len(block.text)
    if block.kind == "heading":
        is_standfirst = length > _LONGEST_HEADING and ends_sentence(block.text)
        return "paragraph" if is_standfirst else "heading"
    if block.kind == "code":
        return "code"
    if is_caption(block):
        return "caption"
    all_bold = block.bold_length >= 0.9 * length
    if all_bold and length < 100 and not ends_sentence(block.text):
        return "heading"
    return "paragraph" if block.kind == "table" else block.kind


def is_caption(block: TextBlock) -> bool:
    if block.kind == "caption" or _ends_in_credit(block.text):
        return True
    node: Node | None = block.first
    for _ in range(4):
        if node is None or node.length > 600:
            break
        named = node.name == "figure" or (node.names and _CAPTION_NAMES.search(node.names))
        if named and 2 * node.length > len(block.text) and block.kind != "quote":
            return True
        node = node.up
    return False


def _ends_in_credit(text: str) -> bool:
    end = text[-80:]
    may_be = ":" in end or " by " in end or "©" in end  # which spares most lines the pattern
    return may_be and len(text) < 400 and bool(_CREDIT.search(end))
