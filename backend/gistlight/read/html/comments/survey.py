"""Where a page has prose, dates and people's names: the evidence for a thread."""

from collections import Counter
from itertools import accumulate

from gistlight.read.html.comments import cues
from gistlight.read.html.comments.names import Names
from gistlight.read.html.page import Page
from gistlight.read.html.soup import Node
from gistlight.read.html.tags import BLOCKS, HEADINGS

_PROFILE_LINKS = ("/user", "user?", "member", "profil", "/u/", "/@", "showuser", "/people/")
_LONGEST_BYLINE = 160
# So much of any line may be a label, such as "Posts: 120".
_LABEL_LENGTH = 20


class Survey:
    """With running totals: `prose[b] - prose[a]` is the prose in `page.blocks[a:b]`."""

    def __init__(self, page: Page, names: Names) -> None:
        self.page = page
        self.names = names
        self.is_dated = [cues.is_dated(block.text) for block in page.blocks]
        self.is_signed = [False] * len(page.blocks)
        self.is_aside = [False] * len(page.blocks)
        self._mark_bylines()
        self._mark_asides()
        self.repeats = Counter(block.text for block in page.blocks)
        self.weights = self._weigh_blocks()
        self.prose = list(accumulate(self.weights, initial=0))
        self.dates = list(accumulate(self.is_dated, initial=0))
        self.authors = list(accumulate(self.is_signed, initial=0))

    def prose_in(self, node: Node) -> int:
        return self.prose[node.stop_block] - self.prose[node.first_block]

    def _mark_bylines(self) -> None:
        last = len(self.page.blocks) - 1
        people = self.names.find(cues.AUTHOR_STEMS)
        times = self.names.find(("date", "time"))
        for node in self.page.nodes:
            if node.name == "a":
                if is_profile_link(node):
                    people.append(node)
            elif node.name == "cite":
                people.append(node)
            elif node.name.endswith("time"):
                times.append(node)
        for nodes, marks in ((people, self.is_signed), (times, self.is_dated)):
            for node in nodes:
                if 0 < node.length < 70 and node.stop_block - node.first_block < 3:
                    for index in range(node.first_block, min(node.stop_block, last + 1)):
                        marks[index] |= len(self.page.blocks[index].text) < _LONGEST_BYLINE

    def _mark_asides(self) -> None:
        """Text that is beside the discussion, however much it looks like part of it."""
        words = cues.SIGNATURE | cues.PINGBACK | cues.FORM
        named = self.names.find(("sig", "ping", "trackback", "respond", "commentform", "preview"))
        asides = [
            node for node in named if node.length < 3000 and words & cues.name_words(node.names)
        ]
        asides += [node for node in self.names.find(cues.PROFILE_STEMS) if node.length < 500]
        for node in asides:
            count = node.stop_block - node.first_block
            if node.name in BLOCKS:
                self.is_aside[node.first_block : node.stop_block] = [True] * count

    def _weigh_blocks(self) -> list[int]:
        weights = []
        for block, dated, aside in zip(self.page.blocks, self.is_dated, self.is_aside, strict=True):
            length = len(block.text) - block.link_length - block.link_count * 2
            if aside or length <= 0:
                weights.append(0)
            elif dated or self.repeats[block.text] > 2 or block.node.name in HEADINGS:
                weights.append(int(length > 60))
            elif self.is_signed[block.index] and length < 40:
                weights.append(0)
            else:
                weights.append(max(length - _LABEL_LENGTH, 1 + length // 5))
        return weights


def is_profile_link(node: Node) -> bool:
    address = node.attrs.get("href") or ""
    return any(part in address for part in _PROFILE_LINKS)
