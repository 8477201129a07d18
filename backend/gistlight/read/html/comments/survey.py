"""Where a page has prose, dates and people's names: the evidence for a thread."""

import re
from collections import Counter

from gistlight.read.html.comments import cues
from gistlight.read.html.comments.names import Names
from gistlight.read.html.comments.posts import running_total
from gistlight.read.html.page import Page
from gistlight.read.html.soup import Node
from gistlight.read.html.tags import BLOCKS, HEADINGS

_TIME_NAME = re.compile(r"(?<!up)(?<!li)(?<!di)date|time(?!line)", re.I)
_NOT_A_PERSON = re.compile(r"user-?_?(?:select|text|content|generated)", re.I)
_ASIDE_STEMS = ("sig", "ping", "trackback", "respond", "commentform", "preview")
_ASIDE_WORDS = cues.SIGNATURE | cues.PINGBACK | cues.FORM
_LONGEST_BYLINE = 160
# So much of any line may be a label, such as "Posts: 120".
_LABEL_LENGTH = 20


def dated_blocks(page: Page) -> list[bool]:
    return [
        block.kind not in ("quote", "code") and cues.is_dated(block.text) for block in page.blocks
    ]


class Survey:
    """With running totals: `prose[b] - prose[a]` is the prose in `page.blocks[a:b]`."""

    def __init__(self, page: Page, names: Names, is_dated: list[bool]) -> None:
        self.page = page
        self.names = names
        self.is_dated = is_dated
        self.is_signed = [False] * len(page.blocks)
        self._mark(self._people(), self.is_signed)
        self._mark(self._times(), self.is_dated)
        self.weights = self._weigh_blocks()
        for aside in self._asides():
            count = aside.stop_block - aside.first_block
            self.weights[aside.first_block : aside.stop_block] = [0] * count
        self.prose = running_total(self.weights)
        self.dates = running_total(self.is_dated)
        self.authors = running_total(self.is_signed)

    def prose_in(self, node: Node) -> int:
        return self.prose[node.stop_block] - self.prose[node.first_block]

    def _people(self) -> list[Node]:
        named = self.names.find(cues.AUTHOR_STEMS)
        people = [node for node in named if not _NOT_A_PERSON.search(cues.names_of(node))]
        links = (node for node in self.names.tagged("a") if node.length < 40)
        return [*people, *filter(cues.is_profile_link, links), *self.names.tagged("cite")]

    def _times(self) -> list[Node]:
        short = (node for node in self.names.find(("date", "time")) if 1 < node.length < 70)
        named = [
            n for n in short if _TIME_NAME.search(cues.names_of(n)) and cues.has_digit(n.get_text())
        ]
        return named + self.names.tagged("time") + self.names.tagged("relative-time")

    def _mark(self, nodes: list[Node], marks: list[bool]) -> None:
        for node in nodes:
            if 0 < node.length < 70 and node.stop_block - node.first_block < 3:
                for block in self.page.blocks_of(node):
                    marks[block.index] |= len(block.text) < _LONGEST_BYLINE

    def _asides(self) -> list[Node]:
        """Text that is beside the discussion, however much it looks like part of it."""
        named = (node for node in self.names.find(_ASIDE_STEMS) if node.length < 3000)
        asides = [node for node in named if _ASIDE_WORDS & cues.name_words(node.names)]
        asides += [node for node in self.names.find(cues.PROFILE_STEMS) if node.length < 500]
        asides += filter(_asks_for_text, self.names.tagged("form"))
        return [node for node in asides if node.name in BLOCKS]

    def _weigh_blocks(self) -> list[int]:
        blocks = self.page.blocks
        repeats = Counter([block.text for block in blocks])
        weights = []
        for block, dated, signed in zip(blocks, self.is_dated, self.is_signed, strict=True):
            length = len(block.text) - block.link_length - block.link_count * 2
            if length <= 0 or (signed and length < 40):
                weights.append(0)
            elif dated or block.node.name in HEADINGS:
                weights.append(int(length > 60))
            elif repeats[block.text] > 2:
                weights.append(1 if length < 100 else _LABEL_LENGTH)
            else:
                weights.append(length - _LABEL_LENGTH if length > 25 else 1 + length // 5)
        return weights


def _asks_for_text(form: Node) -> bool:
    """Some forums put the whole thread in a form, but a form to fill in is short."""
    return form.length < 1000 and form.source.css_first("textarea, [type=password]") is not None
