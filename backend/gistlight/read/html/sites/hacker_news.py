"""Hacker News lists comments as table rows, and nests them by indentation."""

from gistlight.read.html.sites.site import Site

ITEM = Site(
    sign="fatitem",
    opening=".fatitem",
    comment=".comtr",
    body=".commtext, .toptext",
    title=".fatitem .titleline > a",
    author=".hnuser",
    level=".ind",
)
