"""Themes: communities in a graph that links each comment to those most like it."""

from collections.abc import Iterable

import numpy as np

from gistlight.arrays import Floats, Ints
from gistlight.discuss.remarks import Remarks
from gistlight.rank.phrases import Pair, PhraseFinder
from gistlight.rank.vectors import Vectors, cosines_among
from gistlight.text.terms import is_vague

_FEWEST_COMMENTS = 15
_SAMPLE = 100  # comments in the graph; the rest join the nearest community
_NEIGHBOURS = 4
_ALIKE = 0.1  # cosine between two comments
_SAME_THEME = 0.45  # cosine between two communities
_BELONGS = 0.17  # cosine between a comment and a theme
_MOST_THEMES = 5


def group_comments(remarks: Remarks) -> list[Ints]:
    """The comments of each theme, largest first. Some comments are in none."""
    vague = is_vague(remarks.terms, remarks.language)
    vectors = remarks.comment_vectors.unit(~vague * 1.0)
    usable = remarks.trusted & (vectors.per_row(~vague[vectors.terms] * 1.0) >= 3)
    comments = np.flatnonzero(usable & (remarks.relevance > 0.05))
    if len(comments) < _FEWEST_COMMENTS:
        return []
    sample = np.sort(np.random.default_rng(0).permutation(comments)[:_SAMPLE])
    centres = _centres(vectors, _communities(vectors, sample))
    if len(centres) < 2:
        return []
    likeness = np.array([vectors.dot(centre)[comments] for centre in centres])
    nearest = np.where(likeness.max(axis=0) >= _BELONGS, likeness.argmax(axis=0), -1)
    groups = [comments[nearest == theme] for theme in range(len(centres))]
    groups = [group for group in groups if len(set(remarks.commenters[group])) >= 4]
    return sorted(groups, key=len, reverse=True)[:_MOST_THEMES]


def _communities(vectors: Vectors, sample: Ints) -> list[Ints]:
    import networkx  # A quarter of a second, so only a large discussion pays for it.

    cosines = cosines_among(vectors, sample)
    np.fill_diagonal(cosines, 0)
    nearest = np.argsort(-cosines, axis=1, kind="stable")[:, :_NEIGHBOURS].tolist()
    graph: networkx.Graph[int] = networkx.Graph()
    graph.add_weighted_edges_from(
        (node, other, cosine)
        for node, others in enumerate(nearest)
        for other in others
        if (cosine := cosines.item(node, other)) >= _ALIKE
    )
    found = networkx.community.louvain_communities(graph, resolution=0.8, threshold=0.01, seed=0)
    return [
        sample[sorted(nodes)] for nodes in sorted(found, key=len, reverse=True) if len(nodes) > 2
    ]


def _centres(vectors: Vectors, communities: list[Ints]) -> list[Floats]:
    """Each community's mean direction. Louvain splits a large theme, so like ones are joined."""
    sums: list[Floats] = []
    for members in communities:
        weights = np.bincount(members, minlength=vectors.row_count) * 1.0
        shared = vectors.per_term(weights[vectors.rows]) > 1
        total = vectors.combine(weights) * shared
        same = next((each for each in sums if _unit(each) @ _unit(total) >= _SAME_THEME), None)
        if same is None:
            sums.append(total)
        else:
            same += total
    return [_unit(total) for total in sums]


def _unit(vector: Floats) -> Floats:
    return vector / (float(np.linalg.norm(vector)) + 1e-12)


def name_themes(remarks: Remarks, groups: list[Ints]) -> list[str]:
    """Up to two phrases that each theme uses and the others don't; empty if it has none."""
    if not groups:
        return []
    texts = [row.text for row in remarks.rows]
    finder = PhraseFinder(texts, remarks.terms, remarks.language, _recurring)
    vectors = remarks.comment_vectors
    everywhere = np.maximum(vectors.rows_with_term(), 1)
    names = []
    for members in groups:
        inside = np.bincount(members, minlength=vectors.row_count) > 0
        uses = vectors.per_term(inside[vectors.rows] * 1.0)
        weights = (uses > 1) * uses**1.5 / everywhere
        names.append(
            ", ".join(finder.best(weights, 2, inside[remarks.row_comment] & remarks.row_is_own))
        )
    return names


def _recurring(term_counts: Ints, pair_counts: dict[Pair, int]) -> Iterable[Pair]:
    """A plain test for collocations, which spares a run with comments the import of nltk."""
    return [
        pair for pair, count in pair_counts.items() if 3 * count >= term_counts[list(pair)].min()
    ]
