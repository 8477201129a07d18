"""Paragraphs into blocks. A sentence that a column, a page or a figure cut is made whole."""

from dataclasses import replace

from gistlight.model import Block
from gistlight.read.citations import drop_citations
from gistlight.read.hyphens import Spelling
from gistlight.read.pdf.paragraphs import BULLET, Paragraph, same_size
from gistlight.text.language import load_language
from gistlight.text.scripts import ends_sentence
from gistlight.text.sentences import split_sentences

_LONGEST_SENTENCE = 600


def to_blocks(paragraphs: list[Paragraph], spelling: Spelling) -> tuple[Block, ...]:
    blocks: list[Block] = []
    # The last prose, and the block that it ends in.
    before: Paragraph | None = None
    at = 0
    for paragraph in paragraphs:
        text = _text_of(paragraph)
        if before and len(blocks[at].text) < 20_000 and _runs_on(before, paragraph):
            ending, text = _first_sentence(text)
            blocks[at] = replace(blocks[at], text=spelling.join([blocks[at].text, ending]))
            before = replace(paragraph, kind="paragraph")
            paragraph = before
        if not text:
            continue
        if paragraph.kind in ("paragraph", "list_item"):
            before, at = paragraph, len(blocks)
        elif paragraph.kind == "heading" and not same_size(
            paragraph.style, (before or paragraph).style
        ):
            # Bold type of the text's own size may be a table's head, in mid-sentence.
            before = None
        blocks.append(Block(text, paragraph.kind, paragraph.page))
    return tuple(b if b.kind == "code" else replace(b, text=drop_citations(b.text)) for b in blocks)


def _text_of(paragraph: Paragraph) -> str:
    if paragraph.kind == "code":
        return "\n".join(line.text for line in paragraph.lines)
    bullet = paragraph.kind == "list_item" and BULLET.match(paragraph.text)
    return paragraph.text[bullet.end() :] if bullet else paragraph.text


def _runs_on(before: Paragraph, after: Paragraph) -> bool:
    if after.kind != "paragraph" or not same_size(before.style, after.style):
        return False
    if ends_sentence(before.text) or before.text.endswith(":") or after.page > before.page + 2:
        return False
    last, first = before.lines[-1], after.lines[0]
    is_cut = first.page > last.page or first.baseline > last.baseline
    is_full = last.right - last.left > max(0.85 * (first.right - first.left), 12 * last.style.size)
    return after.text[0].islower() or (is_cut and is_full)


def _first_sentence(text: str) -> tuple[str, str]:
    """The rest stays a block of its own, so that each sentence has the page it starts on."""
    spans = split_sentences(text[:_LONGEST_SENTENCE], load_language(None))
    end = spans[0][1] if len(spans) > 1 else len(text)
    return text[:end], text[end:].lstrip()
