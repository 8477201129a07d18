"""How an extraction is scored against a labelled page. docs/extraction.md has the definitions."""

from collections import Counter
from statistics import fmean
from typing import NamedTuple

from training.shingles import shingles, tokens

INVENTED_TOKENS = 20


class Score(NamedTuple):
    f1: float
    precision: float
    recall: float


def _score(precision, recall):
    return Score(2 * precision * recall / (precision + recall or 1), precision, recall)


def page_overlap(found, expected):
    """Precision and recall of one page's shingles, each None where it is undefined."""
    ours, theirs = Counter(shingles(tokens(found))), Counter(shingles(tokens(expected)))
    shared = (ours & theirs).total()
    return (shared / ours.total() if ours else None, shared / theirs.total() if theirs else None)


def shingle_score(pairs):
    """Over (found, expected) texts, one pair a page."""
    overlaps = [page_overlap(found, expected) for found, expected in pairs]
    precision, recall = (
        [page[side] for page in overlaps if page[side] is not None] for side in (0, 1)
    )
    return _score(fmean(precision or [0]), fmean(recall or [0]))


def snippet_score(pairs):
    """Over (found text, row with `with` and `without` strings), pooled."""
    hits = misses = intruders = 0
    for found, row in pairs:
        text = _fold(found)
        present = sum(_fold(snippet) in text for snippet in row["with"])
        hits += present
        misses += len(row["with"]) - present
        intruders += sum(_fold(snippet) in text for snippet in row["without"])
    return _score(hits / (hits + intruders or 1), hits / (hits + misses or 1))


def invented_share(comment_texts):
    """Over the comment text found on each page that has no comments."""
    return fmean(len(tokens(text)) >= INVENTED_TOKENS for text in comment_texts)


def _fold(text):
    return " ".join(text.split())
