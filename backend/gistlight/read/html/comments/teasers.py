"""Tell cards for other stories, threads or products from comments."""

from gistlight.read.html.blocks import TextBlock
from gistlight.read.html.comments.posts import Post
from gistlight.read.html.comments.survey import Survey
from gistlight.read.html.tags import HEADINGS

_CUT_SHORT = ("...", "…", "[…]", "[...]", "»", "→")
_SAMPLE = 12


def are_teasers(survey: Survey, posts: list[Post], named: bool) -> bool:
    """Teasers have each a linked headline of their own, or are cut short.

    Posts that are `named` as comments may have subject lines, and trail off as they please.
    """
    if named:
        return False
    headlines = set()
    cut_short = 0
    sample = posts[:_SAMPLE]
    for post in sample:
        blocks = post.own_blocks(survey.page)[:30]
        # By its end, since forums head each reply with "Re: " and the thread's title.
        headlines.add(next((b.text[-16:] for b in blocks if _is_headline(survey, b)), None))
        cut_short += any(len(b.text) > 60 and b.text.endswith(_CUT_SHORT) for b in blocks)
    headlines.discard(None)
    return len(headlines) > max(1, 0.5 * len(sample)) or cut_short > max(2, 0.7 * len(sample))


def _is_headline(survey: Survey, block: TextBlock) -> bool:
    if not block.link_length > 0.8 * len(block.text) > 16:
        return False
    if survey.is_dated[block.index] or survey.is_signed[block.index]:
        return False
    titled = block.node.name in HEADINGS or "itle" in block.node.names + block.first.names
    return titled and "#" not in (block.first.attrs.get("href") or "")
