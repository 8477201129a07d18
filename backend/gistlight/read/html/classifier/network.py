"""A small neural network. It errs on other blocks than the trees do, so their mean beats both."""

from dataclasses import dataclass

import numpy as np

from gistlight.arrays import Floats, sigmoid

_BLOCKS_AT_ONCE = 1024
_FURTHEST = 6  # standard deviations: an odd page must not lead where no training page went


@dataclass(frozen=True, slots=True)
class Network:
    """Two hidden layers. The last row of each layer's weights is its bias."""

    centre: Floats  # by feature
    spread: Floats
    lower: Floats
    upper: Floats
    output: Floats

    def standardize(self, table: Floats) -> Floats:
        """A row for each block; `table` has a row for each feature."""
        values: Floats = (squash(np.ascontiguousarray(table.T)) - self.centre) / self.spread
        return values.clip(-_FURTHEST, _FURTHEST, out=values)

    def predict(self, table: Floats) -> Floats:
        starts = range(0, table.shape[1], _BLOCKS_AT_ONCE)
        return np.concatenate([self._predict(table[:, at : at + _BLOCKS_AT_ONCE]) for at in starts])

    def _predict(self, table: Floats) -> Floats:
        # Block by block, since BLAS would wake a thread on every core for one larger product.
        values = self.standardize(table)[:, None, :]
        for layer in (self.lower, self.upper):
            values = np.maximum(values @ layer[:-1] + layer[-1], 0)
        return sigmoid((values @ self.output[:-1] + self.output[-1]).ravel())


def squash(values: Floats) -> Floats:
    """np.arcsinh, which is several times slower than the logarithm that defines it."""
    squashed: Floats = np.copysign(np.log(abs(values) + np.sqrt(values * values + 1)), values)
    return squashed
