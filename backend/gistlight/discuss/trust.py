"""The guards against spam: copies, adverts and comments that are off the topic."""

from collections.abc import Sequence

import numpy as np

from gistlight.arrays import Bools, Floats
from gistlight.discuss.cues import is_advert
from gistlight.model import Comment
from gistlight.rank.vectors import Vectors

_BANDS, _HASHES_PER_BAND = 4, 6
_FEWEST_TOPIC_TERMS = 30


def trust_comments(
    comments: Sequence[Comment], vectors: Vectors, in_post: Bools, vague: Bools
) -> tuple[Bools, Floats]:
    """Whether each comment is trusted, and its relevance. `in_post` and `vague` are by term."""
    vouched = np.array([c.accepted or c.by_post_author or (c.votes or 0) > 2 for c in comments])
    adverts = np.array([is_advert(comment.text.lower()) for comment in comments]) & ~vouched
    doubted = adverts | _like(adverts, vectors, in_post) | _copies(vectors)
    trusted = (vouched | ~doubted) & (vectors.distinct_terms() > 0)
    relevance = _relevance(vectors, in_post, trusted, ~vague)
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


def _like(adverts: Bools, vectors: Vectors, in_post: Bools) -> Bools:
    """Rewordings: comments whose weight lies in terms that the adverts use and the post doesn't."""
    in_adverts = vectors.per_term(adverts[vectors.rows] * 1.0)
    telling = (in_adverts >= 0.25 * vectors.rows_with_term()) & ~in_post
    return (vectors.per_row(vectors.weights**2 * telling[vectors.terms]) > 0.4) & (
        vectors.per_row(telling[vectors.terms] * 1.0) >= 3
    )


def _relevance(vectors: Vectors, in_post: Bools, trusted: Bools, topical: Bools) -> Floats:
    """How much of a comment is about the post, against what is usual in this discussion."""
    topic = in_post & topical
    if topic.sum() < _FEWEST_TOPIC_TERMS:
        # A link or a one-line question says too little, so the comments that echo it fill it out.
        echoes = (vectors.dot(topic * 1.0) > 0) & trusted
        if echoes.sum() < max(2, 0.15 * trusted.sum()):
            return np.ones(vectors.row_count)
        uses = vectors.per_term(echoes[vectors.rows] * 1.0)
        topic |= (uses >= 2) & (uses >= 0.3 * vectors.rows_with_term()) & topical
    shares = vectors.per_row(vectors.weights**2 * topic[vectors.terms])
    usual = np.quantile(shares[trusted], 0.7) if trusted.any() else 0
    return np.clip(shares / usual, 0.02, 1) if usual > 0 else np.ones(vectors.row_count)
