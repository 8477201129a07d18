"""Texts as hashed runs of characters, which need no word list and suit every script."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from gistlight.arrays import Floats, Ints

BUCKET_BITS = 16
_MULTIPLIER = np.uint32(0x9E3779B1)
_END = "\0"  # which no parsed text holds


def code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le"), np.uint32)


@dataclass(frozen=True, slots=True)
class Grams:
    buckets: NDArray[np.uint16]  # of all the texts, one after another
    starts: Ints  # where each text's buckets begin
    scales: Floats  # 1/√count, so that long and short texts get scores of one size

    def score(self, weights: Floats) -> Floats:
        """A linear model's score for each text; `weights` has a row for each bucket."""
        sums: Floats = np.add.reduceat(weights.take(self.buckets, axis=0), self.starts)
        return sums * self.scales[:, None]


def hash_grams(texts: Sequence[str], size: int) -> Grams:
    """Runs of `size` characters. Each text ends in enough padding to keep the next one out."""
    padding = " " * (size - 1)
    ending = f"{_END}{padding[1:]}"
    codes = code_points(f" {f'{ending} '.join(texts)}{ending}{padding}".lower())
    ends = (codes == ord(_END)).nonzero()[0] + len(padding)
    counts = ends.copy()
    counts[1:] -= ends[:-1]
    codes = np.where(codes - np.uint32(48) < 10, np.uint32(48), codes)  # all digits are alike
    codes[ends - len(padding)] = ord(" ")
    total = len(codes) - len(padding)
    hashes = codes[:total] * _MULTIPLIER
    for offset in range(1, size):
        hashes += codes[offset : offset + total]
        hashes *= _MULTIPLIER
    buckets = (hashes >> np.uint32(32 - BUCKET_BITS)).astype(np.uint16)
    buckets[(ends[:, None] - np.arange(1, size)).ravel()] = 0  # these reach into the next text
    return Grams(buckets, ends - counts, (counts**-0.5).astype(np.float32))
