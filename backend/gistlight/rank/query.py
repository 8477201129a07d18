"""How well each sentence answers a question or topic. It matches stems, and knows no synonyms."""

import re
import unicodedata
from dataclasses import dataclass

import numpy as np

from gistlight.arrays import Floats, Ints, standardized
from gistlight.article import NEVER_PICKED, Article
from gistlight.rank.vectors import Vectors, count_terms
from gistlight.text.language import Language
from gistlight.text.terms import Terms, find_terms, is_vague

# The share of the query's weight that the best sentence, with its context, must hold.
_COVERED = 0.27
_NEAR_THE_BEST = 0.45
_WANTS_A_NUMBER = re.compile(r"(?i)\b(?:when|what year|how (?:many|much|long|old|far|often|big))\b")


@dataclass(frozen=True, slots=True)
class Query:
    text: str
    terms: Terms
    weights: Floats  # by the query's own terms

    def places_in(self, terms: Terms) -> Ints:
        """Each of the query's terms among `terms`, or -1. People type "cafe" for "café"."""
        plain = {_unaccented(term): at for term, at in terms.numbers.items() if not term.isascii()}
        found = [terms.numbers.get(term, plain.get(term, -1)) for term in self.terms.numbers]
        return np.array(found, np.intp)

    def weights_in(self, terms: Terms, counts: Vectors) -> Floats:
        """The share of the query that each term of a text stands for. Rare terms count more."""
        places = self.places_in(terms)
        uses = np.append(counts.rows_with_term(), 0)[places]
        rarities = self.weights * np.log1p((counts.row_count + 1) / np.maximum(uses, 1))
        shares = np.zeros(counts.term_count)
        shares[places[places >= 0]] = (rarities / max(rarities.sum(), 1e-9))[places >= 0]
        return shares


def _unaccented(term: str) -> str:
    return unicodedata.normalize("NFD", term).encode("ascii", "ignore").decode()


def parse_query(text: str, language: Language) -> Query:
    terms = find_terms([text], language)
    return Query(text, terms, np.where(is_vague(terms, language), 0.3, 1) * ~terms.is_stopword)


def match_shares(query: Query, terms: Terms, counts: Vectors) -> Floats:
    """The share of the query that each text holds."""
    return counts.per_row(query.weights_in(terms, counts)[counts.terms])


def answers(shares: Floats) -> Floats:
    """The shares of the texts that are an answer, and -inf for the rest."""
    best = shares.max(initial=0)
    return np.where((shares >= _NEAR_THE_BEST * best) & (best >= _COVERED), shares, -np.inf)


def answer_scores(article: Article, query: Query, importance: Floats) -> Floats:
    """A sentence also holds, in part, the words of its heading or title, and of its neighbours.

    `importance` decides between sentences that match about equally.
    """
    counts, spans = article.counts, article.spans
    term_shares = query.weights_in(article.terms, counts)
    held = np.zeros(len(spans))
    for term in np.argsort(-term_shares)[: min(np.count_nonzero(term_shares), 30)]:
        has = np.bincount(counts.rows[counts.terms == term], minlength=len(spans)) * 1.0
        before = np.append(0, has[:-1]) * np.where(article.leans_back, 0.7, 0.3)
        held += term_shares[term] * np.maximum(has, np.maximum(before, np.append(has[1:], 0) * 0.2))
    title = article.document.title or ""
    above = [span.heading.text if span.heading else title for span in spans]
    headings = list(dict.fromkeys(above))
    heading_terms = find_terms(headings, article.language)
    heading_shares = match_shares(query, heading_terms, count_terms(heading_terms))
    by_heading = dict(zip(headings, heading_shares, strict=True))
    under = np.array([by_heading[heading] for heading in above])
    scores = answers(held + 0.6 * under * (1 - 0.7 * held))
    if _WANTS_A_NUMBER.search(query.text):
        scores += [0.15 * any(map(str.isdigit, span.text)) for span in spans]
    scores += 0.04 * standardized(importance) - 0.1 * ~article.complete
    return scores


def missing_words(query: Query, article: Article, comments: Terms | None) -> list[str]:
    """The query's topic words that are nowhere on the page."""
    document, terms = article.document, query.terms
    unranked = [block.text for block in document.blocks if block.kind in NEVER_PICKED]
    rest = find_terms([document.title or "", *unranked], article.language)
    missing = query.weights == 1
    for text in filter(None, (article.terms, rest, comments)):
        missing &= query.places_in(text) < 0
    forms = terms.token_form[missing[terms.token_term]].tolist()
    return [terms.forms[form] for form in dict.fromkeys(forms)]
