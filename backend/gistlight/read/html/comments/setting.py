"""What the surroundings of an element say: is this a forum, a comment section, a side bar?"""

import re
from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property
from itertools import compress

import numpy as np

from gistlight.arrays import Floats
from gistlight.read.html.blocks import TextBlock
from gistlight.read.html.comments import cues
from gistlight.read.html.comments.names import Names
from gistlight.read.html.comments.posts import Post, running_total
from gistlight.read.html.page import Page
from gistlight.read.html.soup import Node
from gistlight.read.html.tags import BLOCKS

_FORUM_ADDRESS = re.compile(
    r"//[^/]*(?:forum|foren|foro|discuss|community|\b(?:boards?|bbs|talk)\.)"
    r"|[/_](?:forums?|foren|foros?|boards|discuss)\b|(?:show|view)(?:thread|topic)|/(?:thread|topic)\.(?:asp|php)"
    r"|/(?:threads?|discussions?|questions|topic|t)/(?:[^/]*[/.-])?\d",
    re.I,
)
_FORUM_TYPES = ("/DiscussionForumPosting", "/QAPage")
_MEMBER_PANELS = ("postbit", "postprofile", "authorpane", "messageuserinfo", "message-user")
_FORUM_NAMES = ("forum", "viewtopic", "showthread", "bbp-")
# Words that, in one class name with "comment", make it something else than a comment section.
_NOT_A_SECTION = re.compile(
    r"recent|latest|popular|most|commented|commentary|count|ecomment|^(?:tag|category)-"
    r"|(?:^|[-_])(?:has|no|with|open|closed)(?:$|[-_]|comment)",
    re.I,
)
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
# As forums show it beside each member's name.
_POST_COUNT = re.compile(
    r"(?:posts|beiträge|messages|mensajes|messaggi|berichten|posty|сообщени[йя]):? ?[\d,. ]+"
    r"|[\d,.k]+ (?:posts|beiträge|messages|mensajes)",
    re.I,
)
_LONG_FOOTER = 1000
_LIVE = re.compile(r"\blive\b|liveblog|ticker|en.direct|direct-|as.it.happened|en.vivo", re.I)


class _Zone(Enum):
    PLAIN = auto()
    COMMENTS = auto()
    ELSEWHERE = auto()


