"""How well each remark speaks for the discussion."""

import numpy as np

from gistlight.arrays import Floats
from gistlight.discuss.remarks import Remarks
from gistlight.rank.textrank import pagerank

_DAMPING = 0.75
# A shorter digest asks for brevity, so its sentences are shorter too.
_WORDS_PER_PLACE, _MOST_IDEAL_WORDS = 4, 24


def remark_scores(remarks: Remarks, digest_length: int) -> Floats:
    """PageRank with edges only between different comments. 0 marks what may not be shown."""
    vectors, comment_of = remarks.vectors, remarks.row_comment
    standing = (remarks.trusted * np.sqrt(remarks.relevance))[comment_of] * remarks.row_is_own
    standing *= (remarks.counts.distinct_terms() > 0) & (remarks.terms.text_lengths >= 3)
    standing *= ~remarks.row_repeats_post
    if not standing.any():
        return np.zeros(len(standing))
    slots = comment_of[vectors.rows] * vectors.term_count + vectors.terms
    slot = np.unique(slots, return_inverse=True)[1]  # one for each term of each comment
    weights = vectors.weights * standing[vectors.rows]

    def spread(mass: Floats) -> Floats:
        sent = weights * mass[vectors.rows]
        from_others = vectors.per_term(sent)[vectors.terms] - np.bincount(slot, sent)[slot]
        return vectors.per_row(weights * from_others)

    approval = _approval(remarks)[comment_of]
    restart = standing * approval / (1 + np.maximum(remarks.row_place, 0)) ** 0.35
    ranks = pagerank(spread, restart, _DAMPING, tolerance=1e-4)
    words = np.maximum(remarks.terms.text_lengths, 1)
    ideal = np.clip(_WORDS_PER_PLACE * digest_length, 8, _MOST_IDEAL_WORDS)
    fit = np.minimum(words / ideal, 1) * np.minimum(2.2 * ideal / words, 1)
    fit *= np.array([0.6 if row.text[-1] in "?？" else 1 for row in remarks.rows])
    scores: Floats = ranks * fit * np.sqrt(approval) * (standing > 0)
    return scores


def _approval(remarks: Remarks) -> Floats:
    """Votes count by their logarithm, so that one popular comment cannot own the digest."""
    votes = np.array([comment.votes or 0 for comment in remarks.comments], float)
    accepted = np.array([comment.accepted for comment in remarks.comments])
    approval = np.where(votes < 0, 0.3, 1 + 0.4 * np.log1p(np.abs(votes)))
    return np.where(accepted, 2 * approval.max(), approval)
