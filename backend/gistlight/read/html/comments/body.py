"""Which element of each post holds what its author wrote, learned from the posts together."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from gistlight.read.html.comments import cues
from gistlight.read.html.comments.posts import Post
from gistlight.read.html.comments.survey import Survey
from gistlight.read.html.soup import Node

Shape = tuple[str, str]
_BARE_HOLDERS = frozenset({"div", "td", "dd", "blockquote", "article", "section"})
_NOT_BODIES = frozenset({"a", "pre", "code", "ul", "ol", "li", "b", "strong", "em", "i"})
_TEXT_NAME = re.compile(r"body|content|text(?!-)|message|msg", re.I)
_SAMPLE = 24
_DEEPEST = 14


@dataclass(slots=True)
class _Tally:
    single: int = 0  # posts that have just one such element
    share: float = 0  # of each post's prose, summed
    depth: int = 0
    length: int = 0


@dataclass(frozen=True, slots=True)
class Template:
    body: Shape | None = None
    # Shapes that hold most of the text, whatever their names say.
    carriers: frozenset[Shape] = field(default_factory=frozenset)

    def body_of(self, nodes: list[Node]) -> Node | None:
        if self.body is None:
            return None
        tag = self.body[0]
        alike = (node for node in nodes if node.name == tag and shape(node) == self.body)
        if self.body[1].startswith(">"):  # such as a cell beside an empty one
            return max(alike, key=lambda node: node.length, default=None)
        # The first that is more than a link: a signature may follow in the same markup.
        return max(alike, key=lambda node: node.length > node.link_length, default=None)


def learn_template(survey: Survey, posts: list[Post]) -> Template:
    tallies: defaultdict[Shape, _Tally] = defaultdict(_Tally)
    sample = [post for post in posts[:_SAMPLE] if post.own(survey.prose) > 0]
    # Adverts between posts, and posts of a word or two, tell nothing.
    sample = [post for post in sample if post.own(survey.prose) > 8] or sample
    for post in sample:
        _tally(survey, post, tallies)
    count = len(sample)
    carriers = {look: tally for look, tally in tallies.items() if tally.share > 0.5 * count}
    bodies = [
        (tally.length, -tally.depth, look)
        for look, tally in carriers.items()
        if tally.single >= 0.7 * count and _may_be_body(look, tally, count)
    ]
    return Template(min(bodies)[2] if bodies else None, frozenset(carriers))


def _may_be_body(look: Shape, tally: _Tally, count: int) -> bool:
    tag, name = look
    if tag in _NOT_BODIES or cues.name_words(name) & cues.QUOTE:
        return False
    if name.startswith(">") and (tag not in _BARE_HOLDERS or (tag == "blockquote" and count < 4)):
        return False
    named = _TEXT_NAME.search(name)
    return tally.share >= (0.55 if named else 0.75) * count


def _tally(survey: Survey, post: Post, tallies: defaultdict[Shape, _Tally]) -> None:
    whole = post.own(survey.prose)
    found: defaultdict[Shape, list[Node]] = defaultdict(list)
    for node in post.own_nodes(survey.page):
        if node.length and node.depth - post.node.depth < _DEEPEST and survey.prose_in(node):
            found[shape(node)].append(node)
    for look, nodes in found.items():
        node = nodes[0]
        if any(node.holds(reply.node) for reply in post.inner[:1] + post.inner[-1:]):
            prose = whole
        else:
            prose = min(survey.prose_in(node), 2 * node.length)
        tally = tallies[look]
        tally.single += all(map(node.holds, nodes))
        tally.share += min(1, prose / whole)
        tally.depth += node.depth
        tally.length += node.length


def shape(node: Node) -> Shape:
    """What an element has in common with its like in the next post."""
    if name := _first_name(node):
        return node.name, name
    above = node.up or node
    return node.name, f">{above.name} {_first_name(above)}"


def _first_name(node: Node) -> str:
    attributes = node.attrs
    return _telling_name(
        attributes.get("class") or attributes.get("id") or attributes.get("itemprop") or ""
    )


@cues.per_name
def _telling_name(names: str) -> str:
    """Of several names, one that tells of text says the most."""
    words = cues.without_serials(names).split() or [""]
    return next(filter(_TEXT_NAME.search, words), words[0])
