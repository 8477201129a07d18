from math import log

import networkx
import numpy as np
import pytest

import gistlight
from gistlight.article import split_article
from gistlight.rank.methods import METHODS
from gistlight.read.source import read_text
from gistlight.text.language import load_language
from tests.samples import TEXT, texts

WORKED = "Cats chase cats and mice. The mice hide. Dogs chase the ball."


def article_of(text):
    return split_article(read_text(text), load_language("en"))


def scores_of(method, text):
    return METHODS[method](article_of(text)).values


def test_classic_tfidf_matches_a_worked_example():
    rare, shared = log(3 / 1), log(3 / 2)
    assert scores_of("tfidf-classic", WORKED) == pytest.approx(
        [
            (2 / 4 * rare + 1 / 4 * shared + 1 / 4 * shared) / 3,  # cat cat chase mice
            (1 / 2 * shared + 1 / 2 * rare) / 2,  # mice hide
            (1 / 3 * rare + 1 / 3 * shared + 1 / 3 * rare) / 3,  # dog chase ball
        ]
    )


def test_tfidf_counts_terms_over_the_article_and_ranks_short_sentences_last():
    long = "Red green blue pink grey brown black white cats."
    scores = scores_of("tfidf", f"{long} Cats purr, purr, purr, purr, purr.")
    assert scores[0] == pytest.approx(8 * (1 / 15) * log(2) / 9)
    assert scores[1] < scores[0]


def test_classic_keeps_the_sentences_above_the_mean():
    assert texts(gistlight.summarize(text=WORKED, method="tfidf-classic").sentences) == [
        "The mice hide."
    ]


def test_classic_does_not_return_everything_on_a_tie():
    tied = "Cats purr. Dogs bark. Cows moo."
    assert len(gistlight.summarize(text=tied, method="tfidf-classic").sentences) == 1


def test_a_word_repeated_in_one_sentence_keeps_idf_positive():
    assert scores_of("tfidf-classic", "Go go go go go go. Stop now.").min() > 0


def test_stopwords_go_before_stemming():
    # Stemmed first, "very" and "because" would become "veri" and "becaus" and stay.
    assert scores_of("tfidf-classic", "Very, because. Cats purr.")[0] == 0


def test_textrank_equals_networkx_pagerank():
    article = article_of(f"{TEXT} It is what it is.")
    vectors = article.vectors
    dense = np.zeros((vectors.row_count, vectors.term_count))
    dense[vectors.rows, vectors.terms] = vectors.weights
    cosines = dense @ dense.T
    assert np.diag(cosines)[:-1] == pytest.approx(1)
    np.fill_diagonal(cosines, 0)
    transitions = networkx.google_matrix(networkx.from_numpy_array(cosines), alpha=0.85)
    stationary = np.linalg.matrix_power(transitions, 500)[0]
    assert METHODS["textrank"](article).values == pytest.approx(stationary, abs=1e-7)
