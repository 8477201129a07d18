"""Who wrote a post, from the elements around its text."""

import re

from gistlight.read.html.blocks import TextBlock
from gistlight.read.html.comments import cues
from gistlight.read.html.soup import Node

_ATTRIBUTES = ("author", "data-author", "data-username")
_NAME = re.compile(
    r"""\W{0,3}? (?:\d{1,4}\.\ |(?:comment\ )?\#\d+\b\W*|https?://\S+[ ]
               |.{0,30}\d:\d\d(?:\ ?[ap]m)?\ [—–-]\ )?
    (?P<before>(?:(?:posted|submitted|written|comment|geschrieben|écrit|publié)\ )?
               (?:by|von|par|por|from)\b:?\ ?)?
    (?:/?u/|@)? (?P<name>\w.*?)
    (?:\ (?:says?|said|wrote|writes|commented|sagte?|schreibt|schrieb|meint|a?\ ?dit|dice)\b.*
      |\ (?:on|at|am|le)\b\ ?(?:\w*\W*\d.*)? | \ ?[|·•]\ ?(?:.*\d.*)?
      |\ \(\d+\) | ,?\ (?:\d{1,4}[./年-]\d|(?:\d\d?\ )?MONTH\.?,?\ \d).*)? [\s:,–—-]*""".replace(
        "MONTH", cues.MONTH
    ),
    re.I | re.X,
)
_NOT_A_NAME = re.compile(
    r"\W*(?:reply|antworten|répondre|quote|permalink|link|report|share|like|edit|deleted|posted"
    r"|published|written|submitted|by|on|re:.*|\d+|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri"
    r"|sat(?:ur)?|sun)day.*|today|yesterday|registered|joined"
    r"|(?:view )?(?:public )?profile|tue|wed|thu|fri|sat|website|(?:\d+ )?erstellt.*)\W*",
    re.I,
)
_OWN_POST = re.compile(
    r"by-?post-?author|submitter|topic-owner|blog-author|\bis-?op\b|original-?poster|op-author"
    r"|thread-?starter|\bauthor-?comment\b",
    re.I,
)
_ANYONE = re.compile(r"anonym\w*|guest|gast|unknown|(?:former|deleted) \w+|\[deleted\]", re.I)
_BYLINE_START = re.compile(r"\W*(?:(?:posted|submitted|written|comment) (?:by|on)|by)\b", re.I)
_BYLINE_WORD = re.compile(
    r"(?:on|at|by|[ap]\.?m|ago|says?|said|wrote|writes|(?:minute|hour|day|week|month|year)s?)\W*"
)
_REPORTED = re.compile(r" (?:says?|said|wrote|writes) (?!on\b|in\b|to\b)\w")
_AFTER_NAME = re.compile(r"(?: (?:says|said|wrote|writes))?(?: ?:| [–—-]) (?=\S)")
_NAME_TAGS = frozenset({"b", "strong", "cite", "a", "span", "h3", "h4", "h5", "h6"})
_LONGEST_NAME = 50
_LONGEST_LINE = 130


_marks_own = cues.per_name(lambda names: bool(_OWN_POST.search(names)))


def text_of(node: Node) -> str:
    return " ".join(node.get_text().split()) if node.length < 400 else ""


def declared_author(around: list[Node]) -> str | None:
    names = (node.attrs.get(key) for node in around[:3] for key in _ATTRIBUTES)
    name = next(filter(None, names), None)
    return name[:_LONGEST_NAME] if name and name != "[deleted]" else None


def find_author(around: list[Node], blocks: list[TextBlock]) -> str | None:
    """`around` are the post's elements that are not its text, and `blocks` all its lines."""
    if name := declared_author(around):
        return name
    short = (at for at, node in enumerate(around) if 1 < node.length < _LONGEST_LINE)
    ranked = sorted((rank, at) for at in short if (rank := _name_rank(around[at])))
    for _, at in ranked[:8]:
        node = around[at]
        within = around[at : at + node.stop - node.order]
        inner = next(filter(_is_set_off, within), node)
        if inner is node and len(node.elements) > 1 and node.contents[0] is node.elements[0]:
            inner = node.elements[0]  # the name, then a badge
        if name := _clean_name(text_of(inner)) or _clean_name(text_of(node)):
            return name
    return _from_lines(around, blocks)


