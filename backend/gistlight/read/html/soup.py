"""The soup's elements and strings: BeautifulSoup's own, made quicker to create."""

from bs4.element import NavigableString, Tag
from selectolax.lexbor import LexborNode

_LINKS = ("parent", "previous_element", "next_element", "previous_sibling", "next_sibling")


class Text(NavigableString):
    """A string of the tree. White space between elements is folded into the next string."""

    __slots__ = (*_LINKS, "after_media")
    hidden = False
    after_media: bool  # a picture or a player comes right before it


class Node(Tag):
    """A Tag that knows its place and its size. Its attributes are plain strings, class too."""

    __slots__ = (
        *_LINKS,
        *("name", "attrs", "contents", "source", "up", "elements", "depth", "order", "stop"),
        *("names", "first_block", "stop_block", "length", "link_length"),
    )

    # What Tag.__init__ would store on every element.
    namespace = prefix = parser_class = sourceline = sourcepos = None
    cdata_list_attributes = preserve_whitespace_tags = can_be_empty_element = None
    hidden = known_xml = False
    interesting_string_types = {Text}  # noqa: RUF012
    _namespaces: dict[str, str] = {}  # noqa: RUF012

    attrs: dict[str, str | None]  # type: ignore[assignment]
    source: LexborNode  # the same element with nothing pruned
    up: "Node | None"  # the parent; None for the body
    elements: "list[Node]"  # the children that are elements
    depth: int  # 0 for the body
    order: int  # in Page.nodes, which is in document order
    stop: int  # Page.nodes[order + 1 : stop] are its descendants
    menu_links = 0  # if it is a menu, folded into one string: how many links that stands for
    names: str  # its class and id, as written

    # Set by the walk into blocks.
    first_block: int  # Page.blocks[first_block:stop_block] hold its text
    stop_block: int
    length: int  # characters of text within it
    link_length: int  # those of them in links and buttons

    def __init__(self, source: LexborNode, name: str, up: "Node | None", order: int) -> None:
        self.name = name
        self.attrs = attrs = source.attributes
        self.names = attrs.get("class") or ""
        if "id" in attrs:
            self.names += f" {attrs['id']}"
        self.contents = []
        self.source = source
        self.up = up
        self.elements = []
        self.depth = 0 if up is None else up.depth + 1
        self.order = order
        self.stop = order + 1
        self.first_block = self.stop_block = self.length = self.link_length = 0

    # A Tag compares and hashes by its whole markup.
    __eq__ = object.__eq__
    __ne__ = object.__ne__
    __hash__ = object.__hash__

    def holds(self, other: "Node") -> bool:
        """Whether the other is this element or lies within it."""
        return self.order <= other.order < self.stop
