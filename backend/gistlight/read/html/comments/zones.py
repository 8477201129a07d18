"""The parts of a page, by their names: the comment section, and side bars, quotes and the like."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from gistlight.read.html.blocks import TextBlock
from gistlight.read.html.comments import cues
from gistlight.read.html.page import Page
from gistlight.read.html.soup import Node
from gistlight.read.html.tags import BLOCKS

# Words that, in one class name with "comment", make it something else than a comment section.
_NOT_A_SECTION = re.compile(
    r"recent|latest|popular|most|commented|commentary|count|ecomment|^(?:tag|category)-"
    r"|(?:^|[-_])(?:has|no|with|open|closed)(?:$|[-_]|comment)",
    re.I,
)
_COMMENTS = re.compile("|".join(cues.COMMENT_STEMS))
_ELSEWHERE = re.compile(
    r"recent(?!ly)|latest-?_?comm|comments-latest|related|similar|testimonial|pingback|trackback"
    r"|pinglist|popular-?posts|topicoverview|(?:^|[ _-]|ips)quote(?: |$|_container|content)"
    r"|live[-_]?(?:blog|update|post|match|tick|text)|twitter-tweet"
    r"|(?<!with-)(?<!has-)(?<!no-)(?<!content-)sidebar\d?(?: |$)"
)
_SECTION_HEADING = re.compile(
    r"\W*(?:\w+ ){0,2}(?:comments?|responses?|replies|thoughts on|kommentare?|commentaires?"
    r"|comentarios?|comentários?|commenti|reacties?|komentarz\w*|комментари\w+)\b"
    r"|.{0,6}(?:コメント|评论|評論|댓글)",
    re.I,
)


class _Zone(Enum):
    PLAIN = auto()
    COMMENTS = auto()
    ELSEWHERE = auto()


class Zones:
    def __init__(self, page: Page, headline: Node | None) -> None:
        self._body = page.nodes[0]
        self._headline = headline
        self._zones = {self._body: _Zone.PLAIN}

    def possible_posts(self, alike: Sequence[Node], in_forum: bool) -> list[Node]:
        """Less those in side bars and quotes, and an article that shares its comments' markup."""
        while self._wraps_page(alike):
            alike = alike[1:]
        zones = [self._zone(node) for node in alike]
        if 2 * zones.count(_Zone.COMMENTS) >= len(zones) and not in_forum:
            return [node for node, zone in zip(alike, zones, strict=True) if zone is _Zone.COMMENTS]
        return [
            node for node, zone in zip(alike, zones, strict=True) if zone is not _Zone.ELSEWHERE
        ]

    def is_named(self, node: Node) -> bool:
        """Whether it lies within an element that is named for comments."""
        return self._zone(node) is _Zone.COMMENTS

    def is_elsewhere(self, node: Node) -> bool:
        return self._zone(node) is _Zone.ELSEWHERE

    def _wraps_page(self, alike: Sequence[Node]) -> bool:
        if self._headline is None or len(alike) < 2:
            return False
        return alike[0].holds(self._headline) and alike[0].holds(alike[1])

    def _zone(self, node: Node) -> _Zone:
        unknown = []
        while node not in self._zones:
            unknown.append(node)
            node = node.up or node
        zone = self._zones[node]
        for inner in reversed(unknown):
            zone = self._zones[inner] = self._zone_within(zone, inner)
        return zone

    def _zone_within(self, outer: _Zone, node: Node) -> _Zone:
        if outer is _Zone.ELSEWHERE or (node.up is not None and node.up.name == "blockquote"):
            return _Zone.ELSEWHERE
        if node.up is not None and node.up.name in ("pre", "code") and node.name == "span":
            return _Zone.ELSEWHERE  # a highlighter names the comments in code
        names = f"{node.name} {node.names}" if "-" in node.name else cues.names_of(node)
        if not names:
            return outer
        if self._headline is not None and node.holds(self._headline):
            return _Zone.PLAIN
        is_elsewhere, is_section = _read_names(names)
        is_part = self._headline is not None or 2 * node.length < self._body.length
        if is_elsewhere and is_part and node.name in BLOCKS:
            return _Zone.ELSEWHERE
        return _Zone.COMMENTS if is_section else outer


@cues.per_name
def _read_names(names: str) -> tuple[bool, bool]:
    """Whether they tell of something beside the thread, and whether of a comment section."""
    lowered = names.lower()
    is_section = bool(_COMMENTS.search(lowered)) and any(
        _COMMENTS.search(name) and not _NOT_A_SECTION.search(name) for name in lowered.split()
    )
    return bool(_ELSEWHERE.search(lowered)), is_section


def heads_comments(line: TextBlock) -> bool:
    if line.link_length or len(line.text) > (120 if line.kind == "heading" else 20):
        return False
    as_name = line.text[:12].replace(" ", "-")
    return bool(_SECTION_HEADING.match(line.text)) and not _NOT_A_SECTION.search(as_name)
