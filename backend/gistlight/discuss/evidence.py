"""Comments as evidence: sentences whose words the commenters take up are lifted."""

from dataclasses import replace

import numpy as np

from gistlight.arrays import Bools, standardized, sums_by
from gistlight.article import Article
from gistlight.discuss.remarks import Remarks
from gistlight.rank.scores import Scores

_WEIGHT = 0.35  # in standard deviations of the scores, given many commenters
_COPIED = 0.6  # the share of a remark's pairs of words that the article has too


def with_evidence(scores: Scores, article: Article, remarks: Remarks) -> Scores:
    weights = remarks.trusted * remarks.relevance
    # One unit for each commenter, however much they wrote.
    weights /= np.maximum(sums_by(remarks.commenters, weights, len(weights)), 1)[remarks.commenters]
    counted = remarks.row_is_own & ~_repeats_article(article, remarks)
    sentences = remarks.per_comment(counted)
    row_weights = (weights / np.sqrt(np.maximum(sentences, 1)))[remarks.row_comment] * counted
    # The root and the cap leave a campaign for one sentence little to gain.
    attention = article.vectors.dot(np.sqrt(remarks.in_article_terms.combine(row_weights)))
    if not attention.any():
        return scores
    attention = np.minimum(attention, 2 * attention.mean())
    voices = weights[sentences > 0].sum()
    lift = _WEIGHT * voices / (voices + 3) * scores.values.std() * standardized(attention)
    return replace(scores, values=scores.values + lift)


def _repeats_article(article: Article, remarks: Remarks) -> Bools:
    """Readers quote what is odd or wrong as often as what matters, so quoting is no evidence."""
    terms, width = remarks.terms, article.vectors.term_count
    ours, theirs = remarks.article_terms[terms.token_term], article.terms.token_term
    pairs = np.where((ours[:-1] < 0) | (ours[1:] < 0), -1, ours[:-1] * width + ours[1:])
    copied = np.isin(pairs, theirs[:-1] * width + theirs[1:])
    shared = sums_by(terms.token_text[1:], copied, terms.text_count)
    runs = sums_by(terms.token_text[4:], _sliding_all(copied, 4), terms.text_count)
    return (shared >= _COPIED * terms.text_lengths) | (runs > 1)  # six words in a row


def _sliding_all(flags: Bools, width: int) -> Bools:
    """For each run of `width` neighbours, whether all are set."""
    sums = np.append(0, np.cumsum(flags))
    runs: Bools = sums[width:] - sums[: max(0, len(sums) - width)] == width
    return runs
