"""A perceptron with one hidden layer, plus a weight for each common word."""

from typing import NamedTuple

import numpy as np

from gistlight.arrays import Floats


class Network(NamedTuple):
    hidden_weights: Floats  # features × units
    hidden_biases: Floats
    output_weights: Floats
    direct_weights: Floats  # from the features straight to the output
    word_weights: Floats  # by place in the model's vocabulary; the last is for other words

    def hidden(self, features: Floats) -> Floats:
        return np.maximum(features @ self.hidden_weights + self.hidden_biases, 0)

    def output(self, features: Floats) -> Floats:
        return self.hidden(features) @ self.output_weights + features @ self.direct_weights
