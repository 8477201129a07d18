"""What the learned ranker sees of terms and sentences. Training and serving share this code."""

from collections.abc import Mapping

import numpy as np

from gistlight.arrays import Bools, Floats, standardized, sums_by
from gistlight.article import Article
from gistlight.rank.vectors import count_pairs
from gistlight.text.terms import list_terms

# Longer texts are outside what the model was trained on, so they look this long to it.
_LONGEST = 600


class Features:
    def __init__(self, article: Article, vocabulary: Mapping[str, int]) -> None:
        self.article = article
        terms, spans = article.terms, article.spans
        self.size, self.term_count = len(spans), len(terms.numbers)
        # Unlike the article's vectors, these counts include stopwords.
        self.words = count_pairs(terms.token_text, terms.token_term, self.size, self.term_count)
        self.lengths = np.maximum(terms.text_lengths, 1)
        self.counts = self.words.per_term(self.words.weights)
        self.first_row = terms.first_texts()
        self.opens_block = np.array([span.place == 0 for span in spans])
        headings = [span.heading for span in spans]
        self.opens_section = np.array(
            [this is not last for this, last in zip(headings, [None, *headings], strict=False)]
        )
        named = " ".join({heading.text: None for heading in headings if heading})
        self.in_title = terms.among(article.title_terms)
        self.in_heading = terms.among(list_terms(named, article.language))
        self.is_capital = np.array([form[0].isupper() for form in terms.forms])[terms.token_form]
        self.is_capital[terms.token_is_first] = False
        self.is_number = np.array([term[0].isdigit() for term in terms.numbers])
        known = vocabulary if article.language.code == "en" else {}
        # Each term's place in the model's vocabulary of common English words; -1 for the rest.
        self.places = terms.numbers_in(known)
        self.of_document = {
            "has_known_words": bool(known),
            "document_length": np.log(min(self.size, _LONGEST)),  # in sentences
            "has_title": self.in_title.any(),
            "has_headings": bool(named),
            "paragraph_share": self.opens_block.mean(),  # near 1 in news
            "constant": 1,
        }

    def of_terms(self) -> dict[str, Floats | Bools]:
        words, terms = self.words, self.article.terms
        content = ~terms.is_stopword
        spread = words.rows_with_term()
        early = words.combine(1 / (1.0 + np.arange(self.size)))
        return {
            "count": np.log(np.minimum(self.counts, _LONGEST)),
            "once": self.counts == 1,
            "frequency": np.log(self.counts / self.counts.sum()),
            "prominence": np.log(self.counts / self.counts[content].max(initial=1)),
            "spread": spread / self.size,  # the share of sentences that have it
            "first_position": np.log1p(np.minimum(self.first_row, _LONGEST)),
            "first_place": self.first_row / self.size,
            "mean_place": words.combine(np.arange(self.size) / self.size) / self.counts,
            "early_count": np.log(early + 0.01),  # occurrences, weighted by 1 / position
            "in_openings": words.combine(self.opens_block * 1.0) / self.counts,
            "in_title": self.in_title,
            "in_heading": self.in_heading,
            "stopword": terms.is_stopword,
            "number": self.is_number,
            "name": sums_by(terms.token_term, self.is_capital, self.term_count) / self.counts,
            "letters": np.log(np.fromiter(map(len, terms.numbers), float)),
        }

    def of_sentences(self, chances: Floats) -> dict[str, Floats | Bools]:
        """`chances` is how likely each term is to be in a person's summary."""
        article, words, lengths = self.article, self.words, self.lengths
        terms, vectors, spans = article.terms, article.vectors, article.spans
        position = np.arange(self.size)
        section = np.cumsum(self.opens_section)
        content = ~terms.is_stopword
        covered = words.per_row(chances[words.terms])
        overlap = standardized(covered / (lengths + 20))
        covered_content = words.per_row((chances * content)[words.terms])
        is_new = self.first_row[words.terms] == words.rows
        introduced = words.per_row(is_new * (np.log(self.counts) * content)[words.terms])
        forward, backward = self._directed_similarity()
        title = vectors.dot(self.in_title * vectors.idf())
        pair_chances, pair_repeats = self._pairs(chances)
        return {
            "position": np.log1p(np.minimum(position, _LONGEST)),
            "earliness": 1 / (1.0 + position),
            "place": position / self.size,
            "lateness": 1 / (self.size - position),
            "opens_block": self.opens_block,
            "closes_block": np.append(self.opens_block[1:], True),
            "section": np.log1p(np.minimum(section, 30)),
            "in_last_section": (section == section[-1]) & (section > 1),
            "section_earliness": 1
            / (1.0 + position - np.maximum.accumulate(position * self.opens_section)),
            "list_item": np.array([span.block.kind == "list_item" for span in spans]),
            "complete": article.complete,
            "leans_back": article.leans_back,
            "leaned_on": np.append(article.leans_back[1:], False),
            "quotation": np.array([span.text[0] in '"“„«「' for span in spans]),
            "question": np.array([span.text[-1] in "?？" for span in spans]),
            "brackets": np.array(["(" in span.text or "（" in span.text for span in spans]),
            "length": np.log(lengths),
            "odd_length": np.abs(np.log(lengths) - 3.1),  # away from 22 words
            "relative_length": standardized(np.log(lengths)),
            "stopwords": words.dot(terms.is_stopword * 1.0) / lengths,
            "numbers": words.dot(self.is_number * 1.0) / lengths,
            "names": sums_by(terms.token_text, self.is_capital, self.size) / lengths,
            "forward": standardized(forward),  # similarity to what follows
            "backward": standardized(backward),  # and to what went before
            "centroid": standardized(forward + backward),
            "title": standardized(title),
            "title_share": words.per_row((self.in_title & content)[words.terms] * 1.0)
            / max((self.in_title & content).sum(), 1),
            "introduces": standardized(introduced / (lengths + 10)),  # terms that recur later
            "precision": covered / lengths,  # expected words shared with a person's summary
            "overlap": overlap,
            "overlap_before": np.append(0, overlap[:-1]),
            "overlap_after": np.append(overlap[1:], 0),
            "content_overlap": standardized(covered_content / (lengths + 20)),
            "pair_overlap": standardized(pair_chances / (lengths + 20)),
            "recurring_pairs": standardized(pair_repeats / (lengths + 10)),
        }

    def word_scores(self, word_weights: Floats) -> Floats:
        """Each sentence's sum of the learned weights of its words."""
        values = self.word_values() * word_weights[self.places[self.words.terms]]
        return self.words.per_row(values)

    def word_values(self) -> Floats:
        """How much each entry of `words` counts towards its sentence."""
        values = 3 / np.sqrt(self.lengths + 5)[self.words.rows]
        return np.where(self.places[self.words.terms] >= 0, values, 0)

    def matrix(self, columns: dict[str, Floats | Bools]) -> Floats:
        """A row for each term or sentence: its own features, then the document's."""
        matrix = np.empty((len(columns) + len(self.of_document), len(next(iter(columns.values())))))
        for row, values in zip(
            matrix, [*columns.values(), *self.of_document.values()], strict=True
        ):
            row[:] = values
        return matrix.T

    def _directed_similarity(self) -> tuple[Floats, Floats]:
        """Each sentence's summed cosine with all later ones, and with all earlier ones."""
        vectors = self.article.vectors
        by_term = np.argsort(vectors.terms, kind="stable")
        totals = vectors.per_term(vectors.weights)
        earlier = np.empty(len(by_term))
        earlier[by_term] = np.cumsum(vectors.weights[by_term])
        earlier -= (np.cumsum(totals) - totals)[vectors.terms] + vectors.weights
        later = totals[vectors.terms] - earlier - vectors.weights
        return vectors.per_row(vectors.weights * later), vectors.per_row(vectors.weights * earlier)

    def _pairs(self, chances: Floats) -> tuple[Floats, Floats]:
        """For each sentence's pairs of neighbouring words: their chances, and how they recur."""
        terms = self.article.terms
        inside = ~terms.token_is_first[1:]
        left, right = terms.token_term[:-1][inside], terms.token_term[1:][inside]
        rows = terms.token_text[1:][inside]
        _, pair, counts = np.unique(
            left * self.term_count + right, return_inverse=True, return_counts=True
        )
        recurs = np.log(counts)[pair] * ~(terms.is_stopword[left] & terms.is_stopword[right])
        both = chances[left] * chances[right]
        return sums_by(rows, both * (1 + recurs), self.size), sums_by(rows, recurs, self.size)
