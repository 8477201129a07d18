"""The learned weights, and the file that holds them."""

from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

import numpy as np

from gistlight.read.html.classifier.features import Hints
from gistlight.read.html.classifier.forest import Forest
from gistlight.read.html.classifier.grams import Floats
from gistlight.read.html.classifier.outline import Outline

MODEL_FILE = Path(__file__).with_name("blocks.npz")
_PARTS = [field.name for field in fields(Forest)]


@dataclass(frozen=True, slots=True)
class Lexicon:
    """Linear models over runs of characters, with a row for each bucket."""

    names: Floats  # a column each for Hints.kept, inside and whole
    words: Floats

    def hints(self, outline: Outline) -> Hints:
        kept, inside, whole = outline.names.score(self.names).T
        return Hints(kept, inside, whole, outline.words.score(self.words)[:, 0])


@dataclass(frozen=True, slots=True)
class Model:
    lexicon: Lexicon
    first: Forest
    second: Forest

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path,
            allow_pickle=False,
            names=self.lexicon.names.astype(np.float16),
            words=self.lexicon.words.astype(np.float16),
            **{f"first_{part}": getattr(self.first, part) for part in _PARTS},
            **{f"second_{part}": getattr(self.second, part) for part in _PARTS},
        )


@cache
def load_model(path: Path = MODEL_FILE) -> Model:
    with np.load(path) as arrays:
        return Model(
            Lexicon(arrays["names"].astype(np.float32), arrays["words"].astype(np.float32)),
            Forest(*(arrays[f"first_{part}"] for part in _PARTS)),
            Forest(*(arrays[f"second_{part}"] for part in _PARTS)),
        )
