"""Score each block of a page as article or not, in two passes of boosted trees."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gistlight.read.html.classifier.context import context_features
from gistlight.read.html.classifier.features import as_table, first_features
from gistlight.read.html.classifier.grams import Floats
from gistlight.read.html.classifier.model import Model
from gistlight.read.html.classifier.outline import Outline

# A block that scores less in the first pass is not looked at again.
HOPELESS = 0.015


@dataclass(frozen=True, slots=True)
class FirstPass:
    outline: Outline
    table: Floats
    scores: Floats


def first_pass(outline: Outline, model: Model) -> FirstPass:
    table = as_table(first_features(outline, model.lexicon.hints(outline)))
    return FirstPass(outline, table, model.first.predict(table))


def second_table(first: FirstPass, scores: Floats) -> tuple[NDArray[np.bool_], Floats]:
    """Which blocks the second pass looks at, and their features."""
    open_cases = scores > HOPELESS * scores.max()
    context = as_table(context_features(first.outline, scores))
    return open_cases, np.concatenate((first.table, context))[:, open_cases]


def second_pass(first: FirstPass, in_thread: NDArray[np.bool_], model: Model) -> Floats:
    """Blocks of the comment thread score 0, and lend nothing to their neighbours."""
    scores = np.where(in_thread, 0, first.scores)
    open_cases, table = second_table(first, scores)
    if open_cases.any():
        scores[open_cases] = model.second.predict(table)
    return scores
