"""Fit the linear models over element names and block wording."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import optimize, sparse, special

from gistlight.arrays import Floats
from gistlight.read.html.classifier.grams import BUCKET_BITS, Grams, hash_grams
from gistlight.read.html.classifier.model import Lexicon
from gistlight.read.html.classifier.outline import WORD_GRAM
from training.blocks.examples import Example
from training.blocks.phrases import BOILERPLATE_PHRASES

# Chosen by cross-validation, as are the trees' settings.
NAME_PENALTY = 0.15
WORD_PENALTY = 0.15
_STEPS = 40
_PHRASE_WEIGHT = 1.0


def fit_lexicon(examples: Sequence[Example]) -> Lexicon:
    examples = [example for example in examples if not example.shortened]
    names = sparse.vstack([_matrix(e.outline.names)[e.outline.look] for e in examples], "csr")
    targets = np.concatenate([_name_targets(example) for example in examples], axis=2)
    name_weights = [_fit(names, labels, weights, NAME_PENALTY) for labels, weights in targets]
    phrases = hash_grams(BOILERPLATE_PHRASES, WORD_GRAM)
    words = sparse.vstack([*(_matrix(e.outline.words) for e in examples), _matrix(phrases)], "csr")
    stock = np.tile([[0], [_PHRASE_WEIGHT]], (2, 1, len(BOILERPLATE_PHRASES))).astype(np.float32)
    targets = np.concatenate([*map(_word_targets, examples), stock], axis=2)
    word_weights = [_fit(words, labels, weights, WORD_PENALTY) for labels, weights in targets]
    return Lexicon(np.column_stack(name_weights), np.column_stack(word_weights))


def _word_targets(example: Example) -> Floats:
    """Labels and weights by block, for each of Hints.wording and belongs."""
    labels, say = example.labels, np.sqrt(example.weights) / 4
    wanted = np.flatnonzero(labels > 0.5)
    near = np.zeros(len(labels))
    if len(wanted):
        near[max(wanted[0] - 4, 0) : wanted[-1] + 6] = 1
    return np.array(
        [(labels, say), (labels, say * near * np.where(labels > 0.5, 1, 4))], np.float32
    )


def _name_targets(example: Example) -> Floats:
    """Labels and weights by element, for each of Hints.kept, inside and whole."""
    outline = example.outline
    weight = outline.total(example.weights)
    wanted = outline.total(example.weights * example.labels)
    total = wanted[0] + 1e-6
    purity = np.clip(wanted / (weight + 1e-6), 0, 1)
    # A page's hundred like paragraphs say no more about their name than a few would.
    say = np.sqrt(np.clip(weight, 0, 0.25) / outline.twins) * (weight > 1e-5)
    holds_some = (wanted > 0.1 * total) | (purity > 0.5)
    fit = 2 * wanted / (weight + total)
    return np.array(
        [
            (holds_some, say * holds_some[outline.parent]),
            (purity, say / 4),
            (fit > 0.9, say * (weight > 0.1 * total) * (outline.stop - outline.first > 1)),
        ],
        np.float32,
    )


def _matrix(grams: Grams) -> Any:
    edges = np.append(grams.starts, len(grams.buckets))
    values = np.repeat(grams.scales, np.diff(edges))
    shape = (len(grams.starts), 2**BUCKET_BITS)
    return sparse.csr_array((values, grams.buckets.astype(np.int32), edges.astype(np.int32)), shape)


def _fit(matrix: Any, labels: Floats, weights: Floats, penalty: float) -> Floats:
    """Logistic regression. The padding's bucket, which every text has, stands in for a bias."""
    known = weights > 0
    matrix, labels, weights = matrix[known], labels[known], weights[known]

    def loss(coefficients: Any) -> tuple[float, Any]:
        odds = matrix @ coefficients.astype(np.float32)
        errors = np.logaddexp(0, odds) - labels * odds
        slope = (weights * (special.expit(odds) - labels)) @ matrix
        size = penalty * coefficients @ coefficients / 2
        return float(np.sum(weights * errors, dtype=float) + size), slope + penalty * coefficients

    start = np.zeros(matrix.shape[1])
    best = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": _STEPS})
    # Rounded now as the file will round them, so that the trees learn from what they will see.
    return np.asarray(best.x, np.float16).astype(np.float32)
