"""The default method: position, title and directed centrality."""

import numpy as np

from gistlight.arrays import Floats, standardized
from gistlight.article import Article
from gistlight.text.terms import find_terms


def auto(article: Article) -> Floats:
    vectors = article.vectors
    by_term = np.argsort(vectors.terms, kind="stable")
    totals = vectors.per_term(vectors.weights)
    earlier = np.empty(len(by_term))
    earlier[by_term] = np.cumsum(vectors.weights[by_term])
    earlier -= (np.cumsum(totals) - totals)[vectors.terms] + vectors.weights
    later = totals[vectors.terms] - earlier - vectors.weights
    title = find_terms([article.document.title or ""], article.language)
    in_title = article.terms.numbers_in(title) >= 0
    scores: Floats = (
        0.5 * standardized(vectors.per_row(vectors.weights * (later - 0.3 * earlier)))
        + 0.3 * standardized(vectors.dot(totals))
        + 0.4 * standardized(vectors.dot(in_title * vectors.idf()))
        - 0.8 * np.log1p(np.arange(vectors.row_count))
        - 0.7 * np.abs(np.log(np.maximum(article.terms.text_lengths, 1)) - 3.1)
    )
    return scores
