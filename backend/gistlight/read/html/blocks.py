"""One walk over the soup that turns it into blocks of text."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from bs4.element import PageElement

from gistlight.model import BlockKind
from gistlight.read.citations import drop_citations
from gistlight.read.html.soup import Node, Text
from gistlight.read.html.tags import BLOCKS, CELLS, HEADINGS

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
_BOLD = frozenset({"b", "strong"})
_ITALIC = frozenset({"i", "em"})
_CLICKED = frozenset({"a", "button"})
_CODE = frozenset({"code", "kbd", "samp", "tt", "var"})
_BRACKETED_MARK = re.compile(r"(?:\s*\[[^\[\]]{1,30}\],?)+(?::\s*[\d–-]+)?\s*")
_BARE_MARK = re.compile(r"[\s\d,–*†‡()-]{1,12}")
_UNSEEN_NAMES = re.compile(r"sr-only|screen-reader|visually-?hidden|mw-editsection|headerlink")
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
        self._root = root
        self._skip = skip
        self._measuring = skip is None and root.up is None
        self._holders: list[tuple[Node, BlockKind]] = [(root, _KINDS.get(root.name, "paragraph"))]
        self._pieces: list[str] = []
        self._first = root
        self._after_media = self._line_ended = False
        self._in_link = self._in_bold = self._in_italic = self._in_code = 0
        self._link_length = self._link_count = self._bold_length = self._italic_length = 0

    def run(self) -> None:
        stack: list[tuple[Node, Iterator[PageElement]]] = [(self._root, iter(self._root.contents))]
        while stack:
            node, children = stack[-1]
            for child in children:
                if type(child) is Text:
                    self._add(child, node)
                elif type(child) is Node and self._enter(child):
                    stack.append((child, iter(child.contents)))
                    break
            else:
                stack.pop()
                self._leave(node)
        self._end_block()

    def _enter(self, node: Node) -> bool:
        """Whether to go on into the element."""
        name = node.name
        if name in BLOCKS and self._holders[-1][1] != "code":
            if self._pieces:
                self._end_block()
            wanted = self._skip is None or not self._skip(node)
            if wanted:
                self._holders.append((node, _kind_within(self._holders[-1][1], name)))
        elif name == "br":
            self._break_line()
            wanted = False
        else:
            if name in BLOCKS:
                self._end_code_line()
            wanted = not _is_clutter(node) and (self._skip is None or not self._skip(node))
            if wanted:
                self._count_inline(name, 1)
        if self._measuring:
            node.first_block = node.stop_block = len(self.blocks)
        return wanted

    def _leave(self, node: Node) -> None:
        if node is self._holders[-1][0]:
            if self._pieces:
                self._end_block()
            self._holders.pop()
        elif node.name not in BLOCKS:
            self._count_inline(node.name, -1)
        else:
            self._end_code_line()
        if self._measuring:
            node.stop_block = len(self.blocks) + bool(self._pieces)
            if node.up is not None:
                node.up.length += node.length
                node.up.link_length += node.link_length

    def _count_inline(self, name: str, step: int) -> None:
        if name in _CLICKED:
            self._in_link += step
            self._link_count += step > 0
        elif name in _BOLD:
            self._in_bold += step
        elif name in _ITALIC:
            self._in_italic += step
        elif name in _CODE:
            self._in_code += step

    def _add(self, string: Text, parent: Node) -> None:
        if self._line_ended:
            self._line_ended = False
            # A line that starts in lower case goes on with the last one's sentence.
            if not string.lstrip()[:1].islower():
                self._end_block()
        if not self._pieces:
            self._first = parent
            self._after_media = string.after_media
        text: str = string
        length = len(text) if self._holders[-1][1] == "code" else len(text.strip())
        self._pieces.append(text.replace("[", _CODE_BRACKET) if self._in_code else text)
        if self._in_link:
            self._link_length += length
        if self._in_bold:
            self._bold_length += length
        if self._in_italic:
            self._italic_length += length
        if self._measuring:
            parent.length += length
            if self._in_link:
                parent.link_length += length

    def _end_code_line(self) -> None:
        if self._pieces and not self._pieces[-1].endswith("\n"):
            self._pieces.append("\n")

    def _break_line(self) -> None:
        kind = self._holders[-1][1]
        if kind == "code":
            self._pieces.append("\n")
        elif self._line_ended:
            self._end_block()
        elif self._pieces and kind != "heading":
            self._line_ended = True

    def _end_block(self) -> None:
        if not self._pieces:
            return
        node, kind = self._holders[-1]
        if text := _tidy("".join(self._pieces), kind):
            self.blocks.append(
                TextBlock(
                    len(self.blocks),
                    text,
                    node,
                    self._first,
                    kind,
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


def _kind_within(outer: BlockKind, name: str) -> BlockKind:
    inner = _KINDS.get(name)
    if inner is None:
        # Tables and lists also lay pages out, so only a plain paragraph stays a cell or an item.
        return "paragraph" if outer in ("table", "list_item") and name != "p" else outer
    return outer if outer in ("quote", "caption") and inner == "list_item" else inner


def _is_clutter(node: Node) -> bool:
    """Whether an inline element is a citation mark, or a label that is not meant to be seen."""
    if node.names and _UNSEEN_NAMES.search(node.names) and node.stop - node.order < 4:
        return True
    if node.name == "a":
        inner = node.elements
        return len(node.contents) == len(inner) == 1 and _is_mark(inner[0], linked=True)
    return node.name == "sup" and _is_mark(node, linked=any(n.name == "a" for n in node.elements))


def _is_mark(node: Node, linked: bool) -> bool:
    if node.name != "sup" or node.stop - node.order > 20:
        return False
    text = node.get_text()
    return bool(_BRACKETED_MARK.fullmatch(text) or (linked and _BARE_MARK.fullmatch(text)))


def _tidy(text: str, kind: BlockKind) -> str:
    if kind == "code":
        return _INVISIBLE.sub("", text.replace(_CODE_BRACKET, "[")).lstrip("\n").rstrip()
    text = drop_citations(" ".join(text.split())).replace(_CODE_BRACKET, "[")
    return text if text.isprintable() else " ".join(_INVISIBLE.sub("", text).split())


def read_blocks(root: Node, skip: Callable[[Node], bool] | None = None) -> list[TextBlock]:
    """The text within an element, less the elements for which `skip` holds.

    The walk over a whole body with no `skip` also records each element's blocks and lengths.
    """
    walk = _Walk(root, skip)
    walk.run()
    return walk.blocks
