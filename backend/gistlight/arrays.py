"""Names for the kinds of NumPy array that we pass around."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]


def sums_by(groups: Ints, values: Floats | Ints | Bools, size: int) -> Floats:
    """The sum of the values in each of `size` groups."""
    return np.bincount(groups, values, size).astype(np.float64, copy=False)


def is_among(values: Ints, others: Ints) -> Bools:
    """Like np.isin, which would sort the values too, or make a table as large as their range."""
    known = np.append(np.sort(others), np.iinfo(np.intp).max)
    found: Bools = known[known.searchsorted(values)] == values
    return found


def sigmoid(values: Floats) -> Floats:
    chances: Floats = 0.5 + 0.5 * np.tanh(values / 2)  # which cannot overflow
    return chances


def standardized(values: Floats) -> Floats:
    """Z-scores; zeros where all values are equal."""
    centred = values - values.sum() / len(values)
    scores: Floats = centred / (math.sqrt(centred @ centred / len(values)) + 1e-9)
    return scores
