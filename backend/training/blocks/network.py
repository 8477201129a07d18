"""Fit the neural network with AdamW."""

from itertools import pairwise

import numpy as np

from gistlight.arrays import Floats, sigmoid
from gistlight.read.html.classifier.network import Network, squash

WIDTHS = (96, 32)
STEPS, BATCH = 6000, 256
RATE, DECAY, DROPOUT = 0.004, 0.3, 0.25


def fit_network(table: Floats, labels: Floats, weights: Floats) -> Network:
    """`table` has a row for each feature. Blocks are drawn in proportion to their weight."""
    random = np.random.default_rng(0)
    chances = weights.astype(float) / weights.sum(dtype=float)
    squashed = squash(table[:, random.choice(len(labels), 50_000, p=chances)])
    layers = [
        (random.standard_normal((inputs + 1, outputs)) / inputs**0.5).astype(np.float32)
        for inputs, outputs in pairwise((len(table), *WIDTHS, 1))
    ]
    network = Network(squashed.mean(axis=1), squashed.std(axis=1) + 1e-3, *layers)
    blocks = network.standardize(table)
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    for step, batch in enumerate(random.choice(len(labels), (STEPS, BATCH), p=chances), 1):
        kept = random.random((BATCH, len(table)), np.float32) > DROPOUT
        slopes = _slopes(layers, blocks[batch] * kept / np.float32(1 - DROPOUT), labels[batch])
        rate = RATE * (1 - step / STEPS) * min(1, step / 100)
        for layer, slope, mean, square in zip(layers, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            layer -= rate * (mean / (np.sqrt(square) + 1e-8) + DECAY * layer)
    return network


def _slopes(layers: list[Floats], blocks: Floats, labels: Floats) -> list[Floats]:
    """The gradient of the cross-entropy, by layer."""
    inputs = [blocks]
    for layer in layers[:-1]:
        inputs.append(np.maximum(inputs[-1] @ layer[:-1] + layer[-1], 0))
    error = (sigmoid(inputs[-1] @ layers[-1][:-1] + layers[-1][-1]) - labels[:, None]) / BATCH
    slopes: list[Floats] = []
    for layer, values in zip(reversed(layers), reversed(inputs), strict=True):
        slopes.insert(0, np.vstack((values.T @ error, error.sum(axis=0))))
        if values is not blocks:
            error = error @ layer[:-1].T * (values > 0)
    return slopes
