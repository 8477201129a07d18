"""The class names and ids of a whole page in one string, which is quick to search."""

from bisect import bisect_right
from itertools import accumulate

from gistlight.read.html.page import Page
from gistlight.read.html.soup import Node


class Names:
    def __init__(self, page: Page) -> None:
        self._nodes = page.nodes
        names = [node.names for node in page.nodes]
        # Lower case keeps the length of ASCII text only.
        self._text = "\n".join(names).encode("ascii", "replace").decode().lower()
        self._starts = list(accumulate([len(name) + 1 for name in names], initial=0))

    def __contains__(self, stem: str) -> bool:
        return stem in self._text

    def find(self, stems: tuple[str, ...]) -> list[Node]:
        """The elements whose class or id holds one of the stems, in document order."""
        orders = set()
        for stem in stems:
            at = self._text.find(stem)
            while at >= 0:
                order = bisect_right(self._starts, at) - 1
                orders.add(order)
                at = self._text.find(stem, self._starts[order + 1])
        return [self._nodes[order] for order in sorted(orders)]
