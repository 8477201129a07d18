"""What the surroundings of an element say: is this a forum, and where is the article?"""

import re
from functools import cached_property
from itertools import compress

import numpy as np

from gistlight.arrays import Floats
from gistlight.read.html.comments import cues
from gistlight.read.html.comments.names import Names
from gistlight.read.html.comments.posts import Post, running_total
from gistlight.read.html.comments.zones import Zones, heads_comments
from gistlight.read.html.page import Page
from gistlight.read.html.soup import Node

_FORUM_ADDRESS = re.compile(
    r"//[^/]*(?:forum|foren|foro|discuss|community|\b(?:boards?|bbs|talk)\.)"
    r"|[/_](?:forums?|foren|foros?|boards|discuss)\b|(?:show|view)(?:thread|topic)|/(?:thread|topic)\.(?:asp|php)"
    r"|/(?:threads?|discussions?|questions|topic|t)/(?:[^/]*[/.-])?\d",
    re.I,
)
_FORUM_TYPES = ("/DiscussionForumPosting", "/QAPage")
_MEMBER_PANELS = ("postbit", "postprofile", "authorpane", "messageuserinfo", "message-user")
_FORUM_NAMES = ("forum", "viewtopic", "showthread", "bbp-")
# As forums show it beside each member's name.
_POST_COUNT = re.compile(
    r"(?:posts|beiträge|messages|mensajes|messaggi|berichten|posty|сообщени[йя]):? ?[\d,. ]+"
    r"|[\d,.k]+ (?:posts|beiträge|messages|mensajes)",
    re.I,
)
_LONG_FOOTER = 1000
_LIVE = re.compile(r"\blive\b|liveblog|ticker|en.direct|direct-|as.it.happened|en.vivo", re.I)


class Setting:
    def __init__(self, page: Page, names: Names, headline: Node | None, scores: Floats) -> None:
        self._page = page
        self._names = names
        self._headline = headline
        self._scores = scores
        self.zones = Zones(page, headline)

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
        if any(heads_comments(block) for block in blocks if block.kind == "heading"):
            return True
        if len(dated) < 2:
            return False
        between = blocks[max(0, dated[0].index - 5) : dated[-1].index + 5]
        short = (block for block in between if len(block.text) < 40)
        return any(stem in self._names for stem in ("answer", "discussion", "reply")) or any(
            cues.offers_reply(b) or heads_comments(b) or _POST_COUNT.fullmatch(b.text)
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
            if node.length - node.link_length - taken > 15 and self.zones.is_named(node):
                return True
        return False

    def is_in_forum(self, node: Node) -> bool:
        """By the page's address, or by what a post, its parts and its surroundings are called."""
        if self.is_forum or any(n.holds(node) or node.holds(n) for n in self._named_for_forums):
            return True
        lines = self._page.blocks[node.first_block : min(node.stop_block, node.first_block + 10)]
        return any(_POST_COUNT.fullmatch(line.text) for line in lines if len(line.text) < 25)

    def is_after_article(self, node: Node) -> bool:
        """Whether the <article> or <main> that holds the headline has ended."""
        headline = self._headline
        articles = self._names.tagged("article") + self._names.tagged("main")
        return headline is not None and any(
            article.holds(headline) and article.stop <= node.order for article in articles
        )

    def is_under_heading(self, post: Post) -> bool:
        above = self._page.blocks[max(0, post.first_block - 3) : post.first_block]
        return any(map(heads_comments, above))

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


def _declared_address(page: Page) -> str:
    """For a saved file."""
    if address := page.meta.get("og:url"):
        return address
    link = page.tree.css_first('link[rel="canonical"]')
    return "" if link is None else link.attributes.get("href") or ""
