"""A page as arrays, with the sums over its tree that features are made of."""

from dataclasses import dataclass
from itertools import chain
from operator import attrgetter

import numpy as np

from gistlight.arrays import Bools, Floats, Ints
from gistlight.read.html.classifier.grams import Grams, hash_grams
from gistlight.read.html.classifier.wording import measure_text, text_sample
from gistlight.read.html.page import Page
from gistlight.read.html.soup import Node, is_hidden

LEVELS = 4
NAME_GRAM, WORD_GRAM = 4, 5  # characters in a run
TAGS = (  # noqa: SIM905
    "p h2 h3 h4 h5 h6 h1 pre blockquote td th li dd dt ul ol table div section article main body"
    " span a strong b em i time button label small cite figure figcaption header footer aside nav"
    " form noscript"
).split()
_TAG_CODES = {name: code for code, name in enumerate(TAGS)}
_LONGEST_NAMES = 120
_ZERO = np.zeros(1)
_NODE_NUMBERS = attrgetter("depth", "first_block", "stop_block", "stop")
_TELLING_ATTRIBUTES = frozenset({"role", "itemprop", "style", "hidden", "aria-hidden"})

Look = tuple[str, str, str, bool]  # an element's tag, its class and id, its role, if it is hidden


@dataclass(frozen=True, slots=True)
class Outline:
    # By element.
    parent: Ints  # the body is its own
    depth: Ints
    first: Ints  # its blocks are first:stop
    stop: Ints
    tag: Ints  # an index into TAGS
    hidden: Bools
    twins: Ints  # how many children of its parent have its tag and first class
    look: Ints  # an index into names
    names: Grams  # by look
    # By block.
    holder: Ints  # its block-level element
    inner: Ints  # the innermost element that holds all of it
    boxes: Ints  # by level: the ever larger elements around it that each add more blocks
    paths: tuple[Ints, Ints]  # blocks share a number if their ancestors' tags, classes agree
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

    def around(self, first: int, stop: int) -> Bools:
        """Which elements hold all of these blocks."""
        return (self.first <= first) & (self.stop >= stop)

    def meeting(self, first: int, stop: int) -> Ints:
        """For each block, the innermost element that holds both it and these blocks."""
        [line] = self.around(first, stop).nonzero()
        blocks = np.arange(len(self.holder))
        begun = self.first[line].searchsorted(blocks, "right")
        unfinished = (-self.stop[line]).searchsorted(-blocks, "left")
        return line.take(np.minimum(begun, unfinished) - 1)


def running_total(by_block: Floats) -> Floats:
    """Item i is the sum of the first i values."""
    return np.concatenate((_ZERO, by_block)).cumsum().astype(np.float32)


def outline_page(page: Page, headline: Node | None) -> Outline:
    nodes, blocks = page.nodes, page.blocks
    numbers = np.fromiter(chain.from_iterable(map(_NODE_NUMBERS, nodes)), np.intp, 4 * len(nodes))
    depth, first, stop, end = numbers.reshape(-1, 4).T.copy()
    parent = _parents(depth)
    looks, look = _distinct_looks(nodes)
    kinds = [(name, first_class(names)) for name, names, _, _ in looks]
    tag = np.array([_TAG_CODES.get(name, len(TAGS)) for name, _ in kinds])[look]
    # The keys are only ever compared, so it does no harm that hashes differ from run to run.
    tag_key = np.array([hash(name) for name, _ in kinds])[look]
    class_key = np.fromiter(map(hash, kinds), np.intp, len(kinds))[look]
    shape = _group(class_key + parent)
    holder = np.array([block.node.order for block in blocks])
    if headline is None:
        headline = next((block.node for block in blocks if block.node.name == "h1"), None)
    return Outline(
        parent=parent,
        depth=depth,
        first=first,
        stop=stop,
        tag=tag,
        look=look,
        hidden=np.array([hidden for _, _, _, hidden in looks])[look],
        twins=np.bincount(shape)[shape],
        names=hash_grams(
            [f"<{n}> {names[:_LONGEST_NAMES]}{role}" for n, names, role, _ in looks], NAME_GRAM
        ),
        holder=holder,
        inner=np.array(
            [(b.first if 2 * b.first.length > len(b.text) else b.node).order for b in blocks]
        ),
        boxes=_boxes(parent, stop - first, holder, depth),
        paths=(_paths(tag_key, depth, end, holder), _paths(class_key, depth, end, holder)),
        text=measure_text(page),
        words=hash_grams([text_sample(block.text) for block in blocks], WORD_GRAM),
        headline=-1 if headline is None else min(headline.first_block, len(blocks) - 1),
    )


def _parents(depth: Ints) -> Ints:
    """An element's parent is the last one before it that is a level higher."""
    count = len(depth)
    places = depth * count + np.arange(count)
    in_levels = np.sort(places)
    parent: Ints = in_levels[in_levels.searchsorted(places - count) - 1] % count
    parent[0] = 0
    return parent


def _distinct_looks(nodes: list[Node]) -> tuple[list[Look], Ints]:
    """Each look once, since most elements share theirs, and which one each element has."""
    looks: dict[Look, int] = {}
    chosen = []
    for node in nodes:
        role, hidden, attrs = "", False, node.attrs
        if not _TELLING_ATTRIBUTES.isdisjoint(attrs):
            if "role" in attrs or "itemprop" in attrs:
                role = f" {attrs.get('role') or ''} {attrs.get('itemprop') or ''}"[:_LONGEST_NAMES]
            hidden = is_hidden(attrs) or attrs.get("aria-hidden") == "true"
        chosen.append(looks.setdefault((node.name, node.names, role, hidden), len(looks)))
    return list(looks), np.array(chosen)


def first_class(names: str) -> str:
    return names.partition(" ")[0].rstrip("0123456789")


def _boxes(parent: Ints, blocks: Ints, holder: Ints, depth: Ints) -> Ints:
    # The outermost of the wrappers that hold the same blocks as an element.
    wrapper = np.where(blocks[parent] == blocks, parent, np.arange(len(parent)))
    for _ in range(int(depth.max()).bit_length()):
        wrapper = wrapper[wrapper]
    larger = parent[wrapper]
    boxes = [np.where(blocks[holder] > 1, holder, larger[holder])]
    for _ in range(LEVELS - 1):
        boxes.append(larger[boxes[-1]])
    return np.array(boxes)


def _paths(key: Ints, depth: Ints, end: Ints, holder: Ints) -> Ints:
    """Blocks get the same number if the keys of their ancestors agree, level by level."""
    own = key * (2 * depth + 1) ** 3
    changes = np.zeros(len(own) + 1, np.intp)
    changes[:-1] = own
    np.subtract.at(changes, end, own)
    return _group(changes.cumsum()[holder])


def _group(keys: Ints) -> Ints:
    """Equal keys get the same small number."""
    return np.sort(keys).searchsorted(keys)
