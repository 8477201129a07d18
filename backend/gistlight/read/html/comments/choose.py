"""Which group of look-alike elements, if any, is a thread of comments."""

from gistlight.read.html.comments.flat import flat_posts
from gistlight.read.html.comments.groups import find_groups
from gistlight.read.html.comments.judge import Candidate, judge
from gistlight.read.html.comments.posts import Post, nest
from gistlight.read.html.comments.setting import Setting
from gistlight.read.html.comments.survey import Survey

_MOST_JOINED = 6


def choose_thread(survey: Survey, setting: Setting) -> Candidate | None:
    candidates = []
    for group in find_groups(survey):
        if nodes := [node for node in group if setting.may_be_post(node)]:
            candidates.append(judge(survey, setting, nest(map(Post.of, nodes))))
            candidates.append(judge(survey, setting, flat_posts(survey, nodes)))
    ranked = sorted(filter(None, candidates), key=lambda candidate: -candidate.value)
    if not ranked:
        return None
    best = ranked[0]
    for other in ranked[1:_MOST_JOINED]:
        best = _joined(survey, setting, best, other)
    return best


def _joined(survey: Survey, setting: Setting, best: Candidate, other: Candidate) -> Candidate:
    """Replies, or every other comment, may go by another name than the rest."""
    if any(post.is_run for post in (best.posts[0], other.posts[0])):
        return best
    known = {post.node for post in best.posts}
    added = {post.node for post in other.posts} - known
    parents = {node.up for node in known}
    span = range(best.posts[0].order, max(post.stop for post in best.posts))
    if not added or not all(node.order in span or node.up in parents for node in added):
        return best
    posts = nest(map(Post.of, known | added))
    # Each new post, and any post that it was cut out of, must stand as a post by itself.
    changed = (p for post in posts if post.node in added for p in (post, post.within) if p)
    if not all(post.own(survey.dates) and post.own(survey.prose) for post in changed):
        return best
    joined = judge(survey, setting, posts)
    return joined if joined and joined.value > best.value else best
