"""Read a thread by a site's adapter."""

from gistlight.limits import COMMENTS
from gistlight.read.html.comments import byline, votes
from gistlight.read.html.comments.body import Template
from gistlight.read.html.comments.entries import Entry, Found, reply_levels
from gistlight.read.html.comments.names import Names
from gistlight.read.html.comments.posts import Post, nest
from gistlight.read.html.comments.text import read_lines
from gistlight.read.html.page import Page
from gistlight.read.html.sites import SITES
from gistlight.read.html.sites.site import Site
from gistlight.read.html.soup import Node


def read_known_site(page: Page, names: Names) -> Found | None:
    threads = (_read_site(page, site) for site in SITES if site.sign in names)
    return next(filter(None, threads), None)


def _read_site(page: Page, site: Site) -> Found | None:
    openings = page.select(site.opening) if site.opening else []
    comments = page.select(site.comment)
    # A feed has many posts and no comments.
    if not comments and len(openings) != 1:
        return None
    COMMENTS.check(len(comments) - 1)
    opening = openings[0] if openings else None
    posts = nest(map(Post.of, {*comments, *openings[:1]}))
    parts = _Parts(page, site)
    entries = [
        parts.read(post, level) for post, level in zip(posts, reply_levels(posts), strict=True)
    ]
    if not any(entry.lines for entry in entries) and opening is None:
        return None
    first = next((entry for entry in entries if entry.post.node is opening), None)
    replies = [entry for entry in entries if entry is not first]
    for entry in replies:
        if entry.post.within and entry.post.within.node is opening:
            entry.level = _UNANSWERABLE
    titles = page.select(site.title) if site.title else []
    title = byline.text_of(titles[0]) if titles else None
    return Found(replies, first, site.opening is not None, title)


# Remarks within the opening post come before its replies and are never their parents.
_UNANSWERABLE = 10**6


class _Parts:
    def __init__(self, page: Page, site: Site) -> None:
        self._page = page
        self._site = site
        selectors = (site.body, site.author, site.votes, site.accepted, site.own)
        self._matches = {css: set(page.select(css)) for css in selectors if css}

    def read(self, post: Post, level: int) -> Entry:
        site = self._site
        nodes = post.own_nodes(self._page)
        body = self._first(site.body, nodes)
        around = [node for node in nodes if body is None or not body.holds(node)]
        author, count = self._first(site.author, around), self._first(site.votes, around)
        if site.level and (spacer := post.node.source.css_first(site.level)) is not None:
            level = votes.read_count(spacer.attributes.get("indent") or "") or 0
        return Entry(
            post,
            [] if body is None else read_lines(self._page, post, nodes, body, Template()),
            byline.declared_author(around) if author is None else byline.text_of(author) or None,
            votes.declared_votes(around)
            if count is None
            else votes.read_count(byline.text_of(count)),
            votes.is_accepted(around) or self._first(site.accepted, around) is not None,
            byline.is_marked_own(around) or self._first(site.own, around) is not None,
            level,
        )

    def _first(self, selector: str | None, nodes: list[Node]) -> Node | None:
        if selector is None:
            return None
        return next(filter(self._matches[selector].__contains__, nodes), None)
