"""On Reddit a post may be a bare link, with unrelated prose in the side bar."""

from gistlight.read.html.sites.site import Site

NEW = Site(
    sign=" t3_",
    opening="shreddit-post",
    comment="shreddit-comment",
    body="[slot=comment], [slot=text-body] .md",
    title="shreddit-post h1",
)

OLD = Site(
    sign="commentarea",
    opening="#siteTable > .thing.link",
    comment=".commentarea .thing.comment",
    body=".usertext-body .md",
    title="#siteTable a.title",
    author=".tagline .author",
    votes=".tagline .score.unvoted",
)