class Setting:
    def __init__(self, page: Page, names: Names, headline: Node | None, scores: Floats) -> None:
        self._page = page
        self._names = names
        self._headline = headline
        self._scores = scores
        self._zones = {self._page.nodes[0]: _Zone.PLAIN}

    @cached_property
    def is_forum(self) -> bool:
        page = self._page
        if _FORUM_ADDRESS.search((page.url or _declared_address(page))[:500]):
            return True
        if any(name in self._names for name in _MEMBER_PANELS):
            return True
        return any(kind.endswith(_FORUM_TYPES) for kind in self._names.item_types)

    @cached_property
    def is_live_report(self) -> bool:
        return bool(_LIVE.search(f"{self._page.url} {self._page.title[:300]}"))

    def may_have_thread(self, is_dated: list[bool]) -> bool:
        """A quick look, which spares most pages the search."""
        if self._has_filled_section() or self._named_for_forums or self.is_forum:
            return True
        blocks = self._page.blocks
        dated = list(compress(blocks, is_dated))
        if sum(cues.is_timed(block.text) for block in dated) > 2:
            return True
        if any(_heads_comments(block) for block in blocks if block.kind == "heading"):
            return True
        if len(dated) < 2:
            return False
        between = blocks[max(0, dated[0].index - 5) : dated[-1].index + 5]
        short = (block for block in between if len(block.text) < 40)
        return any(stem in self._names for stem in ("answer", "discussion", "reply")) or any(
            cues.offers_reply(b) or _heads_comments(b) or _POST_COUNT.fullmatch(b.text)
            for b in short
        )

    def _has_filled_section(self) -> bool:
        """Many a comment section holds only the form for the first comment."""
        named = [n for n in self._names.find(cues.COMMENT_STEMS) if n.length - n.link_length > 15]
        if not named:
            return False
        asking = self._names.find(("respond",)) or self._names.tagged("form")
        forms = [form for form in asking if form.length < 1500][:10]
        for node in named:
            taken = max((f.length for f in forms if f.holds(node) or node.holds(f)), default=0)
            if node.length - node.link_length - taken > 15 and self.is_named(node):
                return True
        return False

    def is_in_forum(self, node: Node) -> bool:
        """By the page's address, or by what a post, its parts and its surroundings are called."""
        if self.is_forum or any(n.holds(node) or node.holds(n) for n in self._named_for_forums):
            return True
        lines = self._page.blocks[node.first_block : min(node.stop_block, node.first_block + 10)]
        return any(_POST_COUNT.fullmatch(line.text) for line in lines if len(line.text) < 25)

    def possible_posts(self, alike: Sequence[Node]) -> list[Node]:
        """Less those in side bars and quotes, and an article that shares its comments' markup."""
        while self._wraps_page(alike):
            alike = alike[1:]
        zones = [self._zone(node) for node in alike]
        if 2 * zones.count(_Zone.COMMENTS) >= len(zones) and not self.is_forum:
            return [node for node, zone in zip(alike, zones, strict=True) if zone is _Zone.COMMENTS]
        return [
            node for node, zone in zip(alike, zones, strict=True) if zone is not _Zone.ELSEWHERE
        ]

    def is_named(self, node: Node) -> bool:
        """Whether it lies within an element that is named for comments."""
        return self._zone(node) is _Zone.COMMENTS

    def is_elsewhere(self, node: Node) -> bool:
        return self._zone(node) is _Zone.ELSEWHERE

    def is_after_article(self, node: Node) -> bool:
        """Whether the <article> or <main> that holds the headline has ended."""
        headline = self._headline
        articles = self._names.tagged("article") + self._names.tagged("main")
        return headline is not None and any(
            article.holds(headline) and article.stop <= node.order for article in articles
        )

    def is_under_heading(self, post: Post) -> bool:
        above = self._page.blocks[max(0, post.first_block - 3) : post.first_block]
        return any(map(_heads_comments, above))

    def follow_headline(self, posts: list[Post]) -> bool:
        """Only a forum's opening post may hold the title. Nothing before the title is a reply."""
        headline = self._headline
        if headline is None or posts[0].order >= headline.stop:
            return True
        if len(posts) < 2 or not self.is_in_forum(posts[1].node):
            return False
        if posts[0].stop > headline.order:
            return self.is_forum or len(posts) > 3
        return headline.name != "h1"

    def article_before(self, post: Post) -> int:
        """How many characters before the post look like an article."""
        return self._article[post.first_block]

    def article_after(self, post: Post) -> int:
        return self._article[-1] - self._article[post.stop_block]

    def is_above_article(self, posts: list[Post]) -> bool:
        """Whether most of the page's article follows the posts, as it does a box of news."""
        whole = self._article[-1]
        after = whole - self._article[max(post.stop_block for post in posts)]
        return after > max(_LONG_FOOTER, 0.6 * whole)

    def article_share(self, posts: list[Post]) -> float:
        """How much of what looks like the article lies within the posts."""
        return sum(post.own(self._article) for post in posts) / (self._article[-1] or 1)

    @cached_property
    def _article(self) -> list[int]:
        lengths = np.array([len(block.text) - block.link_length for block in self._page.blocks])
        return running_total((lengths * (self._scores > 0.5)).tolist())

    @cached_property
    def _named_for_forums(self) -> list[Node]:
        named = self._names.find(_FORUM_NAMES)
        return [node for node in named if node.name not in ("a", "body")][:40]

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
        is_part = self._headline is not None or 2 * node.length < self._page.nodes[0].length
        if is_elsewhere and is_part and node.name in BLOCKS:
            return _Zone.ELSEWHERE
        return _Zone.COMMENTS if is_section else outer


@cues.per_name
def _read_names(names: str) -> tuple[bool, bool]:
    """Whether they tell of something beside the thread, and whether of a comment section."""
    named = names.split() if cues.has_stem(names, cues.COMMENT_STEMS) else ()
    is_section = any(
        cues.has_stem(name, cues.COMMENT_STEMS) and not _NOT_A_SECTION.search(name)
        for name in named
    )
    return bool(_ELSEWHERE.search(names.lower())), is_section


def _declared_address(page: Page) -> str:
    """For a saved file."""
    if address := page.meta.get("og:url"):
        return address
    link = page.tree.css_first('link[rel="canonical"]')
    return "" if link is None else link.attributes.get("href") or ""


def _heads_comments(line: TextBlock) -> bool:
    if line.link_length or len(line.text) > (120 if line.kind == "heading" else 20):
        return False
    return bool(_SECTION_HEADING.match(line.text)) and not _NOT_A_SECTION.search(
        line.text[:12].replace(" ", "-")
    )
