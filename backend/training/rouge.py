"""ROUGE F1, for training and the benchmarks. In English it equals rouge-score with stemming."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from nltk.stem.porter import PorterStemmer

_stem = cache(PorterStemmer().stem)
Grams = tuple[Counter[object], Counter[object]]


def tokens(text: str, language: str) -> list[str]:
    if language == "en":
        words = re.findall(r"[a-z0-9]+", text.lower())
        return [_stem(word) if len(word) > 3 else word for word in words]
    if language in ("zh", "ja", "ko"):
        return re.findall(r"[a-z0-9]+|\w", text.lower())
    return re.findall(r"\w+", text.lower())


def grams(text: str, language: str) -> Grams:
    words = tokens(text, language)
    return Counter(words), Counter(pairwise(words))


def rouge(summary: str, references: Sequence[str], language: str) -> tuple[float, float]:
    """ROUGE-1 and ROUGE-2 from 0 to 100, averaged over the references."""
    ours = grams(summary, language)
    totals = [0.0, 0.0]
    for reference in references:
        for size, theirs in enumerate(grams(reference, language)):
            both = max(ours[size].total() + theirs.total(), 1)
            totals[size] += 200 * (ours[size] & theirs).total() / both / len(references)
    return totals[0], totals[1]
