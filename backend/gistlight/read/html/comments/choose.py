"""Which group of look-alike elements, if any, is a thread of comments."""

from collections import Counter

from gistlight.read.html.comments import cues
from gistlight.read.html.comments.body import shape
from gistlight.read.html.comments.flat import flat_posts
from gistlight.read.html.comments.groups import find_groups
from gistlight.read.html.comments.judge import Candidate, judge
from gistlight.read.html.comments.posts import Post, nest
from gistlight.read.html.comments.setting import Setting
from gistlight.read.html.comments.survey import Survey
from gistlight.read.html.soup import Node

_MOST_JOINED = 6


def choose_thread(survey: Survey, setting: Setting) -> Candidate | None:
    candidates = []
    for group in find_groups(survey):
        if nodes := setting.zones.possible_posts(group, setting.is_forum):
            candidates.append(judge(survey, setting, _posts(setting, nodes)))
            candidates.append(judge(survey, setting, flat_posts(survey, nodes)))
    ranked = sorted(filter(None, candidates), key=lambda candidate: -candidate.value)
    if not ranked:
        return None
    best = ranked[0]
    for other in ranked[1:_MOST_JOINED]:
        best = _joined(survey, setting, best, other)
    return best


def _posts(setting: Setting, nodes: list[Node]) -> list[Post]:
    """A name such as "flex" is shared by posts, their parts and the page around them."""
    posts = nest(map(Post.of, nodes))
    if setting.zones.is_named(nodes[-1]) or not any(post.within for post in posts):
        return posts
    [(usual, _)] = Counter(map(shape, nodes)).most_common(1)
    return nest(Post.of(node) for node in nodes if shape(node) == usual)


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
    inner = (post.node for post in posts if post.within and post.node in added)
    if not all(cues.has_stem(node.names, (*cues.REPLY_STEMS, "child")) for node in inner):
        return best  # such as attachments, which have dates too
    # Each new post, and any post that it was cut out of, must stand as a post by itself.
    changed = (p for post in posts if post.node in added for p in (post, post.within) if p)
    if not all(post.own(survey.dates) and post.own(survey.prose) for post in changed):
        return best
    joined = judge(survey, setting, posts)
    return joined if joined and joined.value > best.value else best
