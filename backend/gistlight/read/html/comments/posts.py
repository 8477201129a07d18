"""The parts of a page that each hold one comment, and which lie within which."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from operator import attrgetter
from typing import TypeVar

from gistlight.read.html.blocks import TextBlock
from gistlight.read.html.page import Page
from gistlight.read.html.soup import Node

_Item = TypeVar("_Item")


@dataclass(slots=True, eq=False)
class Post:
    """An element or, in a flat list, a run of siblings. Its replies may lie within it."""

    node: Node
    order: int  # Page.nodes[order:stop] are its elements
    stop: int
    first_block: int  # Page.blocks[first_block:stop_block] are its text
    stop_block: int
    within: "Post | None" = None
    inner: "list[Post]" = field(default_factory=list)

    @classmethod
    def of(cls, node: Node) -> "Post":
        return cls(node, node.order, node.stop, node.first_block, node.stop_block)

    @property
    def is_run(self) -> bool:
        return (self.order, self.stop) != (self.node.order, self.node.stop)

    def own(self, totals: Sequence[int]) -> int:
        """How much of a running total over blocks falls in this post and not in its replies."""
        amount = totals[self.stop_block] - totals[self.first_block]
        for reply in self.inner:
            amount -= totals[reply.stop_block] - totals[reply.first_block]
        return amount

    def own_nodes(self, page: Page) -> list[Node]:
        holes = ((reply.order, reply.stop) for reply in self.inner)
        return _without(page.nodes, self.order, self.stop, holes)

    def own_blocks(self, page: Page) -> list[TextBlock]:
        holes = ((reply.first_block, reply.stop_block) for reply in self.inner)
        return _without(page.blocks, self.first_block, self.stop_block, holes)


def running_total(per_block: Iterable[int]) -> list[int]:
    return list(accumulate(per_block, initial=0))


def nest(unordered: Iterable[Post]) -> list[Post]:
    """The posts in document order, each linked to the one that it lies within."""
    posts = sorted(unordered, key=attrgetter("order"))
    around: list[Post] = []
    for post in posts:
        while around and around[-1].stop <= post.order:
            around.pop()
        if around:
            post.within = around[-1]
            around[-1].inner.append(post)
        around.append(post)
    return posts


def _without(
    items: list[_Item], start: int, stop: int, holes: Iterable[tuple[int, int]]
) -> list[_Item]:
    kept: list[_Item] = []
    for hole_start, hole_stop in holes:
        kept += items[start:hole_start]
        start = hole_stop
    return kept + items[start:stop]
