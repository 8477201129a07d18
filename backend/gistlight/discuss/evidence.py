"""Comments as evidence: sentences whose words the commenters take up are lifted."""

from dataclasses import replace

import numpy as np

from gistlight.arrays import standardized, sums_by
from gistlight.article import Article
from gistlight.discuss.remarks import Remarks
from gistlight.rank.scores import Scores

_WEIGHT = 0.55  # in standard deviations of the scores, given many commenters


def with_evidence(scores: Scores, article: Article, remarks: Remarks) -> Scores:
    weights = remarks.trusted * remarks.relevance
    # One unit for each commenter, however much they wrote.
    weights /= np.maximum(sums_by(remarks.commenters, weights, len(weights)), 1)[remarks.commenters]
    # Readers quote what is odd or wrong as often as what matters, so quoting is no evidence.
    counted = remarks.row_is_own & ~remarks.row_repeats_post
    sentences = remarks.per_comment(counted)
    row_weights = (weights / np.sqrt(np.maximum(sentences, 1)))[remarks.row_comment] * counted
    # The root and the cap leave a campaign for one sentence little to gain.
    attention = article.vectors.dot(np.sqrt(remarks.in_article_terms.combine(row_weights)))
    if not attention.any():
        return scores
    attention = np.minimum(attention, 2 * attention.mean())
    voices = weights[sentences > 0].sum()
    lift = _WEIGHT * voices / (voices + 3) * scores.values.std() * standardized(attention)
    # The first pick stays the post's own: comments made one-sentence summaries no better.
    return replace(scores, later_bonus=scores.later_bonus + lift)
