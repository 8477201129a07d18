"""An index of a page's elements by tag, and by class and id: those in one string to search."""

from bisect import bisect_right
from collections import defaultdict
from functools import cached_property
from itertools import accumulate, chain, repeat
from operator import add, attrgetter

from gistlight.read.html.comments.cues import names_of
from gistlight.read.html.page import Page
from gistlight.read.html.soup import Node


class Names:
    def __init__(self, page: Page) -> None:
        self._nodes = page.nodes
        # This runs on every page, and map() is twice as quick as a loop that reads attributes.
        names = list(map(attrgetter("names"), page.nodes))
        self.item_types: list[str] = []
        for order, attributes in enumerate(map(attrgetter("attrs"), page.nodes)):
            if "itemtype" in attributes:
                self.item_types.append(attributes["itemtype"] or "")
            if "itemprop" in attributes or "data-testid" in attributes:
                names[order] = names_of(page.nodes[order])
        # Lower case keeps the length of ASCII text only.
        self._text = "\n".join(names).encode("ascii", "replace").decode().lower()
        self._starts = list(accumulate(map(add, map(len, names), repeat(1)), initial=0))
        self._found: dict[str, list[int]] = {}

    def __contains__(self, stem: str) -> bool:
        return stem in self._text

    def tagged(self, name: str) -> list[Node]:
        return self._by_tag.get(name, [])

    @cached_property
    def _by_tag(self) -> dict[str, list[Node]]:
        by_tag = defaultdict(list)
        for node in self._nodes:
            by_tag[node.name].append(node)
        return by_tag

    def find(self, stems: tuple[str, ...]) -> list[Node]:
        """The elements whose class or id holds one of the stems, in document order."""
        orders = set(chain.from_iterable(map(self._orders, stems)))
        return [self._nodes[order] for order in sorted(orders)]

    def _orders(self, stem: str) -> list[int]:
        if stem not in self._found:
            orders = self._found[stem] = []
            at = self._text.find(stem)
            while at >= 0:
                orders.append(bisect_right(self._starts, at) - 1)
                at = self._text.find(stem, self._starts[orders[-1] + 1])
        return self._found[stem]
