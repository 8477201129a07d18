"""Comments with no date and no marked author, known by the section that they stand in."""

import re
from collections import Counter
from collections.abc import Iterator

from gistlight.read.html.blocks import TextBlock
from gistlight.read.html.comments import cues
from gistlight.read.html.comments.body import shape
from gistlight.read.html.comments.byline import leading_name
from gistlight.read.html.comments.posts import Post, nest
from gistlight.read.html.comments.setting import Setting
from gistlight.read.html.comments.survey import Survey
from gistlight.read.html.comments.teasers import are_teasers
from gistlight.read.html.soup import Node
from gistlight.read.html.tags import HEADINGS

_SECTION_NAME = re.compile(
    r"(?:^|\s)(?:comments|comments?[-_]?(?:list|section|area|thread))(?:\s|$)", re.I
)
_HEADING = re.compile(
    r"(?P<before>\d+ |one )?(?:readers?['’]? |user )?"
    r"(?:comments?|kommentare?|commentaires?|comentarios?|(?<=\d )(?:responses?|reply|replies))"
    r"(?P<after> ?\(\d+\))?:?",
    re.I,
)
_PERSONAL = re.compile(r"\b(?:I|[Mm][ey]|[Tt]hanks?)\b|[?!]")
_SITE_VOICE = re.compile(r"\b(?:[Yy]our?|[Ww]e|[Oo]ur|[Pp]lease|Sie|Ihre?|[Vv]ous|[Vv]otre)\b")
_FORM_HEADING = re.compile(r"\b(?:rules|policy|guidelines|(?:leave|add|post|write) a)\b", re.I)
_ITEMS = frozenset({"li", "article", "div", "p", "blockquote"})
_LISTS = frozenset({"ul", "ol", "div", "section"})
_MOST_SECTIONS = 4
_DEEPEST = 4


def plain_posts(survey: Survey, setting: Setting) -> list[Post]:
    for start, parts in _sections(survey, setting):
        items = _items(survey, parts)
        posts = nest(map(Post.of, _with_replies(survey, items)))
        if (
            posts
            and setting.follow_headline(posts)
            and _are_comments(survey, setting, start, posts)
        ):
            return posts
    return []


def _sections(survey: Survey, setting: Setting) -> Iterator[tuple[Node, list[Node]]]:
    """An element named for comments with its children, or a heading with what it heads."""
    named = survey.names.find(("comment",))
    for node in [n for n in named if _SECTION_NAME.search(n.names)][-_MOST_SECTIONS:]:
        if setting.zones.is_named(node):
            yield node, node.elements
    headings = [n for tag in HEADINGS for n in survey.names.tagged(tag) if _heading(survey, n)]
    for node in sorted(headings, key=lambda node: node.order)[-_MOST_SECTIONS:]:
        if node.up is not None and not setting.zones.is_elsewhere(node):
            later = [n for n in node.up.elements if n.order > node.order]
            stop = next((i for i, n in enumerate(later) if n.name in HEADINGS), len(later))
            yield node, later[:stop]
    if len(named) == 1 and _is_called_comment(lone := named[0]) and setting.is_after_article(lone):
        yield lone, named


def _heading(survey: Survey, node: Node) -> re.Match[str] | None:
    if node.name not in HEADINGS or not 0 < node.length < 30:
        return None
    return _HEADING.fullmatch(" ".join(b.text for b in survey.page.blocks_of(node)))


def _items(survey: Survey, parts: list[Node]) -> list[Node]:
    """The most usual kind of part, looking into a list or a wrapper if that is all there is."""
    for _ in range(_DEEPEST):
        parts = [part for part in parts if _has_words(survey, part)]
        if not parts:
            break
        kinds = Counter(map(shape, parts))
        # A line of introduction may stand over the list.
        usual = max(kinds, key=lambda kind: (kind[0] != "p", kinds[kind]))
        parts = [part for part in parts if shape(part) == usual]
        first = parts[0]
        is_one = _is_called_comment(first) or (first.name == "div" and _is_signed(survey, first))
        if len(parts) > 1 or first.name not in _LISTS or is_one:
            return parts if first.name in _ITEMS else []
        parts = first.elements
    return []


