"""Fits a Network with Adam, one group of rows (a document's terms or sentences) at a time."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from gistlight.arrays import Floats, Ints, sigmoid, sums_by
from gistlight.rank.network import Network


class Group(NamedTuple):
    features: Floats
    word_rows: Ints  # word_values[i] of word words[i] is in row word_rows[i]
    words: Ints
    word_values: Floats
    offsets: Floats  # added to the output, and not learned
    targets: Floats


class Recipe(NamedTuple):
    gradient: Callable[[Floats, Floats], Floats]  # of the loss by the outputs, given the targets
    units: int
    epochs: int
    decay: float  # L2, on the layers
    word_decay: float


def logistic(outputs: Floats, targets: Floats) -> Floats:
    return (sigmoid(outputs) - targets) / math.sqrt(len(targets)) / 10


def listwise(outputs: Floats, targets: Floats) -> Floats:
    return softmax(outputs) - targets


def softmax(values: Floats) -> Floats:
    raised: Floats = np.exp(values - values.max())
    return raised / float(raised.sum())


def fit(groups: Sequence[Group], vocabulary_size: int, recipe: Recipe, seed: int = 0) -> Network:
    random = np.random.default_rng(seed)
    sample = np.concatenate([group.features[:30] for group in groups])
    varies = sample.std(axis=0) > 0
    centre, scale = sample.mean(axis=0) * varies, np.where(varies, sample.std(axis=0), 1)
    width, units = len(centre), recipe.units
    network = Network(
        random.normal(0, width**-0.5, (width, units)),
        np.zeros(units),
        random.normal(0, 0.05, units),
        np.zeros(width),
        np.zeros(vocabulary_size + 1),
    )
    decays = [recipe.decay, 0, recipe.decay, 0, recipe.word_decay]
    moments = [(np.zeros_like(part), np.zeros_like(part)) for part in network]
    order = np.concatenate([random.permutation(len(groups)) for _ in range(recipe.epochs)])
    batches = np.array_split(order, max(1, len(order) // 16))
    for step, batch in enumerate(batches, 1):
        rate = 0.01 * (1 - step / len(batches)) * np.sqrt(1 - 0.999**step) / (1 - 0.9**step)
        slopes = [
            _slopes(network, (groups[at].features - centre) / scale, groups[at], recipe)
            for at in batch
        ]
        for part, (mean, square), decay, *of_part in zip(
            network, moments, decays, *slopes, strict=True
        ):
            slope = sum(of_part) / len(batch) + decay * part
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            part -= rate * mean / (np.sqrt(square) + 1e-8)
    return _on_raw_features(network, centre, scale)


def _slopes(network: Network, features: Floats, group: Group, recipe: Recipe) -> Network:
    hidden = network.hidden(features)
    word_scores = network.word_weights[group.words] * group.word_values
    outputs = hidden @ network.output_weights + features @ network.direct_weights + group.offsets
    outputs += sums_by(group.word_rows, word_scores, len(features))
    by_output = recipe.gradient(outputs, group.targets)
    by_hidden = np.outer(by_output, network.output_weights) * (hidden > 0)
    by_word = by_output[group.word_rows] * group.word_values
    return Network(
        features.T @ by_hidden,
        by_hidden.sum(axis=0),
        by_output @ hidden,
        by_output @ features,
        sums_by(group.words % len(network.word_weights), by_word, len(network.word_weights)),
    )


def _on_raw_features(network: Network, centre: Floats, scale: Floats) -> Network:
    """Fold the standardizing into the weights. The last feature is the constant 1."""
    hidden_weights = network.hidden_weights / scale[:, None]
    direct_weights = network.direct_weights / scale
    direct_weights[-1] -= centre @ direct_weights
    return network._replace(
        hidden_weights=hidden_weights,
        hidden_biases=network.hidden_biases - centre @ hidden_weights,
        direct_weights=direct_weights,
    )
