"""Markdown into blocks of the text that it shows."""

import re
from collections.abc import Iterator
from itertools import count

import pyromark
from pyromark import Options

from gistlight import limits
from gistlight.model import Block, BlockKind
from gistlight.read.citations import drop_citations
from gistlight.read.source import clean
from gistlight.text.scripts import UNSPACED

# Not strikethrough, with which the parser would take the tildes of "~/a to ~/b" for marks.
_EXTENSIONS = (
    Options.ENABLE_TABLES | Options.ENABLE_FOOTNOTES | Options.ENABLE_TASKLISTS | Options.ENABLE_GFM
)
_KINDS: dict[str, BlockKind] = {
    "Heading": "heading",
    "Item": "list_item",
    "BlockQuote": "quote",
    "FootnoteDefinition": "caption",
}
_WITHIN_A_LINE = ("Emphasis", "Strong", "Link")
# Footnote marks, the tags of site generators' templates, and the marks of strikethrough.
_UNSHOWN = re.compile(
    r"\[\^[\w-]{1,30}\]:?|\{%[^%]{0,300}%\}|\{\{[<%][^}]{0,300}\}\}|(?<!~)~~(?!~)"
)
_WRAP_IN_UNSPACED = re.compile(f"(?<={UNSPACED.pattern})\n(?={UNSPACED.pattern})")
_GAP = re.compile(r"\n[ \t]*\n")
_UNDER_TABLE_HEAD = re.compile(r"^[ \t>]*+[-:|][-:| \t]*+$", re.MULTILINE)


def shown_blocks(markdown: str) -> tuple[Block, ...]:
    _check_tables(markdown)
    return tuple(block for block in _blocks(markdown) if block.text.strip())


def _check_tables(markdown: str) -> None:
    """The parser fills up short rows, and ends the whole process if that takes all the memory."""
    cells = 0
    for part in _GAP.split(markdown):
        if "|" in part:
            bars = max((row.count("|") for row in _UNDER_TABLE_HEAD.findall(part)), default=0)
            cells += bars * part.count("\n")
    limits.MARKDOWN_PIECES.check(cells)


def _blocks(markdown: str) -> Iterator[Block]:
    kinds: list[BlockKind] = ["paragraph"]
    pieces: list[str] = []
    cells: list[str] = []
    html_blocks = count(1)
    for event, value in _events(markdown):
        if event not in ("Start", "End"):
            pieces.append(value)
            continue
        text, pieces = "".join(pieces), []
        match event, value:
            case "End", "TableCell":
                cells.append(_prose(text))
            case "End", "TableHead" | "TableRow":
                yield Block(" | ".join(filter(None, cells)), "table")
                cells = []
            case "End", "CodeBlock":
                yield Block("\n".join(map(str.rstrip, text.split("\n"))).strip("\n"), "code")
            case "End", "HtmlBlock":
                limits.MARKDOWN_HTML.check(next(html_blocks))
                yield from _html_blocks(text)
            case _ if text:  # A list item's text may also end where a list within it starts.
                yield Block(_prose(text), kinds[-1])
        if value in _KINDS and event == "Start":
            kinds.append(_KINDS[value])
        elif value in _KINDS:
            kinds.pop()


def _events(markdown: str) -> Iterator[tuple[str, str]]:
    """The "Start" and "End" of each block with its name, and between them pieces of its text."""
    open_images, in_code = 0, False
    for number, event in enumerate(pyromark.events(markdown, options=_EXTENSIONS)):
        limits.MARKDOWN_PIECES.check(number)
        [(name, value)] = [(event, "\n")] if isinstance(event, str) else event.items()
        if name in ("Start", "End"):
            [element] = value if isinstance(value, dict) else [str(value)]
            in_code = (name, element) == ("Start", "CodeBlock")
            if element == "Image":
                open_images += 1 if name == "Start" else -1
            elif element not in _WITHIN_A_LINE:
                yield name, element
        elif open_images or name in ("FootnoteReference", "TaskListMarker"):
            continue
        elif name == "InlineHtml":
            yield name, "\n" if str(value).lower().startswith("<br") else ""
        elif name == "Text" and not in_code:
            yield name, _UNSHOWN.sub("", str(value))
        else:
            yield name, str(value)


def _prose(text: str) -> str:
    return drop_citations(" ".join(clean(_WRAP_IN_UNSPACED.sub("", text)).split()))


def _html_blocks(html: str) -> tuple[Block, ...]:
    from gistlight.read.html.layout import to_blocks
    from gistlight.read.html.page import parse_page

    with parse_page(html) as page:
        return to_blocks(page.blocks)
