"""The Giscus frame gives comments and replies different markup."""

from gistlight.read.html.sites.site import Site

FRAME = Site(
    sign="gsc-comment",
    comment=".gsc-comment, .gsc-reply",
    body=".gsc-comment-content, .gsc-reply-content",
    author=".gsc-comment-author .link-primary, .gsc-reply-author .link-primary",
    votes=".gsc-upvote-button",
)
