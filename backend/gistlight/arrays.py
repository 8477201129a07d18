"""Names for the kinds of NumPy array that we pass around."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Bools = NDArray[np.bool_]


def sums_by(groups: Ints, values: Floats | Ints | Bools, size: int) -> Floats:
    """The sum of the values in each of `size` groups."""
    return np.bincount(groups, values, size).astype(np.float64, copy=False)


def standardized(values: Floats) -> Floats:
    """Z-scores down the first axis; zeros where all values are equal."""
    centred = values - values.mean(axis=0)
    scores: Floats = centred / (np.sqrt((centred * centred).mean(axis=0)) + 1e-9)
    return scores