def _has_words(survey: Survey, part: Node) -> bool:
    if part.name in HEADINGS or part.name in ("form", "header", "footer", "nav"):
        return False
    blocks = survey.page.blocks_of(part)
    said = [block.text for block in blocks if _is_said(survey, block)]
    if not said or 2 * part.link_length > part.length:
        return False
    if part.length < 1500 and part.source.css_first("textarea, input") is not None:
        return False
    if len(blocks) > 3 or _is_signed(survey, part):
        return True
    return cues.words_of(part).isdisjoint(cues.NOTICE) and not all(map(cues.is_notice, said))


def _is_said(survey: Survey, block: TextBlock) -> bool:
    """The survey gives no weight to a short sentence with a date, which it takes for a byline."""
    at = block.index
    return survey.weights[at] > 0 or (survey.is_dated[at] and cues.is_sentence(block.text))


def _with_replies(survey: Survey, items: list[Node]) -> Iterator[Node]:
    for item in items:
        yield item
        for node in survey.page.descendants(item):
            if node.name == item.name and node.names == item.names and node.length:
                is_first = node.first_block == item.first_block
                if not is_first and (node.name == "article" or _is_signed(survey, node)):
                    yield node


def _is_called_comment(node: Node) -> bool:
    return "comment" in node.names.lower().split()


def _is_signed(survey: Survey, node: Node) -> bool:
    """Whether it starts with a name of its own, and not with that of the first item in it."""
    blocks = survey.page.blocks[node.first_block : min(node.stop_block, node.first_block + 2)]
    if not blocks or leading_name(blocks) is None:
        return False
    holder = blocks[0].node
    return holder is node or (holder.up is node and holder.length < 50)


def _are_comments(survey: Survey, setting: Setting, start: Node, posts: list[Post]) -> bool:
    first = posts[0].node
    if not setting.article_before(posts[0]) or are_teasers(survey, posts, False):
        return False
    heading = next(filter(None, (_heading(survey, n) for n in (start, *start.elements[:1]))), None)
    if heading and re.search(r"\b0\b", heading[0]):
        return False
    texts = [" ".join(block.text for block in post.own_blocks(survey.page)) for post in posts]
    signed = all(_is_signed(survey, post.node) for post in posts)
    if not signed and all(p.node.link_length for p in posts) and not _are_sentences(texts):
        return False  # links to the latest comments elsewhere
    if _is_called_comment(first):
        return True
    above = survey.page.blocks[max(start.first_block, first.first_block - 1) : first.first_block]
    if any(block.kind == "heading" and _FORM_HEADING.search(block.text) for block in above):
        return False
    if 2 * sum(cues.has_stem(text, cues.COMMENT_STEMS) for text in texts) > len(texts):
        return False  # it is about comments
    is_personal = any(map(_PERSONAL.search, texts))
    may_be_box = len(posts) == 1 and first.name == "div"  # whose title looks like a name
    if (not signed or may_be_box) and not is_personal and _are_notices(texts):
        return False
    is_counted = bool(heading and (heading["before"] or heading["after"]))
    return is_counted or _stand_apart(setting, start, posts, signed and is_personal)


def _stand_apart(setting: Setting, start: Node, posts: list[Post], by_people: bool) -> bool:
    """A manual or a report may have a section of its own text that is headed "Comments"."""
    is_headed = any(node.name in HEADINGS for node in (start, *start.elements[:1]))
    if not is_headed or setting.is_after_article(start):
        return True
    has_code = any(post.node.source.css_first("code, pre") for post in posts[:3])
    return by_people and not has_code and not setting.article_after(posts[-1])


def _are_notices(texts: list[str]) -> bool:
    """Labels, or the site's words to its readers."""
    addressed = sum(bool(_SITE_VOICE.search(text)) for text in texts)
    return 2 * addressed > len(texts) or not _are_sentences(texts)


def _are_sentences(texts: list[str]) -> bool:
    return 2 * sum(map(cues.is_sentence, texts)) >= len(texts)
