"""The Disqus frame calls its comments posts, and shows two counts of votes."""

from gistlight.read.html.sites.site import Site

FRAME = Site(
    sign="post-message",
    comment="#post-list li.post",
    body=".post-message",
    author=".post-byline .author",
    votes=".vote-up .count",
)
