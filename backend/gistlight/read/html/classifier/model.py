"""The learned weights, and the file that holds them."""

from dataclasses import asdict, dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gistlight.arrays import Floats
from gistlight.read.html.classifier.features import Hints
from gistlight.read.html.classifier.forest import Forest
from gistlight.read.html.classifier.network import Network
from gistlight.read.html.classifier.outline import Outline

MODEL_FILE = Path(__file__).with_name("blocks.npz")


@dataclass(frozen=True, slots=True)
class Lexicon:
    """Linear models over runs of characters, with a row for each bucket."""

    names: Floats  # a column each for Hints.kept, inside and whole
    words: Floats  # a column each for Hints.wording and belongs

    def hints(self, outline: Outline) -> Hints:
        return Hints(
            *outline.names.score(self.names)[outline.look].T, *outline.words.score(self.words).T
        )


@dataclass(frozen=True, slots=True)
class Model:
    lexicon: Lexicon
    first: Forest
    second: Forest
    network: Network  # beside the second forest

    def save(self, path: Path) -> None:
        arrays = {
            f"{part}.{name}": array
            for part, contents in asdict(self).items()
            for name, array in contents.items()
        }
        for name in ("lexicon.names", "lexicon.words"):
            arrays[name] = arrays[name].astype(np.float16)
        np.savez_compressed(path, allow_pickle=False, **arrays)


@cache
def load_model() -> Model:
    with np.load(MODEL_FILE) as arrays:

        def read(part: str, kind: type) -> list[NDArray[Any]]:
            return [arrays[f"{part}.{field.name}"] for field in fields(kind)]

        return Model(
            Lexicon(*(weights.astype(np.float32) for weights in read("lexicon", Lexicon))),
            Forest(*read("first", Forest)),
            Forest(*read("second", Forest)),
            Network(*read("network", Network)),
        )
