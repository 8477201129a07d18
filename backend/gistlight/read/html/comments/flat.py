"""Threads with no element around each comment: bylines and texts take turns as siblings."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from gistlight.read.html.comments import cues
from gistlight.read.html.comments.posts import Post, nest
from gistlight.read.html.comments.survey import Survey
from gistlight.read.html.soup import Node


def flat_posts(survey: Survey, bylines: Sequence[Node]) -> list[Post]:
    """Each byline with the siblings that it heads or signs. None, if they are not such a list."""
    if all(survey.prose_in(node) > 20 for node in bylines[:3]):
        return []
    if bylines[0].name != "dt" and bylines[0].up is not bylines[-1].up:
        return []
    lists: defaultdict[Node, list[Node]] = defaultdict(list)
    for node in bylines:
        lists[node.up or node].append(node)
    if bylines[0].name == "dt":  # replies are a list within the list
        return nest([post for up, terms in lists.items() for post in _headed(terms, up)])
    if len(lists) > 1 or len(bylines) < 2:
        return []
    gaps = (survey.prose[b.first_block] - survey.prose[a.stop_block] for a, b in pairwise(bylines))
    if sum(gap > 0 for gap in gaps) < 0.7 * (len(bylines) - 1):
        return []
    [(parent, members)] = lists.items()
    return _in_one_list(survey, parent, members)


def _in_one_list(survey: Survey, parent: Node, bylines: list[Node]) -> list[Post]:
    """The first or last comment reaches as far as its siblings look like other comments' parts."""
    marked = set(bylines)
    runs: list[list[Node]] = [[]]
    for sibling in parent.elements:
        if sibling in marked:
            runs.append([])
        else:
            runs[-1].append(sibling)
    between = {_look(node) for run in runs[1:-1] for node in run}
    before = _while_alike(runs[0][::-1], between)
    after = _while_alike(runs[-1], between)
    if _signs(survey, bylines[0], before, after):
        return _signed(bylines, before[-1])
    return _headed(bylines, parent if after == runs[-1] else [bylines[-1], *after][-1])


def _headed(bylines: list[Node], last: Node) -> list[Post]:
    ends = [(node.order, node.first_block) for node in bylines[1:]] + [(last.stop, last.stop_block)]
    return [
        Post(node, node.order, stop, node.first_block, stop_block)
        for node, (stop, stop_block) in zip(bylines, ends, strict=True)
    ]


def _signed(bylines: list[Node], first: Node) -> list[Post]:
    starts = [(first.order, first.first_block)] + [(n.stop, n.stop_block) for n in bylines[:-1]]
    return [
        Post(node, order, node.stop, first_block, node.stop_block)
        for node, (order, first_block) in zip(bylines, starts, strict=True)
    ]


def _signs(survey: Survey, byline: Node, before: list[Node], after: list[Node]) -> bool:
    """Whether the bylines follow their comments."""
    prose_before, prose_after = (sum(map(survey.prose_in, run)) for run in (before, after))
    if prose_before and prose_after:
        return cues.has_stem(byline.names, ("foot", "posted"))
    return prose_before > 0


def _while_alike(nodes: list[Node], looks: set[tuple[str, str]]) -> list[Node]:
    count = next((i for i, node in enumerate(nodes) if _look(node) not in looks), len(nodes))
    return nodes[:count]


def _look(node: Node) -> tuple[str, str]:
    return node.name, cues.without_serials(node.names).strip().partition(" ")[0]
