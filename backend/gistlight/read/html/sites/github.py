"""GitHub mixes events in with the comments, and its class names change with each build."""

from gistlight.read.html.sites.site import Site

ISSUE = Site(
    sign="markdown-body",
    opening="[data-testid=issue-viewer-issue-container]",
    comment=".react-issue-comment, [data-testid^=comment-viewer-outer-box]",
    body=".markdown-body, [data-testid=markdown-body]",
    title="[data-testid=issue-title]",
    author="[data-testid=issue-body-header-author], [data-testid=avatar-link]",
)

PULL_REQUEST = Site(
    sign="js-command-palette-pull-body",
    opening=".js-command-palette-pull-body",
    comment=".js-timeline-item .timeline-comment, .js-timeline-item .review-comment",
    body=".js-comment-body",
    title=".js-issue-title",
    author="a.author",
)
