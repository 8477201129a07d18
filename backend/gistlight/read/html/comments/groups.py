"""Sets of elements that look alike and hold a byline: each might be a page's comments."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import compress

from gistlight.read.html.comments import cues
from gistlight.read.html.comments.survey import Survey
from gistlight.read.html.soup import Node

_NEVER_POSTS = frozenset({"a", "b", "strong", "em", "i", "time", "cite", "main", "nav", "body"})
_MOST_NAMES = 8


def find_groups(survey: Survey) -> list[tuple[Node, ...]]:
    """Each in document order."""
    alike: defaultdict[tuple[str, str], list[Node]] = defaultdict(list)
    for node in _around_bylines(survey):
        for name in _names(node):
            alike[node.name, name].append(node)
    groups = dict.fromkeys(map(tuple, alike.values()))
    for group in list(groups):
        if len(group) > 2:
            groups[_in_fullest_list(group)] = None
    return list(groups)


def _around_bylines(survey: Survey) -> list[Node]:
    page = survey.page
    starts = [block.first for block in compress(page.blocks, survey.is_dated)]
    starts += [block.first for block in compress(page.blocks, survey.is_signed)]
    starts += survey.names.find(cues.REPLY_STEMS)
    orders: set[int] = set()
    for start in starts:
        node: Node | None = start
        while node is not None and node.order not in orders:
            orders.add(node.order)
            node = node.up
    nodes = (page.nodes[order] for order in sorted(orders))
    return [node for node in nodes if node.length and node.name not in _NEVER_POSTS]


def _names(node: Node) -> Iterator[str]:
    """Each name by which an element may be one of a kind. A bare one goes by its parent's."""
    if node.names:
        yield from _general_names(node.names)
    if "-" in node.name:
        yield ""
    elif node.up is not None and (not node.attrs.get("class") or node.name in ("li", "article")):
        yield f"in {node.up.name} {cues.without_serials(node.up.names)}"


@cues.per_name
def _general_names(written: str) -> tuple[str, ...]:
    names = cues.without_serials(written).split()
    return tuple(dict.fromkeys(names[:_MOST_NAMES] + names[-1:]))  # the id is last


def _in_fullest_list(group: tuple[Node, ...]) -> tuple[Node, ...]:
    """A name such as "item" or "post" is also used elsewhere on the page."""
    [(parent, count)] = Counter(node.up for node in group).most_common(1)
    if parent is None or count < 2:
        return group
    return tuple(node for node in group if parent.holds(node))
