"""TextRank (Mihalcea and Tarau, 2004) over cosine similarity."""

from collections.abc import Callable

import numpy as np

from gistlight.arrays import Floats
from gistlight.article import Article


def textrank(article: Article) -> Floats:
    vectors = article.vectors
    self_similarity = vectors.per_row(vectors.weights**2)
    return pagerank(
        lambda mass: vectors.dot(vectors.combine(mass)) - self_similarity * mass,
        restart=np.ones(vectors.row_count),
        damping=0.85,
    )


def pagerank(
    spread: Callable[[Floats], Floats], restart: Floats, damping: float, tolerance: float = 1e-8
) -> Floats:
    """`spread` multiplies a vector by the graph's symmetric matrix of edge weights."""
    restart = restart / restart.sum()
    degrees = spread(np.ones(len(restart)))
    linked = degrees > 1e-9
    shares = np.divide(1, degrees, out=np.zeros(len(restart)), where=linked)
    ranks: Floats = restart
    for _ in range(200):
        previous = ranks
        stranded = ranks[~linked].sum()
        ranks = damping * spread(ranks * shares) + (damping * stranded + 1 - damping) * restart
        if np.abs(ranks - previous).sum() < tolerance:
            break
    return ranks
