"""From the classifier's scores to the blocks of the article."""

from collections.abc import Sequence

import numpy as np

from gistlight.read.html.blocks import TextBlock
from gistlight.read.html.classifier.grams import Floats

THRESHOLD = 0.45
# If no block scores this much, the bar is lowered to suit: a page's best text is still its text.
_SURE = 0.8
_SHORTEST_REPEAT = 60  # shorter lines, such as "Pros" and "Cons", repeat on purpose


def choose_article(blocks: Sequence[TextBlock], scores: Floats) -> list[TextBlock]:
    """A paragraph that the page holds twice, for two screen sizes say, is chosen once."""
    bar = THRESHOLD * min(1.0, float(scores.max()) / _SURE)
    chosen = []
    seen: set[str] = set()
    for index in np.flatnonzero(scores > bar).tolist():
        block = blocks[index]
        if len(block.text) >= _SHORTEST_REPEAT and block.kind not in ("code", "table"):
            if block.text in seen:
                continue
            seen.add(block.text)
        chosen.append(block)
    return chosen
