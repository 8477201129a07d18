"""Which blocks are the article, by the density of prose."""

import numpy as np
from numpy.typing import NDArray

from gistlight.read.html.page import Page


def score_blocks(page: Page) -> NDArray[np.float32]:
    """1 for the blocks, links aside, of the element that holds the most prose closely."""
    prose = np.zeros(len(page.nodes))
    for block in page.blocks:
        weight = max(0, len(block.text) - 2 * block.link_length - 25)
        node = block.node
        for share in (0.9, 1.0, 0.6, 0.3):
            prose[node.order] += share * min(weight, 600)
            if node.up is None or "comment" in node.names:
                break
            node = node.up
    scores = np.zeros(len(page.blocks), np.float32)
    for block in page.blocks_of(page.nodes[prose.argmax()]):
        scores[block.index] = block.link_length < 0.7 * len(block.text)
    return scores
