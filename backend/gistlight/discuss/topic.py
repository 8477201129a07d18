"""How the comments' words relate to the post's."""

import numpy as np

from gistlight.arrays import Bools, Floats, is_among, sums_by
from gistlight.article import Article
from gistlight.rank.phrases import specificity
from gistlight.text.terms import Terms, look_up

_COPIED = 0.75  # the share of a text's pairs of words that the post has too
_RUN = 6  # pairs in a row


class Topic:
    """The post, with its title, as seen from the comments' `terms`."""

    def __init__(self, article: Article, terms: Terms) -> None:
        self.article, self.terms = article, terms
        self.article_numbers = terms.numbers_in(article.terms.numbers)
        self.specificity = specificity(terms, article.language)

    def term_weights(self) -> Floats:
        """From 0 to 1: how surely a comment with this term is about the post."""
        article, terms = self.article, self.terms
        uses = np.append(article.counts.rows_with_term(), 0)[self.article_numbers]
        weights = np.sqrt(np.minimum(uses, 4) / 4) * self.specificity
        return np.where(terms.among(article.title_terms) & ~terms.is_stopword, 1, weights)

    def repeats(self) -> Bools:
        """For each text, whether it is mostly the post's own words, or holds a long run of them."""
        terms, width = self.terms, len(self.terms.numbers) + 1
        title = look_up(self.article.title_terms, terms.numbers)
        body = self.article.terms.numbers_in(terms.numbers)[self.article.terms.token_term]
        post = np.concatenate((title, body)) + 1
        ours = terms.token_term + 1
        copied = is_among(ours[:-1] * width + ours[1:], post[:-1] * width + post[1:])
        copied &= ~terms.token_is_first[1:]
        pairs = sums_by(terms.token_text[1:], copied, terms.text_count)
        sums = np.append(0, np.cumsum(copied))
        ends_run = sums[_RUN:] - sums[: max(0, len(sums) - _RUN)] == _RUN
        runs = sums_by(terms.token_text[_RUN:], ends_run, terms.text_count)
        repeats: Bools = (pairs >= _COPIED * np.maximum(terms.text_lengths - 1, 1)) | (runs > 0)
        return repeats
