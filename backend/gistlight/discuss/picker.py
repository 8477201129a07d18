"""Picking remarks that make sense alone: no commenter twice, and no point twice."""

from dataclasses import replace

import numpy as np

from gistlight.arrays import Bools, Floats
from gistlight.discuss.cues import ANSWERS_PARENT, POINTS_AT_SOMEONE, THANKS
from gistlight.discuss.remarks import Remarks
from gistlight.model import Excerpt
from gistlight.text.cues import is_aside, is_cut_off, leans_back

_SAME_POINT = 0.5  # cosine


class Picker:
    def __init__(self, remarks: Remarks, scores: Floats) -> None:
        self.remarks, self.scores = remarks, scores
        self.order = np.argsort(-scores, kind="stable")
        self.open = scores > 0
        self.picks: list[int] = []

    def pick(self, among: Bools | None = None) -> int | None:
        """Take the best remark that is still open, of those marked in `among`."""
        allowed = self.open if among is None else self.open & among
        for row in map(int, self.order[allowed[self.order]]):
            if self._reads_alone(row):
                commenters = self.remarks.commenters[self.remarks.row_comment]
                self.open &= commenters != commenters[row]
                self.open &= self.remarks.vectors.similarity_to(row) < _SAME_POINT
                self.picks.append(row)
                return row
            self.open[row] = False
        return None

    def excerpt(self, row: int) -> Excerpt:
        """The remark, with what it answers if it needs that."""
        excerpt = self.remarks.excerpt(row)
        answered = self._answered(row) if self._needs_context(row) else None
        if answered is None:
            return excerpt
        return replace(excerpt, in_reply_to=self.remarks.excerpt(answered))

    def _reads_alone(self, row: int) -> bool:
        remark = self.remarks.rows[row]
        text = remark.text
        # "Thanks, but ..." goes on to say something.
        if THANKS.search(text.lower().rpartition(" but ")[2]) or is_aside(text) or is_cut_off(text):
            return False
        if "://" in text or text.endswith((":", ",", ";", "{", "}")):
            return False
        if remark.place > 0 or self._follows_quote(row):
            return not leans_back(text, self.remarks.language)
        # A first sentence's "this" is the post or the parent, which we show. "He" may be anyone.
        return not POINTS_AT_SOMEONE.match(text.lower()) or self._answered(row) is not None

    def _follows_quote(self, row: int) -> bool:
        rows = self.remarks.rows
        return row > 0 and rows[row - 1].place < 0 and rows[row - 1].comment == rows[row].comment

    def _needs_context(self, row: int) -> bool:
        text = self.remarks.rows[row].text
        return leans_back(text, self.remarks.language) or bool(ANSWERS_PARENT.match(text.lower()))

    def _answered(self, row: int) -> int | None:
        """The sentence of the parent comment that is most like this remark."""
        remarks = self.remarks
        parent = remarks.comments[remarks.rows[row].comment].parent
        rows = np.flatnonzero((remarks.row_comment == parent) & remarks.row_is_own)
        if not len(rows):
            return None
        likeness = remarks.vectors.similarity_to(row)[rows]
        return int(rows[(likeness + 0.1 * self.scores[rows] / self.scores.max()).argmax()])