def _name_rank(node: Node) -> int:
    """From 1 for the surest sign of a name, and 0 for none."""
    words = cues.words_of(node)
    if not words.isdisjoint(cues.NAME) or ("author" in words and "name" in words):
        return 1
    if not words.isdisjoint(cues.NOT_NAME) and "author" not in words:
        return 0
    if node.name == "cite" or (node.name == "a" and cues.is_profile_link(node)):
        return 2
    return 0 if words.isdisjoint(cues.AUTHOR) else 3


def _is_set_off(node: Node) -> bool:
    return node.name in ("a", "b", "strong", "cite") and node.length > 1


def _from_lines(around: list[Node], blocks: list[TextBlock]) -> str | None:
    """With no telling names, the author is set off in a dated line or in the first."""
    ends = blocks if len(blocks) < 16 else blocks[:10] + blocks[-6:]
    dated = [block for block in ends if cues.is_dated(block.text)][:2]
    outside = set(around)
    for line in dated + blocks[:1]:
        if len(line.text) > _LONGEST_LINE or line.first not in outside:
            continue
        if len(blocks) == 1 or _is_prose(line, line in dated):
            continue
        marked = [n for n in around if n.first_block == line.index and _is_set_off(n)]
        marked += [line.first] if line.first is not line.node and line in dated else []
        for node in marked:
            if name := _clean_name(text_of(node)):
                return name
        match = _NAME.fullmatch(line.text)
        if match and len(match["name"]) < len(line.text) - 3 and (name := _clean_name(line.text)):
            return name
    # A name on a line of its own, over or under the date.
    if len(blocks) > 2 and dated and dated[0] in blocks[:2]:
        text = blocks[dated[0] is blocks[0]].text
        is_remark = text[-1] in "!?," and not text.endswith((" said,", " says,", " wrote,"))
        return _clean_name(text) if len(text) < 30 and not is_remark else None
    return None


def _is_prose(line: TextBlock, is_dated: bool) -> bool:
    """Whether a line is the writer's own, though it may hold "says", a date or a link."""
    if _BYLINE_START.match(line.text) or line.link_length > 0.8 * len(line.text):
        return False
    words = [word for word in line.text.split() if word.islower() and word[0].isalpha()]
    count = sum(not _BYLINE_WORD.fullmatch(word) for word in words)
    if cues.is_sentence(line.text):
        return count > 0 or not is_dated
    return not is_dated and (count > 2 or bool(_REPORTED.search(line.text)))


def leading_name(blocks: list[TextBlock]) -> str | None:
    """What may be a name, set off at the very start: on its own line, or before a colon."""
    if not blocks or blocks[0].first.name not in _NAME_TAGS or blocks[0].first.length > 40:
        return None
    line, shown = blocks[0].text, text_of(blocks[0].first)
    name = _clean_name(shown)
    if not name or len(name.split()) > 4 or not line.startswith(name) or name[-1] in "!?":
        return None
    if line.rstrip(":") == shown.rstrip(":"):
        return name if len(blocks) > 1 else None
    return (
        name if without_name(line, name) != line or cues.is_dated(line[len(name) :][:25]) else None
    )


def without_name(text: str, name: str) -> str:
    """For a text that shares its line with its author's name."""
    match = _AFTER_NAME.match(text, len(name)) if text.startswith(name) else None
    return text[match.end() :] if match else text


def _clean_name(text: str) -> str | None:
    match = _NAME.fullmatch(text) if len(text) <= _LONGEST_LINE else None
    if (
        match is None
        or len(name := match["name"].rstrip(" –—,").removesuffix(" -")) > _LONGEST_NAME
    ):
        return None
    return None if cues.is_dated(name) or _NOT_A_NAME.fullmatch(name) else name


def is_same_person(one: str | None, other: str | None) -> bool:
    if one is None or other is None or _ANYONE.fullmatch(one):
        return False
    return one.casefold() == other.casefold()


def is_marked_own(around: list[Node]) -> bool:
    """Whether the page marks the post as by the author of the article or the opening post."""
    return any(_marks_own(node.attrs.get("class") or "") for node in around if node.names)
