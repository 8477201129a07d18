"""Who wrote a post and how it was received, from the elements around its text."""

import re

from gistlight.read.html.blocks import TextBlock
from gistlight.read.html.comments import cues
from gistlight.read.html.comments.survey import is_profile_link
from gistlight.read.html.soup import Node

_AUTHOR_ATTRIBUTES = ("author", "data-author", "data-username", "data-comment-author")
_VOTE_ATTRIBUTES = ("score", "data-score", "data-votes", "data-comment-score")
_SURE_NAMES = frozenset({"username", "fn", "nickname", "nick", "bigusername", "pseudo"})
_NOT_NAMES = frozenset(
    [
        "avatar",
        "title",
        "rank",
        "badge",
        "date",
        "time",
        "posts",
        "count",
        "info",
        "reply",
        "action",
        "actions",
        "status",
    ]
)
_NOT_VOTES = frozenset(
    ["reputation", "rep", "user", "author", "profile", "down", "downvote", "dislike", "dislikes"]
)
_NAME = re.compile(
    r"""\W{0,3}? (?:(?:posted|submitted|written|comment)\ )? (?:(?:by|von|par|por|from)\b:?\ ?)?
    (?:/?u/|@)? (?P<name>\w.*?)
    (?P<verb>\ ?\b(?:says?|said|wrote|writes|commented|sagte?|schreibt|schrieb|meint|dit|dice)\b.*)?
    (?:\ (?:on|at|am|le)\b\ ?(?:\w*\W*\ ?\d.*)? | \ ?[|·•].*)? [\s:,–—-]*""",
    re.I | re.X,
)
_COUNT = re.compile(
    r"\W*?(?:(?:likes?|upvotes?|score|recommend\w*)\W{1,3}?)?([+−-]?\d[\d,]{0,8}(?:\.\d)?)(k?)"
    r"(?: ?(?:points?|pts|likes?|(?:up)?votes?|reactions?|kudos))?\W*",
    re.I,
)
_CONTROLS = re.compile(
    r"\W*(?:reply|quote|permalink|link|report|share|like|edit|re:.*|#?\d+)\W*", re.I
)
_LONGEST_NAME = 50
_OWN_POST = re.compile(
    r"bypostauthor|by-?post-?author|submitter|topic-owner|blog-author|is-?op\b|original-?poster"
    r"|thread-?starter|op-marker|author-?comment\b",
    re.I,
)
_ACCEPTED = re.compile(
    r"accepted-?_?answer|is-?accepted|best-?_?answer|--solution|is-?solution", re.I
)


def text_of(node: Node) -> str:
    return " ".join(node.get_text().split()) if node.length < 300 else ""


def declared_author(around: list[Node]) -> str | None:
    names = (node.attrs.get(key) for node in around[:3] for key in _AUTHOR_ATTRIBUTES)
    name = next(filter(None, names), None)
    return name[:_LONGEST_NAME] if name and name != "[deleted]" else None


def declared_votes(around: list[Node]) -> int | None:
    counts = (node.attrs.get(key) for node in around[:1] for key in _VOTE_ATTRIBUTES)
    return read_count(next(filter(None, counts), ""))


def find_author(around: list[Node], blocks: list[TextBlock]) -> str | None:
    """`around` are the post's elements that are not its text, and `blocks` all its lines."""
    if name := declared_author(around):
        return name
    ranked = sorted(
        (rank, node.order, node)
        for node in around
        if 1 < node.length < 120 and (rank := _name_rank(node))
    )
    for _, _, node in ranked[:8]:
        inner = next((n for n in around if node.holds(n) and _is_name_tag(n)), node)
        if name := clean_name(text_of(inner)) or clean_name(text_of(node)):
            return name
    return _from_lines(around, blocks)


def _name_rank(node: Node) -> int:
    """From 1 for the surest sign of a name, and 0 for none."""
    words = cues.name_words(f"{node.names} {node.attrs.get('itemprop') or ''}")
    if words & _SURE_NAMES or {"author", "name"} <= words:
        return 1
    if words & _NOT_NAMES and "author" not in words:
        return 0
    if node.name == "cite" or (node.name == "a" and is_profile_link(node)):
        return 2
    return 3 if words & cues.AUTHOR else 0


def _is_name_tag(node: Node) -> bool:
    return node.name in ("a", "b", "strong", "cite") and node.length > 1


def _from_lines(around: list[Node], blocks: list[TextBlock]) -> str | None:
    """With no telling names, the author is set off in the first line or in a dated one."""
    lines = {
        b.index: b
        for b in blocks
        if len(b.text) < 130 and (b is blocks[0] or cues.is_dated(b.text))
    }
    for node in around:
        if node.first_block in lines and _is_name_tag(node) and (name := clean_name(text_of(node))):
            return name
    for block in lines.values():
        match = _NAME.fullmatch(block.text)
        if match and match["name"] != block.text and (match["verb"] or match.start("name") > 2):
            return clean_name(block.text)
    # A name on a line of its own, over or under the date.
    for line, other in zip(blocks[:2], blocks[1::-1], strict=False):
        if len(blocks) > 2 and len(line.text) < 30 and cues.is_dated(other.text):
            return (
                None
                if line.text.endswith((".", "!", "?", ",")) and line is blocks[1]
                else clean_name(line.text)
            )
    return None


def clean_name(text: str) -> str | None:
    match = _NAME.fullmatch(text) if len(text) < 130 else None
    if match is None or len(name := match["name"]) > _LONGEST_NAME:
        return None
    return None if cues.is_dated(name) or _CONTROLS.fullmatch(name) else name


def find_votes(around: list[Node]) -> int | None:
    if (votes := declared_votes(around)) is not None:
        return votes
    profile_stop = 0
    for node in around:
        if node.order < profile_stop or not node.length:
            continue
        words = cues.name_words(f"{node.names} {node.attrs.get('itemprop') or ''}")
        if words & _NOT_VOTES and node is not around[0]:
            profile_stop = node.stop
        elif node.length < 24 and (words & cues.VOTES or node.name in ("a", "button")):
            text = text_of(node)
            told = words & cues.VOTES or any(map(str.isalpha, text))
            if told and (votes := read_count(text)) is not None:
                return votes
    return None


def read_count(text: str) -> int | None:
    """From "12", "-3 points", "1.2k" or "Like (40)"."""
    if match := _COUNT.fullmatch(text):
        number = float(match[1].replace(",", "").replace("−", "-"))
        return round(number * (1000 if match[2] else 1))
    return None


def is_marked_own(around: list[Node]) -> bool:
    """Whether the page marks the post as by the author of the article or the opening post."""
    return bool(_OWN_POST.search(" ".join(node.names for node in around)))


def is_accepted(around: list[Node]) -> bool:
    marks = (f"{node.names} {node.attrs.get('itemprop')}" for node in around[:2])
    return any(map(_ACCEPTED.search, marks))
