"""Stack Exchange has two kinds of reply: answers, and the remarks under any post."""

from gistlight.read.html.sites.site import Site

QUESTION = Site(
    sign="postcell",
    opening="#question",
    comment="#answers .answer, li.comment, [itemprop=comment]",
    body=".js-post-body, .post-text, .comment-copy, [itemprop=comment] [itemprop=text]",
    title="#question-header h1",
    # An edited post is signed by its editor first.
    author=".post-signature:last-child .user-details > a, .comment-user",
    votes=".js-vote-count, .comment-score",
    own=".comment-user.owner",
)
