"""From scores to a summary: its length, and an order of picking that every length shares."""

import math
from collections.abc import Iterable

import numpy as np

from gistlight.arrays import Floats, Ints
from gistlight.article import Article
from gistlight.model import Block, Document, Options
from gistlight.rank.scores import Scores
from gistlight.rank.vectors import cosines_among
from gistlight.text.cues import introduces, is_aside, is_cut_off, says_little

# The best sentences are picked one at a time, each in the light of those before. The rest follow
# by score, which keeps the work linear.
_SHORTLIST = 100
_PARTS = 10
_NEAR_REPEAT = 0.9  # cosine
# A sentence in a worse tier is picked only when the better tiers are used up.
_TIER = 1e6
_SOUND, _FLAWED, _ASIDE = 0, 1, 3


def summary_length(article: Article, scores: Floats, options: Options) -> int:
    if options.sentences is not None:
        return options.sentences
    if options.ratio is not None:
        return max(1, round(options.ratio * len(scores)))
    if options.method == "tfidf-classic" and not options.query:
        return max(1, int((scores > scores.mean() + 1e-12).sum()))
    words = len(article.terms.token_term)
    return min(8, max(3, round(2 + math.sqrt(words) / 12)))


def by_score(article: Article, values: Floats, depth: int) -> list[int]:
    """The best `depth` sentences, each wording once. A score of -inf leaves a sentence out."""
    order = np.argsort(-values, kind="stable")
    return _each_wording_once(article, order[values[order] > -np.inf].tolist(), depth)


def _each_wording_once(article: Article, order: Iterable[int], depth: int) -> list[int]:
    rows: dict[str, int] = {}
    for row in order:
        if len(rows) == depth:
            break
        rows.setdefault(article.spans[row].text.rstrip(".!。").casefold(), row)
    return list(rows.values())


def with_antecedents(article: Article, rows: list[int]) -> list[int]:
    """Each sentence that leans back comes after the one it points at, but the best stays first."""
    pairs = ((row - 1, row) if article.leans_back[row] else (row,) for row in rows)
    order = [*rows[:1], *(row for pair in pairs for row in pair)]
    return _each_wording_once(article, order, len(order))


def pick_order(article: Article, scores: Scores, depth: int) -> list[int]:
    """Up to `depth` sentences, in an order whose every beginning reads well alone."""
    # Sentences that lean back wait behind the others, so that they cannot fill the shortlist.
    waiting = article.leans_back * 2 * scores.values.std()
    values = scores.values - waiting
    if scores.crowding_cost and len(values) > _SHORTLIST:
        # Every part of a long page has its best sentences on the shortlist.
        for part in np.array_split(values, _PARTS):
            part[np.argsort(-part, kind="stable")[: _SHORTLIST // _PARTS // 2]] += _TIER
    ranked = by_score(article, values, max(depth, _SHORTLIST))
    picks = _pick_greedily(article, scores, np.sort(ranked[:_SHORTLIST]), depth)
    return (picks + ranked[_SHORTLIST:])[:depth]


def _pick_greedily(article: Article, scores: Scores, rows: Ints, depth: int) -> list[int]:
    size = len(article.spans)
    cosines = cosines_among(article.vectors, rows)
    similarity_costs = scores.similarity_cost * cosines + 2 * _TIER * (cosines > _NEAR_REPEAT)
    leaning = article.leans_back[rows]
    values = scores.values[rows] - _TIER * leaning

    picks: list[int] = []
    judged: set[int] = set()
    repeating, crowding, costs = np.zeros((3, len(rows)))
    nearness = np.maximum(1 - 3 / size * np.arange(size), 0)  # by distance
    while len(picks) < min(depth, len(rows)):
        best = int((values - costs).argmax())
        row = int(rows[best])
        if row not in judged:  # Judging is slow, so it waits until a sentence is about to win.
            judged.add(row)
            if tier := _tier(article, row):
                values[best] -= _TIER * tier
                continue
        if not picks:
            values += (np.zeros(size) + scores.later_bonus)[rows]
        picks.append(row)
        values[best] = -np.inf
        costs = np.maximum(repeating, similarity_costs[best], out=repeating)
        if scores.crowding_cost:
            crowding += nearness[abs(rows - row)]
            costs = costs + scores.crowding_cost * crowding**2
        if best + 1 < len(rows) and leaning[best + 1] and rows[best + 1] == row + 1:
            values[best + 1] += _TIER  # What it points at is now shown.
    return picks


def _is_about_author(document: Document, block: Block) -> bool:
    """Unless the title names the author too, as where a firm writes about itself."""
    author = document.author
    return bool(author and introduces(author, block.text) and author not in (document.title or ""))


def _tier(article: Article, row: int) -> int:
    text, block = article.spans[row].text, article.spans[row].block
    if is_aside(text) or _is_about_author(article.document, block):
        return _ASIDE
    fragment = not article.complete[row] or block.kind == "table" or is_cut_off(text)
    # An article's question is answered elsewhere in it. In a thread, the question is the point.
    unanswered = text[-1] in "?？" and not article.document.comments
    return _FLAWED if fragment or unanswered or says_little(text, article.language) else _SOUND
