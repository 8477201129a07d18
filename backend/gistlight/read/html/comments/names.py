"""An index of a page's elements by tag, and by class and id: those in one string to search."""

from collections import defaultdict
from functools import cached_property
from itertools import chain

from gistlight.read.html.comments.cues import names_of
from gistlight.read.html.page import Page
from gistlight.read.html.soup import Node

_BETWEEN = "\0"  # which no parsed attribute holds
_FURTHER_NAMES = frozenset({"itemtype", "itemprop", "data-testid"})


class Names:
    def __init__(self, page: Page) -> None:
        self._nodes = page.nodes
        self.item_types: list[str] = []
        names = []
        for node in page.nodes:
            if _FURTHER_NAMES.isdisjoint(node.attrs):
                names.append(node.names)
            else:
                names.append(names_of(node))
                self.item_types.append(node.attrs.get("itemtype") or "")
        self._text = _BETWEEN.join(names).lower()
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
            order = 0
            for before in self._text.split(stem)[:-1]:
                orders.append(order := order + before.count(_BETWEEN))
        return self._found[stem]
