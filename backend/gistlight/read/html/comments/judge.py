"""How much a group of posts looks like a thread. The figures were set by reading real pages."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from math import sqrt

from gistlight.read.html.blocks import TextBlock
from gistlight.read.html.comments import cues
from gistlight.read.html.comments.body import Shape, shape
from gistlight.read.html.comments.posts import Post
from gistlight.read.html.comments.setting import Setting
from gistlight.read.html.comments.survey import Survey
from gistlight.read.html.comments.teasers import are_teasers

# The name of one comment, not of their list, their count or the form for a new one.
_ONE_COMMENT = re.compile(
    r"(?:[ck]omm?ent(?:ar|aire|ario|o)?|reply|answer|cmt)"
    r"(?:[-_]*(?:item|entry|body|single|block|wrap|wrapper|container|row|node|\d\w*))?(?:\s|$)",
    re.I,
)
_ONE_REPLY = re.compile(r"reply|answer|antwort|discussion-?_?(?:post|item|entry)", re.I)
_LONG_COMMENT = 600
_SAMPLE = 12


class Grounds(Enum):
    LABELLED = auto()  # the page calls them comments
    FORUM = auto()  # the page is part of a forum
    STRUCTURE = auto()  # only the posts themselves


@dataclass(frozen=True, slots=True)
class Candidate:
    posts: list[Post]
    value: float
    grounds: Grounds


@dataclass(slots=True)
class _Tally:
    value: float = 0
    whole: int = 0  # posts with both text and a byline
    dated: int = 0  # those of them with a date
    signed: int = 0  # those of them with an author


def judge(survey: Survey, setting: Setting, posts: list[Post]) -> Candidate | None:
    if not posts:
        return None
    middle = posts[len(posts) // 2].node
    in_section = setting.zones.is_named(middle)
    if len(posts) == 1 and not in_section:
        return None
    named = in_section and bool(_ONE_COMMENT.search(f"{middle.name} {cues.names_of(middle)}"))
    tally = _tally(survey, posts, named)
    if tally.whole <= (0.2 if named else 0.49) * len(posts) or not setting.follow_headline(posts):
        return None
    grounds = _grounds(survey, setting, posts, tally, named)
    if grounds is None:
        return None
    likeness = _likeness(survey, posts)
    if likeness < 0.6 or are_teasers(survey, posts, named):
        return None
    value = tally.value * likeness * sqrt(tally.whole / len(posts))
    value *= 1.15 if named else 0.3 if grounds is Grounds.STRUCTURE else 1
    return Candidate(posts, value, grounds)


def _tally(survey: Survey, posts: list[Post], named: bool) -> _Tally:
    """A post's worth grows slower than its length, so a group gains by parting the text into
    more posts, for as long as each has a byline."""
    tally = _Tally()
    for post in posts:
        prose = post.own(survey.prose)
        if prose <= 0:
            continue
        dates = post.own(survey.dates)
        has_date, has_author = dates > 0, post.own(survey.authors) > 0
        is_list = dates > 5 + prose / 100
        if (has_date or has_author or named) and not is_list:
            tally.whole += 1
            tally.dated += has_date
            tally.signed += has_author
            tally.value += sqrt(min(prose + 10, _LONG_COMMENT)) * (1 + has_date + has_author)
    return tally


def _grounds(
    survey: Survey, setting: Setting, posts: list[Post], tally: _Tally, named: bool
) -> Grounds | None:
    middle = posts[len(posts) // 2].node
    mostly_dated = tally.dated > 0.5 * tally.whole
    with_bylines = mostly_dated or tally.signed > 0.5 * tally.whole
    if setting.zones.is_named(middle) or (with_bylines and setting.is_under_heading(posts[0])):
        return Grounds.LABELLED if _fit_their_label(setting, posts, tally, named) else None
    if tally.whole > 1 and setting.is_in_forum(middle):
        return Grounds.FORUM if with_bylines else None
    if tally.dated > max(1, 0.8 * len(posts)) and _speak_for_themselves(survey, posts):
        return None if setting.is_live_report else Grounds.STRUCTURE
    return None


def _speak_for_themselves(survey: Survey, posts: list[Post]) -> bool:
    """Whether dated posts are called replies, can be replied to, or are many and timed."""
    sample = _sample(posts)
    if _ONE_REPLY.search(cues.names_of(sample[-1].node)):
        return True
    lines = [post.own_blocks(survey.page) for post in sample]
    if sum(any(map(cues.offers_reply, blocks[:4] + blocks[-4:])) for blocks in lines) > 0.6 * len(
        sample
    ):
        return True
    timed = sum(any(cues.is_timed(b.text) for b in _bylines(survey, post)) for post in sample)
    return len(posts) > 3 and timed > 0.6 * len(sample)


def _fit_their_label(setting: Setting, posts: list[Post], tally: _Tally, named: bool) -> bool:
    """A comment section also holds forms and notices, so one or two posts need more to show."""
    if tally.whole > 2:
        if named or tally.dated > 0.5 * tally.whole:
            return named or tally.signed > 0 or not setting.is_live_report
        return len({post.node.up for post in posts if post.within is None}) == 1
    first = posts[0].node
    # An article's own container may be named for the comments that it allows.
    is_article = setting.article_share(posts[:1]) > 0.5 and not _ONE_COMMENT.match(first.names)
    if is_article and not setting.is_forum:
        return False
    if not tally.dated and first.source.css_first("textarea, input"):
        return False
    if named:
        return tally.whole > 1 or tally.dated + tally.signed > 0
    if len(posts) == 1:
        return first.name in ("li", "dt", "article") and tally.dated > 0
    return tally.dated == tally.whole


def _likeness(survey: Survey, posts: list[Post]) -> float:
    """Of the posts with a byline, the share that have it in the same kind of element."""
    counts: Counter[Shape] = Counter()
    sample = _sample(posts)
    with_byline = 0
    for post in sample:
        lines = _bylines(survey, post)
        holders = {node for block in lines for node in (block.node, block.first)}
        counts.update({("", "") if node is post.node else shape(node) for node in holders})
        with_byline += bool(lines)
    return max(counts.values()) / with_byline if with_byline else 0.7


def _sample(posts: list[Post]) -> list[Post]:
    return posts[:: 1 + len(posts) // _SAMPLE]


def _bylines(survey: Survey, post: Post) -> list[TextBlock]:
    blocks = post.own_blocks(survey.page)
    ends = blocks if len(blocks) < 40 else blocks[:25] + blocks[-15:]
    return [b for b in ends if survey.is_dated[b.index] or survey.is_signed[b.index]]
