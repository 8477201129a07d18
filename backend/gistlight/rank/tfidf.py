"""Sentences ranked by mean tf·idf, with each sentence as a document."""

import numpy as np

from gistlight.arrays import Floats
from gistlight.article import Article
from gistlight.rank.vectors import Vectors

_FEWEST_TERMS = 8


def classic_tfidf(article: Article) -> Floats:
    """The published recipe, kept exact. It favours short sentences of rare words."""
    counts = article.counts
    return _mean_tfidf(counts, counts.weights / counts.per_row(counts.weights)[counts.rows])


def tfidf(article: Article) -> Floats:
    """Term frequency over the whole article, and short sentences last."""
    counts = article.counts
    frequencies = counts.per_term(counts.weights) / max(counts.weights.sum(), 1)
    scores = _mean_tfidf(counts, frequencies[counts.terms])
    return np.where(counts.distinct_terms() < _FEWEST_TERMS, scores - scores.max() - 1e-9, scores)


def _mean_tfidf(counts: Vectors, entry_frequencies: Floats) -> Floats:
    idf = np.log(counts.row_count / counts.rows_with_term()[counts.terms])
    return counts.per_row(entry_frequencies * idf) / np.maximum(counts.distinct_terms(), 1)
