"""A page as arrays, with the sums over its tree that features are made of."""

from dataclasses import dataclass
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from gistlight.read.html.classifier.grams import Floats, Grams, Indexes, hash_grams
from gistlight.read.html.classifier.wording import find_headline, measure_text, text_sample
from gistlight.read.html.page import Page
from gistlight.read.html.soup import Node

LEVELS = 4
TAGS = (  # noqa: SIM905
    "p h2 h3 h4 h5 h6 h1 pre blockquote td th li dd dt ul ol table div section article main body"
    " span a strong b em i time button label small cite figure figcaption header footer aside nav"
    " form noscript"
).split()
_TAG_CODES = {name: code for code, name in enumerate(TAGS)}
_LONGEST_NAMES = 120
_NODE_NUMBERS = attrgetter("depth", "first_block", "stop_block")


@dataclass(frozen=True, slots=True)
class Outline:
    # By element.
    parent: Indexes  # the body is its own
    depth: Indexes
    first: Indexes  # its blocks are first:stop
    stop: Indexes
    tag: Indexes  # an index into TAGS
    hidden: NDArray[np.bool_]
    twins: Indexes  # how many children of its parent have its tag and first class
    names: Grams
    # By block.
    holder: Indexes  # its block-level element
    inner: Indexes  # the innermost element that holds all of it
    boxes: Indexes  # by level: the ever larger elements around it that each add more blocks
    paths: tuple[Indexes, Indexes]  # blocks share a number if their ancestors' tags, classes agree
    text: dict[str, Floats]
    words: Grams
    headline: int  # the block that repeats the page's title, or -1

    def total(self, by_block: Floats) -> Floats:
        """For each element, the sum over its blocks."""
        running = running_total(by_block)
        return running[self.stop] - running[self.first]

    def highest_above(self, by_node: Floats) -> Floats:
        """For each element, each column's greatest value in it or an ancestor."""
        ancestor = self.parent
        for _ in range(int(self.depth.max()).bit_length()):
            by_node = np.maximum(by_node, by_node.take(ancestor, axis=0))
            ancestor = ancestor[ancestor]
        return by_node

    def around(self, first: int, stop: int) -> NDArray[np.bool_]:
        """Which elements hold all of these blocks."""
        return (self.first <= first) & (self.stop >= stop)

    def meeting(self, first: int, stop: int) -> Indexes:
        """For each block, the innermost element that holds both it and these blocks."""
        line = np.flatnonzero(self.around(first, stop))
        blocks = np.arange(len(self.holder))
        begun = self.first[line].searchsorted(blocks, "right")
        unfinished = (-self.stop[line]).searchsorted(-blocks, "left")
        return line.take(np.minimum(begun, unfinished) - 1)


def running_total(by_block: Floats) -> Floats:
    """Item i is the sum of the first i values."""
    running = np.zeros(len(by_block) + 1)
    by_block.cumsum(out=running[1:], dtype=np.float64)
    return running.astype(np.float32)


def outline_page(page: Page) -> Outline:
    nodes, blocks = page.nodes, page.blocks
    depth, first, stop = np.array(list(map(_NODE_NUMBERS, nodes)), np.intp).T.copy()
    parent, box, shape, tag_path, class_path = _trace(nodes)
    holder = np.array([block.node.order for block in blocks])
    own = np.where(stop - first > 1, np.arange(len(nodes)), box)
    boxes = [own[holder]]
    for _ in range(LEVELS - 1):
        boxes.append(box[boxes[-1]])
    return Outline(
        parent=parent,
        depth=depth,
        first=first,
        stop=stop,
        tag=np.array([_TAG_CODES.get(node.name, len(TAGS)) for node in nodes]),
        hidden=np.array(list(map(_is_hidden, nodes))),
        twins=np.bincount(shape)[shape],
        names=hash_grams(list(map(_describe, nodes)), 4),
        holder=holder,
        inner=np.array(
            [(b.first if 2 * b.first.length > len(b.text) else b.node).order for b in blocks]
        ),
        boxes=np.array(boxes),
        paths=(tag_path[holder], class_path[holder]),
        text=measure_text(blocks),
        words=hash_grams([text_sample(block.text) for block in blocks], 5),
        headline=find_headline(page),
    )


def _trace(nodes: list[Node]) -> Indexes:
    """Rows by element: parent, nearest ancestor with more blocks, shape, tag path, class path."""
    rows = [(0, 0, 0, 0, 0)]
    shapes: dict[tuple[int, str, str], int] = {}
    tag_paths: dict[tuple[int, str], int] = {}
    class_paths: dict[tuple[int, str, str], int] = {}
    for node in nodes[1:]:
        up = node.up
        assert up is not None
        parent, name, order = up.order, node.name, node.order
        _, box, _, tag_path, class_path = rows[parent]
        if up.stop_block - up.first_block > node.stop_block - node.first_block:
            box = parent
        style = node.names.partition(" ")[0].rstrip("0123456789")
        rows.append(
            (
                parent,
                box,
                shapes.setdefault((parent, name, style), order),
                tag_paths.setdefault((tag_path, name), order),
                class_paths.setdefault((class_path, name, style), order),
            )
        )
    return np.array(rows, np.intp).T.copy()


def _describe(node: Node) -> str:
    description = f"<{node.name}> {node.names[:_LONGEST_NAMES]}"
    attrs = node.attrs
    if "role" in attrs or "itemprop" in attrs:
        description += f" {attrs.get('role') or ''} {attrs.get('itemprop') or ''}"[:_LONGEST_NAMES]
    return description


def _is_hidden(node: Node) -> bool:
    attrs = node.attrs
    if not attrs:
        return False
    if "style" in attrs and "display:none" in (attrs["style"] or "").replace(" ", ""):
        return True
    return "hidden" in attrs or attrs.get("aria-hidden") == "true"
