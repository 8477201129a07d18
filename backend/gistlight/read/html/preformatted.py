"""Mail archives and old standards set all their prose in <pre>."""

from gistlight.model import Block
from gistlight.read.plain import read_blocks
from gistlight.text.scripts import ends_sentence


def with_preformatted_prose(blocks: tuple[Block, ...]) -> tuple[Block, ...]:
    """If nearly all of an article is "code" that reads as sentences, read it as plain text."""
    if _share(blocks, [block for block in blocks if block.kind == "code"]) < 0.9:
        return blocks
    parts = (read_blocks(block.text) if block.kind == "code" else (block,) for block in blocks)
    plain = tuple(block for part in parts for block in part)
    prose = [block for block in plain if block.kind != "code" and ends_sentence(block.text)]
    return plain if _share(plain, prose) > 0.5 else blocks


def _share(blocks: tuple[Block, ...], some: list[Block]) -> float:
    return sum(len(block.text) for block in some) / max(1, sum(len(block.text) for block in blocks))
