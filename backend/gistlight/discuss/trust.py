"""The guards against spam: copies, adverts and comments that are off the topic."""

from collections.abc import Sequence

import numpy as np

from gistlight.arrays import Bools, Floats
from gistlight.discuss.cues import sales_signs
from gistlight.model import Comment
from gistlight.rank.vectors import Vectors

_BANDS, _HASHES_PER_BAND = 4, 6
# Set on the benchmark's discussions, against campaigns that we wrote.
_OFF_TOPIC = 0.27  # relevance
_ECHOES = 0.5  # summed cosine with scripts
_SCRIPTED = 0.35  # share of a comment's weight
_REWORDED = 0.38  # share of a comment's weight


def trust_comments(
    comments: Sequence[Comment], vectors: Vectors, topic: Floats, specificity: Floats
) -> tuple[Bools, Floats]:
    """Whether each comment is trusted, and its relevance. `topic` and `specificity` are by term."""
    vouched = np.array([c.accepted or c.by_post_author or (c.votes or 0) > 2 for c in comments])
    relevance = _relevance(vectors, topic)
    adverts = _campaigns(vectors.unit(specificity), relevance) & ~vouched
    # One sign of selling can be everyday speech, unless the comment is off the topic too.
    signs = np.array([sales_signs(comment.text.lower()) for comment in comments])
    adverts |= (signs + (relevance < _OFF_TOPIC) > 1) & ~vouched
    buried = np.array([(comment.votes or 0) < -2 for comment in comments])
    doubted = (
        adverts
        | _like(adverts, vectors, topic)
        | _copies(vectors)
        | buried
        | _strays(vectors, topic)
    )
    trusted = (vouched | ~doubted) & (vectors.distinct_terms() > 0)
    return trusted, np.where(vouched, np.maximum(relevance, 0.7), relevance)


def _copies(vectors: Vectors) -> Bools:
    """Comments with nearly the terms of an earlier one, by MinHash: no pair is compared."""
    copies = np.zeros(vectors.row_count, bool)
    rows, starts = np.unique(vectors.rows, return_index=True)
    if len(rows) < 2:
        return copies
    random = np.random.default_rng(0)
    for _ in range(_BANDS):
        hashes = random.integers(2**59, size=(_HASHES_PER_BAND, vectors.term_count))
        keys = sum(np.minimum.reduceat(each[vectors.terms], starts) for each in hashes)
        repeated = np.ones(len(rows), bool)
        repeated[np.unique(keys, return_index=True)[1]] = False
        copies[rows[repeated]] = True
    return copies


def _campaigns(vectors: Vectors, relevance: Floats) -> Bools:
    """Comments that echo a script: sentences made of shared words that off-topic comments use.

    A minority differs from a campaign in that it speaks of the post. People who talk among
    themselves echo each other too, but each has words of their own.
    """
    users = np.maximum(vectors.rows_with_term(), 1)
    foreign = vectors.per_term(relevance[vectors.rows]) / users < _OFF_TOPIC
    weights = vectors.weights * foreign[vectors.terms]
    shared = vectors.per_row(weights**2 * (users > 2)[vectors.terms])
    scripted = ((shared > _SCRIPTED) & (vectors.distinct_terms() >= 5))[vectors.rows]
    weights *= (2 * vectors.per_term(scripted * 1.0) >= users)[vectors.terms]
    scripts = weights * scripted
    echoes = vectors.per_row(weights * (vectors.per_term(scripts)[vectors.terms] - scripts))
    return (echoes > _ECHOES) & (relevance < 2 * _OFF_TOPIC)


def _strays(vectors: Vectors, topic: Floats) -> Bools:
    """Comments with no term of the post or of another comment, where most have one."""
    shared = (topic > 0) | (vectors.rows_with_term() > 1)
    alone: Bools = vectors.per_row(shared[vectors.terms] * 1.0) == 0
    return alone if alone.mean() < 0.5 else np.zeros_like(alone)


def _like(adverts: Bools, vectors: Vectors, topic: Floats) -> Bools:
    """Rewordings: comments whose weight lies in terms that the adverts use and the post doesn't."""
    in_adverts = vectors.per_term(adverts[vectors.rows] * 1.0)
    telling = ((in_adverts >= 0.3 * vectors.rows_with_term()) & (topic < 0.7))[vectors.terms]
    alike: Bools = vectors.per_row(vectors.weights**2 * telling) > _REWORDED
    return alike & (vectors.per_row(telling * 1.0) >= 3)


def _relevance(vectors: Vectors, topic: Floats) -> Floats:
    """How much of a comment is about the post, against the best quarter of this discussion."""
    sizes = vectors.distinct_terms()
    shares = vectors.per_row(topic[vectors.terms]) / (sizes + 3) ** 0.75
    best = np.sort(shares)[-max(1, int(np.count_nonzero(sizes)) // 4) :].mean()
    return np.clip(shares / best, 0.05, 1) if best > 0 else np.ones(vectors.row_count)
