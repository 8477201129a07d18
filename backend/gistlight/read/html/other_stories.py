"""Prose that belongs to other articles: teasers, and the next story of an endless page."""

import re
from collections.abc import Iterator

from gistlight.arrays import Bools
from gistlight.read.html.classifier.outline import Outline, first_class
from gistlight.read.html.page import Page
from gistlight.read.html.soup import Node

_STORY_NAMES = re.compile(r"post|story|article|entry", re.I)
_SHORTEST_STORY = 150  # letters
_LONGEST_TEASER = 600
_FEWEST_TEASERS = 3
_BLOCKS_TO_HEADING = 5


def other_stories(page: Page, outline: Outline, chosen: Bools) -> Iterator[Node]:
    """Their elements. Markup has to show where the headline's own story ends."""
    if outline.headline < 0:
        return
    headline = page.blocks[outline.headline].node
    letters = outline.total(outline.text["length"] * chosen)
    story = headline.up
    while story is not None and not (_is_story(story) and letters[story.order] > _SHORTEST_STORY):
        story = story.up
    if story is None or letters[story.order] == letters[0]:
        return
    later = [page.nodes[order] for order in letters.nonzero()[0].tolist() if order >= story.stop]
    yield from (node for node in later if _is_next_story(page, node, story, headline))
    if story.name == "article":
        teasers = [node for node in later if _is_teaser(page, node)]
        yield from (n for n in teasers if outline.twins[n.order] >= _FEWEST_TEASERS)


def _is_story(node: Node) -> bool:
    return node.name == "article" or bool(_STORY_NAMES.search(first_class(node.names)))


def _is_next_story(page: Page, node: Node, story: Node, headline: Node) -> bool:
    if node.name != story.name or first_class(node.names) != first_class(story.names):
        return False
    opening = page.blocks[
        node.first_block : min(node.stop_block, node.first_block + _BLOCKS_TO_HEADING)
    ]
    titles = (headline.name, "h1", "h2") if story.name == "article" else (headline.name,)
    return any(block.node.name in titles for block in opening)


def _is_teaser(page: Page, node: Node) -> bool:
    return node.length < _LONGEST_TEASER and any(
        block.kind == "heading" and block.link_length > 0.7 * len(block.text)
        for block in page.blocks_of(node)
    )
