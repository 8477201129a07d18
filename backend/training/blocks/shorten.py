"""Make a short post out of a long one.

Most labelled articles are long, which would teach the classifier that the most prose wins. A short
post has less of it than its comments or its sidebar.
"""

import numpy as np

from gistlight.arrays import Floats
from gistlight.read.html.page import Page, parse_page


def shorten(
    page: Page, labels: Floats, weights: Floats, letters: int
) -> tuple[Page, Floats, Floats]:
    """The page with its article cut after about so many letters. This spoils the page given."""
    sizes = np.array([len(block.text) for block in page.blocks])
    wanted = labels > 0.5
    cut = int(np.searchsorted((sizes * wanted).cumsum(), letters)) + 1
    end = int(np.flatnonzero(wanted)[-1]) + 1
    for node in reversed(page.nodes[1:]):
        if cut <= node.first_block < node.stop_block <= end:
            node.source.decompose(recursive=False)
    short = parse_page(page.tree.html or "", page.url)

    known = {b.text: (labels[b.index], weights[b.index] > 0) for b in reversed(page.blocks)}
    found = np.array([known.get(b.text, (0, False)) for b in short.blocks], np.float32)
    new_labels, is_known = found.reshape(-1, 2).T
    sizes = np.array([len(block.text) + 25 for block in short.blocks])
    new_weights = is_known * np.minimum(sizes / (new_labels @ sizes + 600), 0.25)
    # Hundreds of comments make one mistake, not hundreds.
    new_weights /= np.where(new_labels > 0.5, 1, max(1, (1 - new_labels) @ new_weights / 4))
    return short, new_labels, new_weights.astype(np.float32)
