"""The discussion in brief: a digest and themes."""

import math

import numpy as np

from gistlight.arrays import Bools, Floats, Ints
from gistlight.discuss.centrality import remark_scores
from gistlight.discuss.cues import CORRECTION, CORRECTION_HINTS
from gistlight.discuss.picker import Picker
from gistlight.discuss.remarks import Remarks
from gistlight.discuss.themes import group_comments, name_themes
from gistlight.model import Discussion, Theme
from gistlight.rank.query import Query, answers, match_shares, parse_query

_SIZEABLE = 0.12  # share of the comments
_LONGEST = 100


def digest_length(comment_count: int, leads: bool) -> int:
    return min(6, max(3, round(math.log(comment_count) + 0.5) + leads))


def discuss(remarks: Remarks, length: int, query: Query | None) -> Discussion:
    length = min(length, _LONGEST)
    scores = remark_scores(remarks, length)
    if query and scores.any():
        shares = answers(match_shares(query, remarks.terms, remarks.counts) * (scores > 0))
        scores = np.maximum(shares * (1 + 0.3 * scores / scores.max()), 0)
    groups = [] if query else group_comments(remarks)
    picker = Picker(remarks, scores)
    owed = [] if query else _owed_a_place(remarks, groups, scores)
    _fill(picker, length, owed)
    digest = tuple(map(picker.excerpt, picker.picks))
    return Discussion(len(remarks.comments), digest, _themes(picker, groups))


def _owed_a_place(remarks: Remarks, groups: list[Ints], scores: Floats) -> list[Bools]:
    """Sets of remarks that centrality alone would drown: corrections and sizeable minorities."""
    corrections = np.zeros(len(scores), bool)
    likely = (scores > 0) & (remarks.relevance[remarks.row_comment] > 0.15)
    for row in np.flatnonzero(likely & (remarks.counts.distinct_terms() >= 2)).tolist():
        text = remarks.rows[row].text.lower()
        if any(map(text.__contains__, CORRECTION_HINTS)) and CORRECTION.search(text):
            corrections[row] = (remarks.comments[remarks.rows[row].comment].votes or 0) >= 0
    # "That is wrong." says little; the sentence after it says what is right.
    brief = corrections & (remarks.counts.distinct_terms() < 5)
    corrections[1:] |= brief[:-1] & (np.diff(remarks.row_comment) == 0)
    sizeable = [group for group in groups if len(group) >= _SIZEABLE * remarks.trusted.sum()]
    return [corrections & ~brief, *(np.isin(remarks.row_comment, group) for group in sizeable)]


def _fill(picker: Picker, length: int, owed: list[Bools]) -> None:
    """An accepted answer comes first. The last half of the places can go to what is owed one."""
    remarks = picker.remarks
    accepted = np.array([comment.accepted for comment in remarks.comments])
    if length:
        picker.pick(accepted[remarks.row_comment])
    while (free := length - len(picker.picks)) > 0:
        owed = [
            rows for rows in owed if (rows & picker.open).any() and not rows[picker.picks].any()
        ]
        if free <= min(len(owed), (length - 1) // 2):
            picker.pick(owed.pop(0))
        elif picker.pick() is None:
            return


def _themes(picker: Picker, groups: list[Ints]) -> tuple[Theme, ...]:
    """Each theme's sentence is its best that the digest has not shown."""
    remarks = picker.remarks
    themes = []
    for name, members in zip(name_themes(remarks, groups), groups, strict=True):
        rows = np.isin(remarks.row_comment, members)
        named = match_shares(parse_query(name, remarks.language), remarks.terms, remarks.counts) > 0
        row = picker.pick(rows & named)
        if row is None:
            row = picker.pick(rows)
        if row is None:
            row = next((pick for pick in picker.picks if rows[pick]), None)
        if name and row is not None:
            themes.append(Theme(name, len(members), tuple(members.tolist()), picker.excerpt(row)))
    return tuple(themes) if len(themes) > 1 else ()
