"""From a page's labelled text to a label and a weight for each of its blocks."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from gistlight.arrays import Floats
from gistlight.read.html.blocks import TextBlock
from gistlight.read.html.classifier.outline import Outline
from training.data import Row
from training.shingles import SHINGLE_LENGTH, shingles, tokens

_SNIPPET_WEIGHT = 0.06
_INFERRED_WEIGHT = 0.1


def label_blocks(blocks: Sequence[TextBlock], row: Row) -> tuple[Floats, Floats]:
    """How much of each block is the article's, and how much that matters; 0 where unknown."""
    words = [tokens(block.text.lower()) for block in blocks]
    sizes = np.array(list(map(len, words)), np.float32)
    if not row.get("body"):
        return _from_snippets(blocks, row, sizes)
    body = f"{row['body']}\n{row.get('comments') or ''}".lower()
    labels = _align(words, body)
    expected = len(tokens(body))
    # Where the labelled text is not on the page, the rest of the labels are suspect too.
    found = min(1.0, float(labels @ sizes) / max(expected, 1))
    weights = np.minimum((sizes + 4) / (expected + 100), 0.25) * (found**2 if found > 0.5 else 0)
    # Which of two copies is chosen matters little, since the reader keeps only one.
    wanted = {block.text for block, label in zip(blocks, labels, strict=True) if label > 0.5}
    is_copy = np.array([len(block.text) >= 60 and block.text in wanted for block in blocks])
    return labels, np.where(is_copy & (labels < 0.5), weights / 5, weights).astype(np.float32)


def doubt_omissions(outline: Outline, labels: Floats, weights: Floats) -> Floats:
    """Some labelled texts stop early or skip much. What they leave out is then no lesson."""
    length, path = outline.text["length"], outline.paths[1]
    like_wanted = np.bincount(path, labels * length)[path] > 200
    omitted = like_wanted & (labels < 0.5) & (outline.text["linked"] < 0.3)
    if length @ omitted <= max(0.1 * float(length @ labels), 800):
        return weights
    first, last = np.flatnonzero(like_wanted)[[0, -1]]
    within = (np.arange(len(path)) >= first) & (np.arange(len(path)) <= last)
    return np.where(within & (labels < 0.5), 0, weights)


def doubt_page(labels: Floats, weights: Floats, scores: Floats) -> Floats:
    """Drafted labels that the first pass finds far off are more often wrong than hard."""
    error = float(weights @ abs(labels - scores)) / (float(weights @ labels) + 1e-6)
    return weights / (1 + (error / 0.4) ** 2)


def _align(words: list[list[str]], body: str) -> Floats:
    """Blocks claim the body's shingles, so that of two copies only the better placed one counts."""
    unclaimed = Counter(shingles(tokens(body)))
    lines = Counter(tuple(tokens(line)) for line in body.splitlines())
    stream = [word for block in words for word in block]
    matches = np.array([shingle in unclaimed for shingle in shingles(stream)] + [False] * 4)
    ends = np.cumsum(list(map(len, words)))
    joins = np.array([matches[max(end - SHINGLE_LENGTH + 1, 0) : end].any() for end in ends])
    joined = joins.astype(int) + np.concatenate(([0], joins[:-1]))
    nearby = [
        matches[max(end - len(w) - 40, 0) : end + 40].mean()
        for end, w in zip(ends, words, strict=True)
    ]
    labels = np.zeros(len(words), np.float32)
    for index in np.argsort(-(joined + np.array(nearby)), kind="stable"):
        block = tuple(words[index])
        if len(block) >= SHINGLE_LENGTH:
            own = Counter(shingles(words[index]))
            claimed = own & unclaimed
            unclaimed.subtract(claimed)
            labels[index] = claimed.total() / own.total()
        elif block:
            start = ends[index] - len(block)
            covered = matches[max(ends[index] - SHINGLE_LENGTH, 0) : start + 1].any()
            labels[index] = covered or (lines[block] > 0 and nearby[index] > 0.3)
            lines[block] -= 1
    return np.clip((labels - 0.2) / 0.6, 0, 1)


def _from_snippets(blocks: Sequence[TextBlock], row: Row, sizes: Floats) -> tuple[Floats, Floats]:
    """A few blocks are known. Their like between them are the article, and far ones are not."""
    labels, weights = np.zeros((2, len(blocks)), np.float32)
    wanted, unwanted = (_find(blocks, row.get(key) or []) for key in ("with", "without"))
    sure = [blocks[found[0]] for found in wanted if len(found) == 1]
    if len(sure) >= 2:
        first, last = min(b.index for b in sure), max(b.index for b in sure)
        families = {(block.node.up, block.node.name) for block in sure}
        for block in blocks[first : last + 1]:
            labels[block.index] = (block.node.up, block.node.name) in families
        around = sure[0].node
        while around.up and (around.first_block > first or around.stop_block <= last):
            around = around.up
        outside = np.ones(len(blocks), bool)
        outside[max(min(around.first_block, first - 8), 0) : max(around.stop_block, last + 12)] = (
            False
        )
        size = labels @ sizes + 300
        weights = np.minimum((sizes + 4) / size, 0.1) * (labels + outside) * 3 * _INFERRED_WEIGHT
    for found in unwanted:
        labels[found], weights[found] = 0, _SNIPPET_WEIGHT / len(found)
    for block in sure:
        labels[block.index], weights[block.index] = 1, _SNIPPET_WEIGHT
    return labels, weights.astype(np.float32)


def _find(blocks: Sequence[TextBlock], snippets: list[str]) -> list[list[int]]:
    folded = (" ".join(snippet.split()) for snippet in snippets)
    found = ([block.index for block in blocks if snippet in block.text] for snippet in folded)
    return [indexes for indexes in found if indexes]
