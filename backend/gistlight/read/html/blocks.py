"""One walk over the soup that turns it into blocks of text."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from bs4.element import PageElement

from gistlight.model import BlockKind
from gistlight.read.citations import drop_citations
from gistlight.read.html.soup import Node, Text, is_hidden
from gistlight.read.html.tags import BLOCKS, CELLS, HEADINGS, MENUS

_KINDS: dict[str, BlockKind] = {
    **dict.fromkeys(HEADINGS, "heading"),
    **dict.fromkeys(CELLS, "table"),
    "summary": "heading",
    "pre": "code",
    "figcaption": "caption",
    "caption": "caption",
    "li": "list_item",
    "blockquote": "quote",
}
_LINK, _BOLD, _ITALIC, _CODE = 1, 2, 4, 8
_STYLES = {
    **dict.fromkeys(("a", "button"), _LINK),
    **dict.fromkeys(("b", "strong"), _BOLD),
    **dict.fromkeys(("i", "em"), _ITALIC),
    **dict.fromkeys(("code", "kbd", "samp", "tt", "var"), _CODE),
}
_BRACKETED_MARK = re.compile(r"(?:\s*\[[^\[\]]{1,30}\],?)+(?::\s*[\d–-]+)?\s*")
_BARE_MARK = re.compile(r"[\s\d,–*†‡()-]{1,12}")
_UNSEEN_NAMES = re.compile(r"sr-only|screen-reader|visually-?hidden|mw-editsection|headerlink")
_FOLDED_NAMES = re.compile(r"more|rest|full|spoiler|score|vote|author", re.I)
_LONGEST_LABEL = 100
_ANCHOR_GLYPHS = (*"#§¶🔗", *(f" {glyph}" for glyph in "#§¶🔗"))  # links to a heading
_INVISIBLE = re.compile("[\u00ad\u200b\ufeff\x00-\x08\x0e-\x1b\x7f]")
# Stands in for "[" within inline code while citation marks are dropped. No parsed text holds it.
_CODE_BRACKET = "\x00"


@dataclass(slots=True, eq=False)
class TextBlock:
    """A run of text that a browser would set apart from its neighbours."""

    index: int  # in Page.blocks
    text: str
    node: Node  # the nearest block-level element around it
    first: Node  # the innermost element around its first word
    kind: BlockKind  # by its ancestors' tags alone
    link_length: int  # characters in links and buttons
    link_count: int
    bold_length: int
    italic_length: int
    after_media: bool  # a picture or a player comes right before it


class _Walk:
    def __init__(self, root: Node, skip: Callable[[Node], bool] | None) -> None:
        self.blocks: list[TextBlock] = []
        self._skip = skip
        self._measuring = skip is None and root.up is None
        self._holder = self._first = root
        self._kind = _KINDS.get(root.name, "paragraph")
        self._pieces: list[str] = []
        self._after_media = self._line_ended = False
        self._link_length = self._link_count = self._bold_length = self._italic_length = 0

    def run(self) -> None:
        pieces, blocks, measuring, skip = self._pieces, self.blocks, self._measuring, self._skip
        node = self._holder
        children: Iterator[PageElement] = iter(node.contents)
        style = 0
        stack: list[tuple[Node, Iterator[PageElement], int, Node, BlockKind]] = []
        while True:
            for child in children:
                if type(child) is Text:
                    self._add(child, node, style)
                    continue
                assert type(child) is Node
                name = child.name
                is_block = name in BLOCKS
                if pieces and (is_block or name == "br"):
                    self._break(name)
                if measuring:
                    child.first_block = child.stop_block = len(blocks)
                if (skip and skip(child)) or (not is_block and _is_clutter(child, name)):
                    continue
                stack.append((node, children, style, self._holder, self._kind))
                node, children = child, iter(child.contents)
                if not is_block:
                    style |= _STYLES.get(name, 0)
                    self._link_count += name == "a"
                elif self._kind != "code":
                    self._holder, self._kind = child, _kind_within(self._kind, name)
                    if name in MENUS and child.menu_links:
                        style |= _LINK
                        self._link_count += child.menu_links
                break
            else:
                if pieces and node is self._holder:
                    self._end_block()
                elif pieces and node.name in BLOCKS:
                    self._break(node.name)
                if not stack:
                    break
                inner = node
                node, children, style, self._holder, self._kind = stack.pop()
                if measuring:
                    inner.stop_block = len(blocks) + bool(pieces)
                    node.length += inner.length
                    node.link_length += inner.link_length
        if pieces:
            self._end_block()
        if measuring:
            node.stop_block = len(blocks)
            _trim_ranges(node)

    def _add(self, string: Text, parent: Node, style: int) -> None:
        stripped = string.strip()
        if self._line_ended:
            self._line_ended = False
            # A line that starts in lower case goes on with the last one's sentence.
            if not stripped[:1].islower():
                self._end_block()
        if not self._pieces:
            self._first = parent
            self._after_media = string.after_media
        self._pieces.append(string.replace("[", _CODE_BRACKET) if style & _CODE else string)
        length = len(stripped)
        if self._measuring:
            parent.length += length
            if style & _LINK:
                parent.link_length += length
        if style:
            self._link_length += length if style & _LINK else 0
            self._bold_length += length if style & _BOLD else 0
            self._italic_length += length if style & _ITALIC else 0

    def _break(self, name: str) -> None:
        """At a line break, or at either end of a block-level element."""
        if self._kind == "code":
            if name == "br" or not self._pieces[-1].endswith("\n"):
                self._pieces.append("\n")
        elif name != "br" or self._line_ended:
            self._end_block()
        elif self._kind != "heading":
            self._line_ended = True

    def _end_block(self) -> None:
        if text := _tidy("".join(self._pieces), self._kind):
            self.blocks.append(
                TextBlock(
                    len(self.blocks),
                    text,
                    self._holder,
                    self._first,
                    self._kind,
                    self._link_length,
                    self._link_count,
                    self._bold_length,
                    self._italic_length,
                    self._after_media,
                )
            )
        self._pieces.clear()
        self._line_ended = False
        self._link_length = self._link_count = self._bold_length = self._italic_length = 0


def _trim_ranges(body: Node) -> None:
    """Inline elements at the page's end may count on a last block that turned out empty."""
    pending = [body]
    while pending:
        for child in reversed(pending.pop().elements):
            child.stop_block = min(child.stop_block, body.stop_block)
            pending.append(child)
            if child.first_block < body.stop_block:
                break


