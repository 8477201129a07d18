"""From scores to a summary: its length, and an order of picking without repeats."""

import math

import numpy as np

from gistlight.arrays import Floats
from gistlight.article import Article
from gistlight.model import Options


def summary_length(article: Article, scores: Floats, options: Options) -> int:
    if options.sentences is not None:
        return options.sentences
    if options.ratio is not None:
        return max(1, round(options.ratio * len(scores)))
    if options.method == "tfidf-classic":
        return max(1, int((scores > scores.mean() + 1e-12).sum()))
    words = len(article.terms.token_term)
    return min(8, max(3, round(2 + math.sqrt(words) / 12)))


def pick_order(article: Article, scores: Floats, depth: int) -> list[int]:
    first = {span.text.casefold(): row for row, span in reversed(list(enumerate(article.spans)))}
    distinct = set(first.values())
    return [row for row in np.argsort(-scores, kind="stable").tolist() if row in distinct][:depth]
