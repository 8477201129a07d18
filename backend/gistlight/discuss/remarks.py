"""Comments cut into sentences, which we call remarks, and how far each comment is trusted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gistlight.arrays import Bools, Floats, Ints, sums_by
from gistlight.article import Article, locator
from gistlight.discuss.cues import DELETED
from gistlight.discuss.topic import Topic
from gistlight.discuss.trust import trust_comments
from gistlight.model import Comment, Excerpt
from gistlight.rank.vectors import Vectors, count_pairs, count_terms
from gistlight.text.language import Language
from gistlight.text.sentences import split_sentences
from gistlight.text.terms import Terms, find_terms

# Fenced code, or a line with the wrapped lines that continue it.
_PARAGRAPH = re.compile(
    r"^```.*?(?:^```|\Z)|^[ \t]*(?P<quote>>[> ]*)?(?:[-*•] )?"
    r"(?P<text>[^\n]+(?:(?<=[^\n]{30})(?<![.!?:…。\"”])\n(?![-*•>`\s]|\d+[.)] )[^\n]+)*)",
    re.MULTILINE | re.DOTALL,
)


class Remark(NamedTuple):
    text: str
    comment: int
    start: int  # in the comment's text
    place: int  # among the comment's own sentences, from 0; -1 in a quoted paragraph


@dataclass(frozen=True, slots=True)
class Remarks:
    """Row i of the terms, the vectors and the `row_` arrays is rows[i]."""

    comments: tuple[Comment, ...]
    language: Language
    rows: list[Remark]
    row_comment: Ints
    row_place: Ints
    row_repeats_post: Bools
    terms: Terms
    counts: Vectors
    vectors: Vectors
    in_article_terms: Vectors  # the same, numbered as the article's, less the terms it lacks
    comment_vectors: Vectors  # one row for each comment, of its own words
    commenters: Ints  # by comment; a comment with no author is its own commenter
    trusted: Bools  # by comment; not an advert or a copy
    relevance: Floats  # by comment; 0 off topic to 1

    @property
    def row_is_own(self) -> Bools:
        return self.row_place >= 0

    def per_comment(self, row_values: Floats | Bools) -> Floats:
        return sums_by(self.row_comment, row_values, len(self.comments))

    def excerpt(self, row: int) -> Excerpt:
        remark = self.rows[row]
        comment = self.comments[remark.comment]
        return Excerpt(
            remark.text,
            remark.comment,
            comment.author,
            comment.votes,
            comment.accepted,
            comment.by_post_author,
            *locator(comment.text, remark.start, remark.start + len(remark.text)),
        )


def split_comments(article: Article) -> Remarks:
    comments, language = article.document.comments, article.language
    rows = [row for at, each in enumerate(comments) for row in _remarks(each.text, at, language)]
    row_comment = np.array([row.comment for row in rows], np.intp)
    row_place = np.array([row.place for row in rows], np.intp)
    terms = find_terms([row.text for row in rows], language)
    counts = count_terms(terms)
    topic = Topic(article, terms)
    repeats = topic.repeats()
    own = ((row_place >= 0) & ~repeats)[counts.rows]
    comment_counts = count_pairs(
        row_comment[counts.rows[own]], counts.terms[own], len(comments), counts.term_count
    )
    idf = comment_counts.idf()
    comment_vectors = comment_counts.unit(idf)
    names: dict[str | int, int] = {}
    commenters = [
        names.setdefault(each.author or at, len(names)) for at, each in enumerate(comments)
    ]
    trusted, relevance = trust_comments(
        comments, comment_vectors, topic.term_weights(), topic.specificity
    )
    vectors = counts.unit(idf)
    return Remarks(
        comments=comments,
        language=language,
        rows=rows,
        row_comment=row_comment,
        row_place=row_place,
        row_repeats_post=repeats,
        terms=terms,
        counts=counts,
        vectors=vectors,
        in_article_terms=vectors.renumbered(topic.article_numbers, article.vectors.term_count),
        comment_vectors=comment_vectors,
        commenters=np.array(commenters, np.intp),
        trusted=trusted,
        relevance=relevance,
    )


def _remarks(text: str, comment: int, language: Language) -> Iterator[Remark]:
    if DELETED.match(text[:80].lower()):
        return
    place = 0
    for paragraph in _PARAGRAPH.finditer(text):
        words, quoted = paragraph["text"], bool(paragraph["quote"])
        for start, end in split_sentences(words.replace("\n", " "), language) if words else ():
            offset = paragraph.start("text") + start
            yield Remark(words[start:end], comment, offset, -1 if quoted else place)
            place += not quoted
