"""Plain text into blocks: hard wraps undone; headings, lists and code told from prose."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from gistlight.model import Block, BlockKind
from gistlight.read.citations import drop_citations
from gistlight.text.scripts import UNSPACED, ends_sentence

_FENCED = re.compile(r"^ {0,3}```[^`\n]*\n(.*?)(?:^ {0,3}```+[ \t]*$|\Z)", re.DOTALL | re.MULTILINE)
_MARKER = re.compile(r"(#{1,6}) +|(>)[> ]*|(?:[-*+•·‣◦▪–]|\d{1,2}[.)]) +")
_RULE = re.compile(r"[-=_*~ ]{3,}")
_CODE = re.compile(
    r"[{}]$|[)\]];$|^(?:def|class|if|for|while) .*\):$|^(?:\$|>>>|//|#include) ?[a-z<]"
    r"|^[\w.\[\]]{1,60} [-+:]?= \S|^[\w.]{1,60}\(.*\)$|^</?[a-z].*>$"
    r"|^(?:import [\w.]+;?$|from [\w.]+ import |(?:const|let|var) \w+ = |return\b[^.]*$)"
)
_WRAP_WIDTHS = range(20, 161)
_LONGEST_HEADING = 90


def read_blocks(text: str) -> tuple[Block, ...]:
    parts = _FENCED.split("\n".join(text.splitlines()))
    blocks: list[Block] = []
    for prose, code in zip(parts[::2], [*parts[1::2], ""], strict=True):
        blocks.extend(_prose_blocks(prose))
        if code.strip():
            blocks.append(Block(code.strip("\n"), "code"))
    return tuple(_with_headings(blocks))


def _prose_blocks(text: str) -> Iterator[Block]:
    lines = [" ".join(line.split()) for line in text.split("\n")]
    lines = ["" if _RULE.fullmatch(line) else line for line in lines]
    width = _wrap_width(lines)
    kind: BlockKind = "paragraph"
    held: list[str] = []
    last, after_gap = "", False
    for line in lines:
        if not line:
            after_gap = True
            continue
        line_kind, body = _classify(line)
        wrapped = bool(held) and _is_wrap(last, line, width, after_gap)
        if wrapped and kind == line_kind == "quote":
            held.append(body)
        elif wrapped and kind != "heading" and _can_continue(last, line_kind, line, width):
            held.append(line)
        else:
            yield from _joined(held, kind)
            kind, held = line_kind, [body]
        last, after_gap = line, False
    yield from _joined(held, kind)


def _classify(line: str) -> tuple[BlockKind, str]:
    marker = _MARKER.match(line)
    if not marker:
        return "paragraph", line
    return "heading" if marker[1] else "quote" if marker[2] else "list_item", line[marker.end() :]


def _can_continue(last: str, kind: BlockKind, line: str, width: int | None) -> bool:
    """A wrap can put a dash or a number at the start of a line in mid-sentence."""
    if kind == "list_item":
        inside = not ends_sentence(last) and not last.endswith(":") and not _MARKER.match(last)
        return inside and width is not None and line[0] not in "*•"
    return kind == "paragraph" and not last.startswith(">") and not _CODE.search(last)


def _wrap_width(lines: list[str]) -> int | None:
    """The width at which the text was wrapped, if sentences run on from full lines."""
    broken = sorted(
        len(line)
        for line, following in pairwise(filter(None, lines))
        if not ends_sentence(line) and len(line) in _WRAP_WIDTHS and not following[0].isupper()
        if not _MARKER.match(following) and not _CODE.search(line)
    )
    if not broken and any(line.isupper() and ends_sentence(line) for line in lines):
        broken = sorted(len(a) for a, b in pairwise(lines) if a and b and not ends_sentence(a))
    if not broken or (width := broken[len(broken) * 9 // 10]) not in _WRAP_WIDTHS:
        return None
    overlong = sum(len(line) > 1.5 * width and " " in line for line in lines)
    return width if overlong * 4 < len(broken) else None


def _is_wrap(last: str, line: str, width: int | None, after_gap: bool) -> bool:
    runs_on = line.lstrip("> ")[:1].islower() and not ends_sentence(last)
    if width is None:
        return runs_on and not after_gap and len(last) > 30 and not _CODE.search(line)
    next_word = 1 if UNSPACED.match(line) else len(line.partition(" ")[0])
    full = len(last) + 1 + next_word > 0.85 * width
    return (full and runs_on) if after_gap else (full or runs_on)


def _joined(lines: list[str], kind: BlockKind) -> Iterator[Block]:
    glued = lines[:1]
    for last, line in pairwise(lines):
        unspaced = UNSPACED.match(last[-1:]) and UNSPACED.match(line)
        hyphenated = last.endswith("-") and last[-2:-1].isalnum()
        glued.append(line if unspaced or hyphenated else f" {line}")
    if text := "".join(glued):
        is_code = kind == "paragraph" and len(text) < 400 and _CODE.search(text)
        if is_code and not (ends_sentence(text) and text[0].isupper()):
            yield Block(text, "code")
        else:
            yield Block(drop_citations(text), kind)


def _with_headings(blocks: list[Block]) -> Iterator[Block]:
    """Short lines without a stop: up to two before other text are headings, more are a list."""
    seen = 0
    for bare, group in groupby(blocks, _is_bare_line):
        run = list(group)
        seen += len(run)
        if bare and len(blocks) > 1:
            kind: BlockKind = "heading" if len(run) <= 2 and seen < len(blocks) else "list_item"
            run = [replace(block, kind=kind) for block in run]
        yield from run


def _is_bare_line(block: Block) -> bool:
    text = block.text
    if block.kind != "paragraph" or len(text) > _LONGEST_HEADING:
        return False
    if UNSPACED.search(text) and len(text) > _LONGEST_HEADING // 3:
        return False
    return not ends_sentence(text) and not text.endswith((":", ",", ";", "："))
