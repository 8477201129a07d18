"""Boosted trees, evaluated all at once after QuickScorer (Lucchese and others, 2015).

Every split is tested. One that sends a block to the right rules out the leaves on its left, and
the leftmost leaf still standing is the one that the block would have reached.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gistlight.arrays import Floats, sigmoid

LEAVES = 16  # one bit each
_BLOCKS_AT_ONCE = 128  # keeps the tests of all splits within the processor's cache


@dataclass(frozen=True, slots=True)
class Forest:
    features: NDArray[np.int16]  # by split and tree
    thresholds: Floats  # by split and tree
    left_leaves: NDArray[np.uint16]  # by split and tree, a bit for each leaf
    values: Floats  # by tree and leaf

    def predict(self, table: Floats) -> Floats:
        """The probability for each block; `table` has a row for each feature."""
        starts = range(0, table.shape[1], _BLOCKS_AT_ONCE)
        odds = np.concatenate([self._sum(table[:, at : at + _BLOCKS_AT_ONCE]) for at in starts])
        return sigmoid(odds)

    def _sum(self, table: Floats) -> Floats:
        goes_right = table.take(self.features, axis=0) > self.thresholds[..., None]
        ruled_out = np.bitwise_or.reduce(goes_right * self.left_leaves[..., None], axis=0)
        leaves = np.bitwise_count(ruled_out & ~(ruled_out + np.uint16(1)))
        first_leaves = np.arange(0, self.values.size, LEAVES)[:, None]
        log_odds: Floats = self.values.take(leaves + first_leaves).sum(axis=0)
        return log_odds