def _kind_within(outer: BlockKind, name: str) -> BlockKind:
    inner = _KINDS.get(name)
    if inner is None:
        # Tables and lists also lay pages out, so only a plain paragraph stays a cell or an item.
        return "paragraph" if outer in ("table", "list_item") and name != "p" else outer
    return outer if outer in ("quote", "caption") and inner == "list_item" else inner


def _is_clutter(node: Node, name: str) -> bool:
    """Whether an inline element is a citation mark, or a label that is not meant to be seen."""
    names, attrs = node.names, node.attrs
    if names == "katex-html":  # the drawn copy of a formula that is there as MathML too
        return True
    unseen = (names and _UNSEEN_NAMES.search(names)) or (attrs and is_hidden(attrs))
    if unseen and node.stop - node.order < 4 and not _FOLDED_NAMES.search(node.names):
        return len(node.get_text()) < _LONGEST_LABEL
    if name == "a":
        inner = node.elements
        if not inner:
            return node.contents[0] in _ANCHOR_GLYPHS
        return len(inner) == 1 == len(node.contents) and _is_mark(inner[0], linked=True)
    return name == "sup" and _is_mark(node, linked=any(n.name == "a" for n in node.elements))


def _is_mark(node: Node, linked: bool) -> bool:
    if node.name != "sup" or node.stop - node.order > 20:
        return False
    text = node.get_text()
    return bool(_BRACKETED_MARK.fullmatch(text) or (linked and _BARE_MARK.fullmatch(text)))


def _tidy(text: str, kind: BlockKind) -> str:
    if kind == "code":
        return _INVISIBLE.sub("", text.replace(_CODE_BRACKET, "[")).lstrip("\n").rstrip()
    text = text.strip()
    if "  " not in text and text.isprintable():  # as most are
        return drop_citations(text)
    text = drop_citations(" ".join(text.split())).replace(_CODE_BRACKET, "[")
    return text if text.isprintable() else " ".join(_INVISIBLE.sub("", text).split())


def read_blocks(root: Node, skip: Callable[[Node], bool] | None = None) -> list[TextBlock]:
    """The text within an element, less the elements for which `skip` holds.

    The walk over a whole body with no `skip` also records each element's blocks and lengths.
    """
    walk = _Walk(root, skip)
    walk.run()
    return walk.blocks
