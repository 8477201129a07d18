"""A perceptron with one hidden layer, plus a weight for each common word."""

from typing import NamedTuple

import numpy as np

from gistlight.arrays import Floats

_ROWS_AT_ONCE = 4096  # keeps the hidden layer small on a huge text


class Network(NamedTuple):
    hidden_weights: Floats  # features × units
    hidden_biases: Floats
    output_weights: Floats
    direct_weights: Floats  # from the features straight to the output
    word_weights: Floats  # by place in the model's vocabulary; the last is for other words

    def hidden(self, features: Floats) -> Floats:
        return np.maximum(features @ self.hidden_weights + self.hidden_biases, 0)

    def output(self, features: Floats) -> Floats:
        outputs = features @ self.direct_weights
        for start in range(0, len(features), _ROWS_AT_ONCE):
            rows = slice(start, start + _ROWS_AT_ONCE)
            outputs[rows] += self.hidden(features[rows]) @ self.output_weights
        return outputs
