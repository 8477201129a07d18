"""Fit the whole classifier.

Each stage learns from what the stage before says about sites that it was not fitted on, since that
is all it will get in use.
"""

from collections.abc import Sequence

import numpy as np

from gistlight.arrays import Floats
from gistlight.read.html.classifier import FirstPass, second_table
from gistlight.read.html.classifier.features import as_table, first_features
from gistlight.read.html.classifier.forest import Forest
from gistlight.read.html.classifier.model import Model
from training.blocks.examples import Example, fold_of
from training.blocks.labels import doubt_page
from training.blocks.lexicon import fit_lexicon
from training.blocks.network import fit_network
from training.blocks.trees import fit_forest

FOLDS = 4
FIRST_TREES, FIRST_RATE = 50, 0.25
SECOND_TREES, SECOND_RATE = 100, 0.14
# Lighter blocks are sampled in proportion to their weight, which saves most of the time.
_FULL_WEIGHT = 0.01

Cases = tuple[Floats, Floats, Floats]  # one page's table of features, labels and weights


def fit_model(examples: Sequence[Example]) -> Model:
    folds = [fold_of(example.site, FOLDS) for example in examples]
    others = [[at for at, own in enumerate(folds) if own != fold] for fold in range(FOLDS)]

    lexicons = [fit_lexicon([examples[at] for at in rest]) for rest in others]
    first_cases = [
        (as_table(first_features(e.outline, lexicons[fold].hints(e.outline))), e.labels, e.weights)
        for e, fold in zip(examples, folds, strict=True)
    ]
    forests = [_fit([first_cases[at] for at in rest], FIRST_TREES, FIRST_RATE) for rest in others]
    second_cases = []
    for example, fold, (table, labels, weights) in zip(examples, folds, first_cases, strict=True):
        scores = forests[fold].predict(table)
        chosen, wider = second_table(FirstPass(example.outline, table, scores), scores)
        trusted = doubt_page(labels, weights, scores) if example.drafted else weights
        second_cases.append((wider, labels[chosen], trusted[chosen]))
    return Model(
        fit_lexicon(examples),
        _fit(first_cases, FIRST_TREES, FIRST_RATE),
        _fit(second_cases, SECOND_TREES, SECOND_RATE),
        fit_network(*_join(second_cases)),
    )


def _join(pages: Sequence[Cases]) -> Cases:
    table, labels, weights = (np.concatenate(part, axis=-1) for part in zip(*pages, strict=True))
    return table, labels, weights


def _fit(pages: Sequence[Cases], trees: int, rate: float) -> Forest:
    table, labels, weights = _join(pages)
    drawn = np.random.default_rng(0).random(len(weights)) * _FULL_WEIGHT < weights
    weights = np.maximum(weights[drawn], _FULL_WEIGHT) * 10
    return fit_forest(table[:, drawn], labels[drawn], weights, trees, rate)
