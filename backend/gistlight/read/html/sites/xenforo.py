"""XenForo 2 builds its side bar from the same parts as its posts, and puts adverts within posts."""

from gistlight.read.html.sites.site import Site

THREAD = Site(
    sign="bbwrapper",
    opening="article.message.js-post",
    comment="article.message.js-post",
    body=".message-body .bbWrapper",
    author=".message-name",
    votes=".contentVote-score",
)
