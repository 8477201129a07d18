"""Sparse tf-idf vectors. Products go through the terms, so no n×n matrix is ever formed."""

from dataclasses import dataclass, replace

import numpy as np

from gistlight.arrays import Floats, Ints, sums_by
from gistlight.text.terms import Terms


@dataclass(frozen=True, slots=True)
class Vectors:
    """One entry for each distinct term of each row, sorted by row."""

    row_count: int
    term_count: int
    rows: Ints
    terms: Ints
    weights: Floats

    def per_row(self, entry_values: Floats) -> Floats:
        return sums_by(self.rows, entry_values, self.row_count)

    def per_term(self, entry_values: Floats) -> Floats:
        return sums_by(self.terms, entry_values, self.term_count)

    def dot(self, term_weights: Floats) -> Floats:
        """Each row's product with one dense vector."""
        return self.per_row(self.weights * term_weights[self.terms])

    def combine(self, row_weights: Floats) -> Floats:
        """The weighted sum of the rows, as a dense vector."""
        return self.per_term(self.weights * row_weights[self.rows])

    def entries_of(self, row: int) -> slice:
        return slice(*self.rows.searchsorted((row, row + 1)))

    def similarity_to(self, row: int) -> Floats:
        entries = self.entries_of(row)
        term_weights = np.zeros(self.term_count)
        term_weights[self.terms[entries]] = self.weights[entries]
        return self.dot(term_weights)

    def rows_with_term(self) -> Ints:
        return np.bincount(self.terms, minlength=self.term_count)

    def distinct_terms(self) -> Ints:
        return np.bincount(self.rows, minlength=self.row_count)

    def idf(self) -> Floats:
        """Smoothed, so that a term of every row still counts a little."""
        return np.log((1 + self.row_count) / (1 + self.rows_with_term())) + 1

    def renumbered(self, numbers: Ints, term_count: int) -> "Vectors":
        """With each term given its new number, or dropped where that is -1."""
        terms = numbers[self.terms]
        kept = terms >= 0
        return Vectors(self.row_count, term_count, self.rows[kept], terms[kept], self.weights[kept])

    def unit(self, term_weights: Floats) -> "Vectors":
        """Counts times `term_weights`, with each row scaled to length 1."""
        weights = self.weights * term_weights[self.terms]
        lengths = np.sqrt(self.per_row(weights * weights))
        return replace(self, weights=weights / np.maximum(lengths, 1e-12)[self.rows])


def count_pairs(rows: Ints, terms: Ints, row_count: int, term_count: int) -> Vectors:
    """How often each (row, term) pair occurs."""
    width = max(term_count, 1)
    pairs, counts = np.unique(rows * width + terms, return_counts=True)
    return Vectors(row_count, term_count, pairs // width, pairs % width, counts.astype(np.float64))


def count_terms(terms: Terms) -> Vectors:
    """Each text's count of each term that is not a stopword."""
    content = ~terms.is_stopword[terms.token_term]
    return count_pairs(
        terms.token_text[content], terms.token_term[content], terms.text_count, len(terms.numbers)
    )


def cosines_among(vectors: Vectors, rows: Ints) -> Floats:
    """The dense matrix of products among a few rows. Its diagonal is not meaningful."""
    places = np.full(vectors.row_count, -1)
    places[rows] = np.arange(len(rows))
    chosen = places[vectors.rows] >= 0
    shared = np.bincount(vectors.terms[chosen], minlength=vectors.term_count) > 1
    chosen &= shared[vectors.terms]
    dense = np.zeros((len(rows), shared.sum()), np.float32)
    columns = (np.cumsum(shared) - 1)[vectors.terms[chosen]]
    dense[places[vectors.rows[chosen]], columns] = vectors.weights[chosen]
    return (dense @ dense.T).astype(np.float64)
