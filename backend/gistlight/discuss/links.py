"""Which comments discuss or quote a sentence of the article."""

from dataclasses import replace
from itertools import islice, pairwise

import numpy as np

from gistlight.arrays import sums_by
from gistlight.article import Article
from gistlight.discuss.remarks import Remarks
from gistlight.model import Sentence
from gistlight.text.terms import WORD, space_words

_DISCUSSES = 0.3  # cosine
_QUOTES = 0.8  # share of terms, and of pairs of words
_SENTENCES_LINKED = 100
_EXCERPTS = 12


def link_comments(
    sentences: tuple[Sentence, ...], article: Article, remarks: Remarks
) -> tuple[Sentence, ...]:
    """Give each of the leading sentences the comments that discuss or quote it."""
    shared = remarks.in_article_terms
    by_term = np.argsort(shared.terms, kind="stable")
    bounds = np.append(0, np.cumsum(shared.rows_with_term()))
    sizes = remarks.counts.distinct_terms()
    trusted = remarks.row_is_own & remarks.trusted[remarks.row_comment]

    def linked(sentence: Sentence) -> Sentence:
        own = article.vectors.entries_of(sentence.index)
        terms, weights = article.vectors.terms[own], article.vectors.weights[own]
        if not len(terms):
            return sentence
        entries = np.concatenate([by_term[bounds[term] : bounds[term + 1]] for term in terms])
        products = shared.weights[entries] * np.repeat(weights, bounds[terms + 1] - bounds[terms])
        cosines = sums_by(shared.rows[entries], products, len(sizes))
        common = np.bincount(shared.rows[entries], minlength=len(sizes))
        alike = np.flatnonzero((common >= 2) & (cosines >= _DISCUSSES))
        nearly_all = common[alike] >= np.maximum(3, _QUOTES * np.minimum(sizes[alike], len(terms)))
        quoting = [
            row
            for row in alike[nearly_all].tolist()
            if _quotes(remarks.rows[row].text, sentence.text)
        ]
        discussing = alike[trusted[alike]]
        rows = sorted({*discussing.tolist(), *quoting}, key=lambda row: (-cosines[row], row))
        return _with_comments(sentence, remarks, rows, quoting)

    return (*map(linked, sentences[:_SENTENCES_LINKED]), *sentences[_SENTENCES_LINKED:])


def _quotes(remark: str, sentence: str) -> bool:
    """Whether most of the shorter text's pairs of words are in the longer."""
    first, second = (
        set(pairwise(WORD.findall(space_words(text.lower())))) for text in (remark, sentence)
    )
    return len(first & second) >= _QUOTES * min(len(first), len(second))


def _with_comments(
    sentence: Sentence, remarks: Remarks, rows: list[int], quoting: list[int]
) -> Sentence:
    closest: dict[int, int] = {}
    for row in rows:
        closest.setdefault(remarks.rows[row].comment, row)
    quotes = set(quoting)
    shown = (_after_quote(remarks, row) if row in quotes else row for row in closest.values())
    return replace(
        sentence,
        comments=tuple(sorted(closest)),
        quoted_by=tuple(sorted({remarks.rows[row].comment for row in quoting})),
        excerpts=tuple(map(remarks.excerpt, islice(shown, _EXCERPTS))),
    )


def _after_quote(remarks: Remarks, row: int) -> int:
    """The commenter's own words that follow a quotation, if there are any."""
    for later in range(row + 1, min(row + 20, len(remarks.rows))):
        if (
            remarks.rows[later].comment == remarks.rows[row].comment
            and remarks.rows[later].place >= 0
        ):
            return later
    return row
