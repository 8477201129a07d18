"""Score each block of a page as article or not: once by itself, then by its surroundings."""

from dataclasses import dataclass

import numpy as np

from gistlight.arrays import Bools, Floats
from gistlight.read.html.classifier.context import context_features
from gistlight.read.html.classifier.features import as_table, first_features
from gistlight.read.html.classifier.model import Model
from gistlight.read.html.classifier.outline import Outline

# A block with less than this share of the first pass's best score is not looked at again.
_HOPELESS = 0.015
# Comments that got more than this share of the first pass's score have outshone the article.
_MOST_FOR_COMMENTS = 0.25


@dataclass(frozen=True, slots=True)
class FirstPass:
    outline: Outline
    table: Floats
    scores: Floats


def first_pass(outline: Outline, model: Model, in_thread: Bools | None = None) -> FirstPass:
    table = as_table(first_features(outline, model.lexicon.hints(outline), in_thread))
    return FirstPass(outline, table, model.first.predict(table))


def second_table(first: FirstPass, scores: Floats) -> tuple[Bools, Floats]:
    """Which blocks the second pass looks at, and their features."""
    open_cases = scores > _HOPELESS * scores.max()
    context = as_table(context_features(first.outline, scores))
    return open_cases, np.concatenate((first.table[:, open_cases], context[:, open_cases]))


def second_pass(first: FirstPass, in_thread: Bools, model: Model) -> Floats:
    """Blocks of the comment thread score 0, and lend nothing to their neighbours."""
    mass = first.scores * first.outline.text["length"]
    if mass[in_thread].sum() > _MOST_FOR_COMMENTS * mass.sum():
        first = first_pass(first.outline, model, in_thread)
    scores = np.where(in_thread, 0, first.scores)
    open_cases, table = second_table(first, scores)
    if open_cases.any():
        scores[open_cases] = (model.second.predict(table) + model.network.predict(table)) / 2
    return scores
