"""Discourse loads a window of a long topic, so the first post there may be a reply."""

from gistlight.read.html.sites.site import Site

RENDERED = Site(
    sign="topic-post",
    opening=".topic-post article#post_1",
    comment=".topic-post article[id^=post_]",
    body=".regular .cooked",
    title=".fancy-title",
    author=".topic-meta-data:not(.embedded-reply) .names .first a",
    votes=".like-count, .reactions-counter",
    accepted=".accepted-text, .post-action-menu__solved-accepted",
)

# What it serves to crawlers, and to browsers with scripts off.
CRAWLED = Site(
    sign="crawler-post",
    opening=".crawler-post#post_1",
    comment=".crawler-post[id^=post_]",
    body=".crawler-post > .post",
    title="#topic-title h1",
    author=".creator [itemprop=name]",
    votes=".post-likes",
)
