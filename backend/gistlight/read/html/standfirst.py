"""The introduction between a headline and the body.

Half of the labelled pages leave it out, so the classifier is in two minds about it. But it is
often the best summary of all.
"""

import re
from collections.abc import Sequence

import numpy as np

from gistlight.arrays import Bools, Floats
from gistlight.read.html.blocks import TextBlock
from gistlight.read.html.classifier.outline import Outline
from gistlight.read.html.layout import is_caption

# Chosen by cross-validation.
_LEAST_SCORE = 0.15
_LEAST_SCORE_IF_NAMED = 0.002
_NAMES = re.compile(
    r"standfirst|lead(?!er|ing)|lede|intro|dec?k\b|chapo|teaser|summary|excerpt|vorspann|abstract"
    r"|sub[-_]?(?:title|head)|description|bajada|perex|ingress",
    re.I,
)


def find_standfirst(
    blocks: Sequence[TextBlock], outline: Outline, scores: Floats, chosen: Bools
) -> list[int]:
    """Its index, if it has been left out."""
    length, start = outline.text["length"], outline.headline + 1
    body = np.flatnonzero(chosen[start:] & (length[start:] > 80))
    if outline.headline < 0 or not len(body):
        return []
    for block in blocks[start : start + body[0]]:
        at = block.index
        if 60 < length[at] < 700 and outline.text["linked"][at] < 0.3 and not is_caption(block):
            names = " ".join(node.names for node in (block.node, block.node.up) if node is not None)
            named = outline.text["described"][at] or _NAMES.search(names)
            if scores[at] > (_LEAST_SCORE_IF_NAMED if named else _LEAST_SCORE):
                return [at]
    return []
