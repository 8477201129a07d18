"""The pages that the classifier learns from."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from gistlight.arrays import Floats
from gistlight.read.html.classifier.outline import Outline, outline_page
from gistlight.read.html.metadata import read_metadata
from gistlight.read.html.page import parse_page
from training.blocks.labels import doubt_omissions, label_blocks
from training.blocks.shorten import shorten
from training.data import Row, read_rows

# dragnet is absent because its licence allows measuring only.
SET_WEIGHTS = {"aeb": 2.0, "wcxb": 1.0, "trafilatura": 1.0, "harvest": 1.0}
# Documentation is scarce. On shops and forums the classifier is only a fallback.
KIND_WEIGHTS = {
    "documentation": 2.0,
    "forum": 0.3,
    "service": 0.5,
    "product": 0.3,
    "collection": 0.2,
    "listing": 0.2,
}
SHORTENED_WEIGHT = 0.3


@dataclass(frozen=True, slots=True)
class Example:
    site: str
    outline: Outline
    labels: Floats
    weights: Floats
    drafted: bool = False  # its labels are a model's
    shortened: bool = False


def site_of(row: Row) -> str:
    return (urlsplit(row["url"] or "").hostname or row["id"]).removeprefix("www.")


def fold_of(site: str, folds: int, salt: str = "") -> int:
    return zlib.crc32(f"{salt}{site}".encode()) % folds


def read_examples(data: Path) -> Iterator[Example]:
    for name, set_weight in SET_WEIGHTS.items():
        for row in read_rows(data / "pages" / "dev", name):
            yield from examples_of(row, set_weight, drafted=name == "wcxb")


def examples_of(row: Row, set_weight: float, drafted: bool) -> Iterator[Example]:
    """The page itself, and for some a copy with a short article."""
    page = parse_page(row["html"], row["url"])
    if not page.blocks:
        return
    labels, weights = label_blocks(page.blocks, row)
    if not (labels * weights).any():
        return
    outline = outline_page(page, read_metadata(page).headline)
    weight = set_weight * KIND_WEIGHTS.get(row.get("kind", ""), 1.0)
    trusted = doubt_omissions(outline, labels, weights) if drafted else weights
    yield Example(site_of(row), outline, labels, trusted * weight, drafted)

    has_comments = len(page.select('[class*="comment"] p')) >= 4
    if row.get("kind", "article") == "article" and (has_comments or fold_of(row["id"], 4) == 0):
        letters = 100 + fold_of(row["id"], 700)
        page, labels, weights = shorten(page, labels, weights, letters)
        if page.blocks:
            weights *= weight * SHORTENED_WEIGHT
            yield Example(
                site_of(row),
                outline_page(page, read_metadata(page).headline),
                labels,
                weights,
                shortened=True,
            )
