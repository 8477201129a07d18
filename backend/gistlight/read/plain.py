"""Plain text into blocks: hard wraps undone; headings, lists and code told from prose."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from gistlight.model import Block, BlockKind
from gistlight.read.citations import drop_citations
from gistlight.read.hyphens import Spelling
from gistlight.text.scripts import UNSPACED, ends_sentence

_FENCED = re.compile(
    r"^ {0,3}(?:```[^`\n]*|~~~\w*)\n(.*?)(?:^ {0,3}(?:```+|~~~)[ \t]*$|\Z)",
    re.DOTALL | re.MULTILINE,
)
_MARKER = re.compile(r"(#{1,6}) +|(>)(?![\d=])[> ]*|(?:[-*+•·‣◦▪–]|\d{1,2}[.)]) +")
_RULE = re.compile(r"[-=_*~ ]{3,}")
_CODE = re.compile(
    r"[{}]$|[)\]];$|^(?:def|class|if|for|while) .*[)\]\w]:$|^(?:else|try|finally):$"
    r"|^(?:\$|>>>|//|#include) ?[a-z<]"
    r"|^[\w.\[\]]{1,60} [-+:]?= \S|^[\w.]{1,60}\(.*\)$|^</?[a-z].*>$"
    r"|^(?:import [\w.]+;?$|from [\w.]+ import |(?:const|let|var) \w+ = |return\b[^.]*$)"
)
_PLAIN_WORDS = re.compile(r"(?:^| )(?:[^\W\d_]+,? ){5}")
_SHORTEST_WITH_HEADINGS = 250  # characters
_HYPHEN_AT_WRAP = re.compile(r"-[ \t]*\n[ \t>]*\w")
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
    spelling = Spelling(lines if _HYPHEN_AT_WRAP.search(text) else (), typeset=False)
    kind: BlockKind = "paragraph"
    held: list[str] = []
    last, after_gap = "", False
    for line, width in zip(lines, _widths(lines), strict=True):
        if not line:
            after_gap = True
            continue
        line_kind, body = _classify(line)
        wrapped = bool(held) and _is_wrap(last, line, width, after_gap)
        if wrapped and kind == line_kind == "quote":
            held.extend(filter(None, [body]))
        elif wrapped and kind != "heading" and _can_continue(last, line_kind, line, width):
            held.append(line)
        else:
            yield from _joined(held, kind, spelling)
            kind, held = line_kind, [body] if body else []
        last, after_gap = line, False
    yield from _joined(held, kind, spelling)


def _is_code(line: str) -> bool:
    if len(line) > 400 or not _CODE.search(line):
        return False
    return not ends_sentence(line) and not _PLAIN_WORDS.search(line.partition('"')[0] + " ")


def _widths(lines: list[str]) -> Iterator[int | None]:
    """For each line, the width it was wrapped at: its own paragraph's if that shows one."""
    usual = _wrap_width(lines)
    for filled, group in groupby(lines, bool):
        run = list(group)
        widest = max(map(len, run))
        shows = filled and widest in _WRAP_WIDTHS and ends_sentence(run[-1])
        shows = shows and any(_stops_midway(line, widest) for line in run[:-1])
        yield from [widest if shows else usual] * len(run)


def _stops_midway(line: str, widest: int) -> bool:
    open_ended = not ends_sentence(line) and not line.endswith(":")
    return open_ended and len(line) > max(25, 0.7 * widest) and not _MARKER.match(line)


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
    return kind == "paragraph" and not last.startswith(">") and not _is_code(last)


def _wrap_width(lines: list[str]) -> int | None:
    """The width at which the text was wrapped, if sentences run on from full lines."""
    broken = sorted(
        len(line)
        for line, following in pairwise(filter(None, lines))
        if not ends_sentence(line) and len(line) in _WRAP_WIDTHS and not following[0].isupper()
        if not _MARKER.match(following) and not _is_code(line)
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
        return runs_on and not after_gap and len(last) > 30 and not _is_code(line)
    next_word = 1 if UNSPACED.match(line) else len(line.partition(" ")[0])
    full = len(last) + 1 + next_word > 0.85 * width
    return (full and runs_on and width >= 50) if after_gap else (full or runs_on)


def _joined(lines: list[str], kind: BlockKind, spelling: Spelling) -> Iterator[Block]:
    if text := spelling.join(lines) if lines else "":
        if kind == "paragraph" and _is_code(text):
            yield Block(text, "code")
        else:
            yield Block(drop_citations(text), kind)


def _with_headings(blocks: list[Block]) -> Iterator[Block]:
    """Short lines without a stop: up to two before other text are headings, more are a list."""
    seen = 0
    is_long = sum(len(block.text) for block in blocks) >= _SHORTEST_WITH_HEADINGS
    for bare, group in groupby(blocks, _is_bare_line):
        run = list(group)
        seen += len(run)
        if bare and len(blocks) > 1:
            kind: BlockKind = (
                "heading" if is_long and len(run) <= 2 and seen < len(blocks) else "list_item"
            )
            run = [replace(block, kind=kind) for block in run]
        yield from run


def _is_bare_line(block: Block) -> bool:
    text = block.text
    if block.kind != "paragraph" or len(text) > _LONGEST_HEADING:
        return False
    if UNSPACED.search(text) and len(text) > _LONGEST_HEADING // 3:
        return False
    return not ends_sentence(text) and not text.endswith((":", ",", ";", "："))
